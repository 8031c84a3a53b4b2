/* Atomic actions, undo and redo. An action has this shape:
 *
 *     if (ggi_is_recording(game))
 *         return ggi_recorded(game, its type and arguments);
 *     if (it is not allowed)
 *         return ggi_refuse(game, GG_REJECTED);
 *     if (!ggi_begin(game, position, size))
 *         return GG_ERR_MEMORY;
 *     ... change the position, draw and emit; ggi_touch any other state first ...
 *     return ggi_commit(game);
 *
 * Every action of a game gives ggi_begin the same range.
 *
 * A game that is headless and has no undo keeps no journal, so it cannot roll back: whatever may
 * fail for another reason than memory must fail before the first change. */
#ifndef GGI_CORE_ACTION_H
#define GGI_CORE_ACTION_H

#include "events.h"
#include "recorder.h"

/* Ends a call that has changed nothing. The game may be NULL. */
static inline gg_status ggi_refuse(ggi_game *game, gg_status status) {
    if (game)
        ggi_clear_events(game);
    return status;
}

/* Takes back everything since ggi_begin, and returns `status`. */
gg_status ggi_roll_back(ggi_game *game, gg_status status);

bool ggi_record(ggi_game *game, const void *range, size_t size);

/* Call before changing a range of the state. On false leave it alone: the commit will fail. */
static inline bool ggi_touch(ggi_game *game, const void *range, size_t size) {
    return !game->journaled || ggi_record(game, range, size);
}

bool ggi_record_beginning(ggi_game *game, const void *range, size_t size);

/* Starts an action, and touches the generator and one range. On false the call is over. */
static inline bool ggi_begin(ggi_game *game, const void *range, size_t size) {
    ggi_clear_events(game);
    return !game->journaled || ggi_record_beginning(game, range, size);
}

void ggi_keep_as_step(ggi_game *game);
void ggi_keep_joined(ggi_game *game);

/* Ends an action as an undo step of its own. */
static inline gg_status ggi_commit(ggi_game *game) {
    if (game->out_of_memory)
        return ggi_roll_back(game, GG_ERR_MEMORY);
    if (game->journaled)
        ggi_keep_as_step(game);
    return GG_OK;
}

/* Ends an action as part of the last undo step. */
static inline gg_status ggi_commit_joined(ggi_game *game) {
    if (game->out_of_memory)
        return ggi_roll_back(game, GG_ERR_MEMORY);
    if (game->journaled)
        ggi_keep_joined(game);
    return GG_OK;
}

/* In ggi_ops.retrace: what the range given to ggi_begin held before this undo or redo. */
const void *ggi_step_replaced(ggi_step step);

/* The public functions of the same names. Each accepts NULL. */
gg_status ggi_game_undo(ggi_game *game);
gg_status ggi_game_redo(ggi_game *game);
uint32_t ggi_game_undo_count(const ggi_game *game);
uint32_t ggi_game_redo_count(const ggi_game *game);

#endif
