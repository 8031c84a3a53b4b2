/* The state of a game of match-3. After the struct, a handle holds these in turn:
 *
 *     the rest of the position: masks, board, arrivals, tile ids    recorded for undo
 *     the start board, in which a tile with no colour is one to deal
 *     the flow, which follows from the routes and the terrain
 *     the routes and the definitions                                copied only if described
 *     scratch space                                                 never copied */
#ifndef GGI_MATCH3_STATE_H
#define GGI_MATCH3_STATE_H

#include "../core/action.h"
#include "../core/compiler.h"
#include "../core/tiles.h"
#include "grid.h"

/* What follows from the board's size. */
typedef struct ggi_match3_shape {
    int32_t stride, spots;
    int32_t words;        /* of ggi_match3_masks */
    uint32_t row_divisor; /* 2^16 / stride, rounded up: it finds a row without dividing */
    uint32_t board_size;  /* bytes of all the planes and the names */
    /* Offsets from the position. */
    uint32_t planes, arrivals, tiles, position_size, flow, routes, definitions;
} ggi_match3_shape;

/* What the last scan found among 64 spots, a bit each. */
typedef struct ggi_match3_masks {
    uint64_t lines[GGI_MATCH3_AXES]; /* this spot and the next two have one colour */
    uint64_t squares;                /* this spot is the top left of a square that matches */
    uint64_t swaps[GGI_MATCH3_AXES]; /* this spot and the next may swap; kept only at rest */
    uint64_t taps;                   /* this spot may be tapped; likewise */
} ggi_match3_masks;

/* How the board stands, whatever the limits say. Saves hold these numbers. */
enum {
    GGI_MATCH3_READY,     /* at rest, with a legal swap */
    GGI_MATCH3_CASCADING, /* something is left to clear, fire or fall */
    GGI_MATCH3_DEAD,      /* at rest, with no legal swap */
    GGI_MATCH3_STUCK,     /* dead, and no shuffle or recolouring helped */
    GGI_MATCH3_WON,
    GGI_MATCH3_PAUSED, /* still, but the stage has work for the next step */
    GGI_MATCH3_DECIDED /* ended by its verdict */
};

/* What comes once the cascade in flight has rested. Saves hold these numbers. */
enum {
    GGI_MATCH3_NO_STAGE, /* the player's next move */
    GGI_MATCH3_BELTS,
    GGI_MATCH3_TURN_TRIGGERS,
    GGI_MATCH3_FINALE
};

/* The head of what an action may change. */
typedef struct ggi_match3_position {
    _Alignas(8) int64_t score;
    int64_t moves_made;
    int64_t moves_left;                       /* -1 with no limit */
    int64_t time_granted;                     /* the limit and its extensions; 0 with no limit */
    int32_t goals_left[GGI_MATCH3_MAX_GOALS]; /* of the goals that count deeds; otherwise 0 */
    /* Since a source last gave each thing; all 0 if the level has no offers. */
    uint16_t moves_since_given[GGI_MATCH3_THINGS];

    /* The move in flight. */
    ggi_match3_piece_set hurt; /* of those that have an `unhurt` trigger */
    int16_t swapped[2];        /* from the swap to its first step: (x1, y1) and (x2, y2) */
    int16_t second_blast_spot; /* where a combo fires again in the next step, */
    uint8_t second_blast_kind; /* and as what; GG_MATCH3_EMPTY if none does */
    uint8_t phase, stage;
    uint8_t has_stepped;   /* a step has been played since the stage was first set */
    uint8_t is_doomed;     /* the effect `lose` has fired */
    uint8_t verdict;       /* the state of an ending that the board does not show; or 0 */
    uint16_t steps;        /* of this cascade, that have cleared something */
    uint16_t ending_steps; /* since the last specials began to fire; it bounds how long they do */

    /* Derived from the board, and so neither saved nor hashed. */
    uint8_t match_shapes;   /* a bit for each axis that has a line, and one for squares */
    uint8_t falling;        /* a tile can fall, so lines do not count yet */
    uint8_t may_be_armed;   /* there may be an armed tile */
    uint8_t state_at_limit; /* at rest: the state, if a limit has run out */
    uint32_t obstructed;    /* a bit for each column that may have a hole, wall, block or cover */
    uint32_t stirred_lanes; /* a bit for each lane of the flow in which a tile may now fall */
    uint32_t gapped_lanes;  /* a bit for each lane that may have had a gap after the last fall */
    int32_t changed_end;    /* the spots from here on are as they were when the board last rested */
    int32_t jelly_left, crates_left, open_cells;
    ggi_match3_piece_set present;
    uint16_t on_board[GGI_MATCH3_MAX_PIECES + 1]; /* by piece; a large block counts once */
} ggi_match3_position;

struct gg_match3 {
    ggi_game core;
    gg_match3_rules rules;
    ggi_match3_shape shape;
    ggi_match3_level level;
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

/* Whether a spot, which may lie one step off the board, is a cell. */
static inline bool ggi_match3_is_cell(const gg_match3 *game, int spot) {
    return spot >= 0 && spot < game->shape.spots && ggi_match3_x(game, spot) < game->core.width;
}

static inline bool ggi_match3_are_neighbors(const gg_match3 *game, int first, int second) {
    int apart = first < second ? second - first : first - second;
    return apart == 1 || apart == game->shape.stride;
}

static inline uint32_t ggi_match3_column_bit(const gg_match3 *game, int spot) {
    return UINT32_C(1) << ggi_match3_x(game, spot);
}

/* A spot's bit in its word of the masks. */
static inline uint64_t ggi_match3_bit(int spot) {
    return UINT64_C(1) << (spot & 63);
}

static inline ggi_match3_masks *ggi_match3_masks_of(const gg_match3 *game) {
    return (ggi_match3_masks *)((const uint8_t *)game + sizeof *game);
}

static inline void *ggi_match3_part(const gg_match3 *game, uint32_t offset) {
    return (uint8_t *)&game->position + offset;
}

static inline ggi_match3_grid ggi_match3_grid_at(const gg_match3 *game, const void *position,
                                                 size_t offset) {
    return ggi_match3_grid_in((uint8_t *)position + offset, game->shape.stride, game->shape.spots,
                              game->rules.squares);
}

static inline ggi_match3_grid ggi_match3_board(const gg_match3 *game) {
    return ggi_match3_grid_at(game, &game->position, game->shape.planes);
}

static inline ggi_match3_grid ggi_match3_start_board(const gg_match3 *game) {
    return ggi_match3_grid_at(game, &game->position, game->shape.position_size);
}

/* By spot, a bit for each slot whose piece has arrived in this move. It is kept only for pieces
 * that act at the end of a move. */
static inline uint8_t *ggi_match3_arrivals(const gg_match3 *game) {
    return ggi_match3_part(game, game->shape.arrivals);
}

/* Row-major, for the game's position or one that undo has kept. */
static inline const uint32_t *ggi_match3_ids_in(const gg_match3 *game,
                                                const ggi_match3_position *position) {
    return ((const ggi_tiles *)((const uint8_t *)position + game->shape.tiles))->ids;
}

static inline uint32_t *ggi_match3_id(const gg_match3 *game, int spot) {
    return &ggi_tiles_of(&game->core)->ids[ggi_match3_cell_of(game, spot)];
}

/* It holds nothing unless the level is described. */
static inline ggi_match3_definitions *ggi_match3_definitions_of(const gg_match3 *game) {
    return ggi_match3_part(game, game->shape.definitions);
}

static inline ggi_match3_route ggi_match3_route_at(const gg_match3 *game, int spot) {
    const ggi_match3_packed_route *routes = ggi_match3_part(game, game->shape.routes);
    return ggi_match3_unpack_route(game->level.is_described ? routes[spot] : 0);
}

/* The level must be described. */
static inline void ggi_match3_set_route(gg_match3 *game, int spot, ggi_match3_route route) {
    ggi_match3_packed_route *routes = ggi_match3_part(game, game->shape.routes);
    routes[spot] = ggi_match3_pack_route(route);
}

/* The one test that picks the fast paths of a step. They know no piece of a level's own, no
 * route and no square. */
static inline bool ggi_match3_takes_fast_paths(const gg_match3 *game) {
    return game->level.summary.is_classic;
}

/* Triggers and offers stop for a finale, and for a cascade that reaches its last step. */
static inline bool ggi_match3_is_winding_down(const gg_match3 *game) {
    return game->position.stage == GGI_MATCH3_FINALE ||
           game->position.steps >= GGI_MATCH3_MAX_STEPS - 1;
}

static inline void ggi_match3_note_change(ggi_match3_position *position, int spot) {
    position->changed_end = spot < position->changed_end ? position->changed_end : spot + 1;
}

static inline void ggi_match3_note_any_change(gg_match3 *game) {
    game->position.changed_end = game->shape.spots;
}

static inline void ggi_match3_forget_swap(ggi_match3_position *position) {
    position->swapped[0] = position->swapped[1] = GGI_MATCH3_NOWHERE;
}

static inline void ggi_match3_forget_second_blast(ggi_match3_position *position) {
    position->second_blast_kind = GG_MATCH3_EMPTY;
    position->second_blast_spot = GGI_MATCH3_NOWHERE;
}

/* One of `count` things, of which there must be one. With only one, nothing is drawn. */
static inline int ggi_match3_pick(gg_match3 *game, int count) {
    return count > 1 ? (int)ggi_draw(&game->core, (uint32_t)count) : 0;
}

static inline bool ggi_match3_begin(gg_match3 *game) {
    return ggi_begin(&game->core, &game->position, game->shape.position_size);
}

#endif
