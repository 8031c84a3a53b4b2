/* The state of a game of match-3. */
#ifndef GGI_MATCH3_STATE_H
#define GGI_MATCH3_STATE_H

#include "../core/action.h"
#include "../core/tiles.h"
#include "scan.h"

/* What follows from the board's size. */
typedef struct ggi_match3_shape {
    int32_t stride, spots;
    int32_t words;        /* of ggi_match3_masks */
    uint32_t row_divisor; /* 2^16 / stride, rounded up: it finds a row without dividing */
    uint32_t planes;      /* offsets from the position */
    uint32_t tiles;
    uint32_t position_size;
    uint32_t board_size; /* bytes of all the planes */
} ggi_match3_shape;

/* How the board stands, whatever the limits say. Saves hold these numbers. */
enum {
    GGI_MATCH3_READY,     /* at rest, with a legal swap */
    GGI_MATCH3_CASCADING, /* something is left to clear, fire or fall */
    GGI_MATCH3_DEAD,      /* at rest, with no legal swap */
    GGI_MATCH3_STUCK,     /* dead, and no shuffle or recolouring helped */
    GGI_MATCH3_WON
};

/* What an action may change: this head, then the masks, the planes and the ggi_tiles. */
typedef struct ggi_match3_position {
    _Alignas(8) int64_t score;
    int64_t moves_made;
    int64_t moves_left;   /* -1 with no limit */
    int64_t time_granted; /* the limit and its extensions; 0 with no limit */
    int32_t colors_left[GGI_MATCH3_MAX_COLORS];
    int32_t ingredients_left;

    /* The cascade in flight. */
    int16_t swapped[2];        /* from the swap to its first step: (x1, y1) and (x2, y2) */
    int16_t second_blast_spot; /* where a combo fires again in the next step, */
    uint8_t second_blast_kind; /* and as what; GG_MATCH3_EMPTY if none does */
    uint8_t phase;
    uint16_t steps; /* that have cleared something */

    /* Derived from the board, and so neither saved nor hashed. */
    uint8_t line_axes;          /* a bit for each axis that has a line */
    uint8_t falling;            /* a tile can fall, so lines do not count yet */
    uint8_t may_have_due_tiles; /* there may be an armed tile or an ingredient */
    uint32_t obstructed; /* a bit for each column that may have a hole, wall, crate or lock */
    int32_t changed_end; /* the spots from here on are as they were when the board last rested */
    int32_t jelly_left, crates_left;
} ggi_match3_position;

/* The planes of the start position follow the position. There, a tile with no colour yet is one to
 * deal. */
struct gg_match3 {
    ggi_game core;
    gg_match3_rules rules;
    ggi_match3_shape shape;
    _Alignas(8) int64_t time_spent; /* outside the position, so that undo gives none back */
    ggi_match3_position position;
};

static inline int ggi_match3_spot(const gg_match3 *game, int x, int y) {
    return y * game->shape.stride + x;
}

static inline int ggi_match3_y(const gg_match3 *game, int spot) {
    return (int)((uint32_t)spot * game->shape.row_divisor >> 16);
}

static inline int ggi_match3_x(const gg_match3 *game, int spot) {
    return spot - ggi_match3_y(game, spot) * game->shape.stride;
}

/* Between spots and the row-major cells of the API. */
static inline int ggi_match3_spot_of(const gg_match3 *game, size_t cell) {
    return (int)(cell + cell / (size_t)game->core.width);
}

static inline size_t ggi_match3_cell_of(const gg_match3 *game, int spot) {
    return (size_t)(spot - ggi_match3_y(game, spot));
}

static inline bool ggi_match3_are_neighbors(const gg_match3 *game, int first, int second) {
    int apart = first < second ? second - first : first - second;
    return apart == 1 || apart == game->shape.stride;
}

static inline uint32_t ggi_match3_column_bit(const gg_match3 *game, int spot) {
    return UINT32_C(1) << ggi_match3_x(game, spot);
}

static inline ggi_match3_masks *ggi_match3_masks_of(const gg_match3 *game) {
    return (ggi_match3_masks *)((const uint8_t *)game + sizeof *game);
}

static inline ggi_match3_grid ggi_match3_grid_at(const gg_match3 *game, const void *position,
                                                 size_t offset) {
    return ggi_match3_grid_in((uint8_t *)position + offset, game->shape.stride, game->shape.spots);
}

static inline ggi_match3_grid ggi_match3_board(const gg_match3 *game) {
    return ggi_match3_grid_at(game, &game->position, game->shape.planes);
}

static inline ggi_match3_grid ggi_match3_start_board(const gg_match3 *game) {
    return ggi_match3_grid_at(game, &game->position, game->shape.position_size);
}

static inline uint32_t *ggi_match3_id(const gg_match3 *game, int spot) {
    return &ggi_tiles_of(&game->core)->ids[ggi_match3_cell_of(game, spot)];
}

static inline void ggi_match3_note_change(ggi_match3_position *position, int spot) {
    position->changed_end = spot < position->changed_end ? position->changed_end : spot + 1;
}

static inline void ggi_match3_note_any_change(gg_match3 *game) {
    game->position.changed_end = game->shape.spots;
}

static inline bool ggi_match3_begin(gg_match3 *game) {
    return ggi_begin(&game->core, &game->position, game->shape.position_size);
}

#endif
