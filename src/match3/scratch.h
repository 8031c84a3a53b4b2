/* Room for the work of one call, at the end of the handle. It is neither saved nor copied.
 *
 * A sweep and a hand never exist at the same time, so they share it. Each array has an entry for
 * every spot. */
#ifndef GGI_MATCH3_SCRATCH_H
#define GGI_MATCH3_SCRATCH_H

#include "state.h"

typedef struct ggi_match3_scratch {
    /* A measure of the time that play has taken, which a solver reads and resets. */
    uint32_t cells_visited;
    int16_t lists[];
} ggi_match3_scratch;

typedef struct ggi_match3_sweep_room {
    int16_t *queue, *causes, *group;
    uint8_t *marks;
} ggi_match3_sweep_room;

typedef struct ggi_match3_hand_room {
    int16_t *spots, *matched, *origin;
    uint8_t *is_held, *old_colors;
} ggi_match3_hand_room;

static inline size_t ggi_match3_scratch_size(size_t spots) {
    return sizeof(ggi_match3_scratch) + spots * (3 * sizeof(int16_t) + 2);
}

static inline ggi_match3_scratch *ggi_match3_scratch_of(gg_match3 *game) {
    return (ggi_match3_scratch *)((uint8_t *)game + game->core.extent.state_end);
}

static inline ggi_match3_sweep_room ggi_match3_sweep_room_of(gg_match3 *game) {
    int16_t *lists = ggi_match3_scratch_of(game)->lists;
    int spots = game->shape.spots;
    return (ggi_match3_sweep_room){lists, lists + spots, lists + 2 * spots,
                                   (uint8_t *)(lists + 3 * spots)};
}

static inline ggi_match3_hand_room ggi_match3_hand_room_of(gg_match3 *game) {
    int16_t *lists = ggi_match3_scratch_of(game)->lists;
    int spots = game->shape.spots;
    uint8_t *planes = (uint8_t *)(lists + 3 * spots);
    return (ggi_match3_hand_room){lists, lists + spots, lists + 2 * spots, planes, planes + spots};
}

static inline void ggi_match3_count_work(gg_match3 *game, int cells) {
    ggi_match3_scratch_of(game)->cells_visited += (uint32_t)cells;
}

#endif
