/* How a batch plays and shows each kind of game. */
#ifndef GGI_BATCH_ADAPTER_H
#define GGI_BATCH_ADAPTER_H

#include "../core/bytes.h"

#include <gridgames/batch.h>

/* One game of a batch. It is headless, so nothing but the laying of mines can fail. */
typedef struct ggi_batch_member {
    gg_game *game;
    int32_t progress;
    bool is_visitor;  /* it came from gg_batch_set_game, and may have another start position */
    int64_t *targets; /* of match-3's goals, which take a pass over the board to find */
} ggi_batch_member;

typedef struct ggi_batch_adapter {
    /* Fills in the actions, planes and counters, and returns how many targets a member keeps. */
    size_t (*measure)(const gg_game *level, gg_batch_shape *shape);
    /* Writes what a level has besides its rules and start position, so that two can be compared.
     * NULL if there is no more to a level. */
    void (*write_level)(const gg_game *game, ggi_writer *writer);
    /* Fills in the targets, after the start position has changed. NULL if it keeps none. */
    void (*find_targets)(ggi_batch_member *member);
    /* NULL for a game that is never resolving. */
    void (*settle)(gg_game *game);
    /* The action is in range. */
    gg_status (*play)(gg_game *game, uint32_t action);
    int32_t (*progress)(const ggi_batch_member *member);
    void (*show_cells)(const gg_game *game, uint8_t *cells);
    /* Fills in the game's own counters, after those that all games have. */
    void (*show_counters)(const ggi_batch_member *member, int32_t *counters);
    /* For a game that is playing. The mask starts as zeros. */
    void (*show_legal)(const gg_game *game, uint8_t *legal);
} ggi_batch_adapter;

extern const ggi_batch_adapter ggi_batch_for_2048, ggi_batch_for_mines, ggi_batch_for_match3;

static inline int32_t ggi_batch_counter(int64_t number) {
    return number < INT32_MAX ? (int32_t)number : INT32_MAX;
}

/* The progress on a goal, rounded down, so that it is full only when nothing is left. More may be
 * left than the target, where a goal has grown. */
static inline int32_t ggi_batch_share(int64_t left, int64_t target) {
    if (left == 0)
        return GG_BATCH_FULL_PROGRESS;
    if (left >= target)
        return 0;
    int64_t done = target - left;
    int64_t share = target <= INT64_MAX / GG_BATCH_FULL_PROGRESS
                        ? done * GG_BATCH_FULL_PROGRESS / target
                        : done / (target / GG_BATCH_FULL_PROGRESS + 1);
    return (int32_t)share;
}

#endif
