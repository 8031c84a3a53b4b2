/* How a typed call reaches the record of a game. Each function that plays or edits starts with
 *
 *     if (ggi_is_recording(game))
 *         return ggi_recorded_at(game, GG_ACTION_FLAG, x, y);
 *
 * The recorder then calls the function again, with the game not recording, and keeps the call if it
 * is accepted. It is reached through pointers, so a program that never records does not link it. */
#ifndef GGI_CORE_RECORDER_H
#define GGI_CORE_RECORDER_H

#include "state.h"

#include <gridgames/game.h>

/* One call that plays or edits, which is one step of a replay. */
typedef struct ggi_call {
    const gg_action *actions;
    size_t count;
    const uint8_t *layout; /* a byte for each cell, with GG_ACTION_MOVE_MINES */
    /* With a generator that can fail: where it leaves GG_OK, or why the call must fail. */
    const gg_status *draw_status;
    uint32_t drawn; /* the result of GG_ACTION_DRAW */
} ggi_call;

struct ggi_recorder {
    gg_status (*play)(ggi_game *game, ggi_call *call);
    void (*begin_anew)(ggi_game *game); /* a new game has begun on the handle; it cannot fail */
    void (*destroy)(ggi_game *game);
};

/* Here and below, `game` is a handle of any type. This one accepts NULL. */
static inline bool ggi_is_recording(const void *game) {
    return game && ((const ggi_game *)game)->recorder;
}

/* Each takes the arguments of the typed function, unchecked, and returns its status. */
gg_status ggi_recorded(void *game, uint32_t type, int64_t value, int64_t value2);
gg_status ggi_recorded_at(void *game, uint32_t type, int32_t x, int32_t y);
gg_status ggi_recorded_pair(void *game, uint32_t type, int32_t x, int32_t y, int32_t x2,
                            int32_t y2);
gg_status ggi_recorded_cell(void *game, int32_t x, int32_t y, const void *cell);
gg_status ggi_recorded_layout(void *game, const uint8_t *layout, size_t count);

#endif
