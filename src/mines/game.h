/* The state of a game of Minesweeper. */
#ifndef GGI_MINES_GAME_H
#define GGI_MINES_GAME_H

#include "../core/action.h"
#include "rules.h"
#include "topology.h"

/* A byte of the layout is the count of neighbouring mines, plus this bit on a mine. */
enum { GGI_MINES_MINE_BIT = 16 };

/* See ggi_mines_landmarks. */
enum { GGI_MINES_CELLS_A_STRETCH = 64, GGI_MINES_STRETCHES_A_REGION = 128 };

/* What an action may change, besides single cells. */
typedef struct ggi_mines_position {
    _Alignas(8) int64_t reveal_clicks;
    int64_t flag_clicks;
    int64_t chord_clicks;
    int32_t flags;     /* wrong ones too */
    int32_t safe_left; /* safe cells that are not open */
    int32_t state;
    bool is_laid; /* until then the layout is all zero */
} ggi_mines_position;

/* The arrays below follow it, in their order. */
struct gg_mines {
    ggi_game core;
    gg_mines_rules rules;
    bool layout_is_given; /* then it is the start position, with the start kinds */
    ggi_mines_position position;
};

extern const ggi_ops ggi_mines_ops;

/* What the player sees: a gg_mines_cell.kind for each cell. */
static inline uint8_t *ggi_mines_kinds(const gg_mines *game) {
    return (uint8_t *)(game + 1);
}

static inline uint8_t *ggi_mines_layout(const gg_mines *game) {
    return ggi_mines_kinds(game) + ggi_cell_count(&game->core);
}

/* What a puzzle shows at the start. */
static inline uint8_t *ggi_mines_start_kinds(const gg_mines *game) {
    return ggi_mines_layout(game) + ggi_cell_count(&game->core);
}

/* Where the mines and flags may be, so that the end of a game need not search the whole board: a
 * byte for each region, then one for each stretch, set once a cell of it has had either. A byte too
 * many only costs time, so they are not journaled. */
static inline uint8_t *ggi_mines_landmarks(const gg_mines *game) {
    return ggi_mines_start_kinds(game) + ggi_cell_count(&game->core);
}

static inline size_t ggi_mines_region_count(size_t cells) {
    return (cells - 1) / GGI_MINES_CELLS_A_STRETCH / GGI_MINES_STRETCHES_A_REGION + 1;
}

static inline size_t ggi_mines_landmarks_size(size_t cells) {
    return ggi_mines_region_count(cells) * (1 + GGI_MINES_STRETCHES_A_REGION);
}

static inline void ggi_mines_add_landmark(gg_mines *game, uint32_t cell) {
    uint8_t *landmarks = ggi_mines_landmarks(game);
    size_t regions = ggi_mines_region_count(ggi_cell_count(&game->core));
    uint32_t stretch = cell / GGI_MINES_CELLS_A_STRETCH;
    landmarks[stretch / GGI_MINES_STRETCHES_A_REGION] = 1;
    landmarks[regions + stretch] = 1;
}

/* Scratch space for an index of each cell. */
static inline uint32_t *ggi_mines_queue(gg_mines *game) {
    return (uint32_t *)((uint8_t *)game + game->core.extent.state_end);
}

static inline bool ggi_mines_is_mine(const gg_mines *game, size_t cell) {
    return ggi_mines_layout(game)[cell] & GGI_MINES_MINE_BIT;
}

/* What the player sees of a cell. */
static inline gg_mines_cell ggi_mines_cell(const gg_mines *game, size_t cell) {
    uint8_t kind = ggi_mines_kinds(game)[cell];
    uint8_t adjacent = kind == GG_MINES_OPEN ? ggi_mines_layout(game)[cell] : 0;
    return (gg_mines_cell){.kind = kind, .adjacent = adjacent};
}

#endif
