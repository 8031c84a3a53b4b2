/* The state of a game of 2048. */
#ifndef GGI_2048_STATE_H
#define GGI_2048_STATE_H

#include "../core/action.h"
#include "../core/tiles.h"
#include "ladder.h"

/* What an action may change. In memory, a rank for each cell and the ggi_tiles follow it. */
typedef struct ggi_2048_position {
    _Alignas(8) int64_t score;
    int64_t moves_made;
    /* Kept current by ggi_2048_judge; 0 once the game has ended. The next move waits for it, and
     * CPUs pass a whole word from a store to a load sooner than a byte. */
    uint32_t legal;
    uint8_t target_reached; /* stays set when an edit removes the tile */
    uint8_t last_direction; /* lets undo and redo find where the tiles went */
} ggi_2048_position;

/* The ranks of the start position follow the position. */
struct gg_2048 {
    ggi_game core;
    gg_2048_rules rules;
    ggi_2048_shape shape;
    uint8_t cap_ranks[16], target_ranks[16]; /* the shape's, repeated for the fast path */
    ggi_2048_position position;
};

static inline uint8_t *ggi_2048_ranks(const ggi_2048_position *position) {
    return (uint8_t *)position + sizeof *position;
}

/* Where a position keeps its ggi_tiles. */
static inline size_t ggi_2048_tiles_offset(size_t cells) {
    return sizeof(ggi_2048_position) + ggi_aligned(cells);
}

static inline size_t ggi_2048_position_size(size_t cells) {
    return ggi_2048_tiles_offset(cells) + ggi_tiles_size(cells);
}

static inline uint8_t *ggi_2048_start_ranks(const gg_2048 *game) {
    return (uint8_t *)&game->position + ggi_2048_position_size(ggi_cell_count(&game->core));
}

static inline bool ggi_2048_begin(gg_2048 *game) {
    size_t size = ggi_2048_position_size(ggi_cell_count(&game->core));
    return ggi_begin(&game->core, &game->position, size);
}

static inline void ggi_2048_count_move(ggi_2048_position *position, int32_t direction,
                                       int64_t points) {
    position->score = ggi_add_saturating(position->score, points);
    position->moves_made = ggi_add_saturating(position->moves_made, 1);
    position->last_direction = (uint8_t)direction;
}

static inline int32_t ggi_2048_state(const gg_2048 *game, const ggi_2048_position *position) {
    if (position->legal)
        return GG_STATE_PLAYING;
    if (game->rules.target == 0)
        return GG_STATE_OVER;
    return position->target_reached ? GG_STATE_WON : GG_STATE_LOST;
}

#endif
