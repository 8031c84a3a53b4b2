/* The state of a game of Minesweeper. */
#ifndef GGI_MINES_STATE_H
#define GGI_MINES_STATE_H

#include "../core/action.h"
#include "rules.h"
#include "topology.h"

/* A byte of the layout is the count of neighbouring mines, plus this bit on a mine. */
enum { GGI_MINES_MINE_BIT = 16 };

/* What an action may change, besides single cells. */
typedef struct ggi_mines_position {
    _Alignas(8) int64_t reveal_clicks;
    int64_t flag_clicks;
    int64_t chord_clicks;
    int32_t flags;     /* wrong ones and survived mines too */
    int32_t survived;  /* mines that have cost an extra life */
    int32_t safe_left; /* safe cells that are not open */
    int32_t state;
    bool is_laid; /* until then the layout is all zero */
} ggi_mines_position;

/* Three arrays of a byte for each cell follow it in memory: the kinds, the layout and the start
 * kinds. After them come the index of fast_ending.h, and then scratch space. */
struct gg_mines {
    ggi_game core;
    gg_mines_rules rules;
    bool layout_is_given; /* if so, a restart keeps the layout and shows the start kinds */
    ggi_mines_position position;
};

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

/* Scratch space for a list of cells, with room for all of them. */
static inline uint32_t *ggi_mines_queue(gg_mines *game) {
    return (uint32_t *)((uint8_t *)game + game->core.extent.state_end);
}

static inline bool ggi_mines_is_mine(const gg_mines *game, size_t cell) {
    return ggi_mines_layout(game)[cell] & GGI_MINES_MINE_BIT;
}

/* Flags stop the player and the flood; question marks stop neither. */
static inline bool ggi_mines_can_open(uint8_t kind) {
    return kind == GG_MINES_COVERED || kind == GG_MINES_QUESTION;
}

static inline bool ggi_mines_counts_as_flag(uint8_t kind) {
    return kind == GG_MINES_FLAG || kind == GG_MINES_SURVIVED;
}

static inline int32_t ggi_mines_lives_left(const gg_mines *game) {
    return game->rules.extra_lives - game->position.survived;
}

/* What the player sees of a cell. */
static inline gg_mines_cell ggi_mines_cell(const gg_mines *game, size_t cell) {
    uint8_t kind = ggi_mines_kinds(game)[cell];
    uint8_t adjacent = kind == GG_MINES_OPEN ? ggi_mines_layout(game)[cell] : 0;
    return (gg_mines_cell){.kind = kind, .adjacent = adjacent};
}

#endif
