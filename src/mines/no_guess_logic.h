/* The logic that accepts a no-guess layout: what one number proves, and what two prove together.
 *
 * It is frozen, so it shares nothing with the hints. No deduction ever disables another, so what
 * it knows when it is stuck does not depend on the order of its work, and that order is free. */
#ifndef GGI_MINES_NO_GUESS_LOGIC_H
#define GGI_MINES_NO_GUESS_LOGIC_H

#include "layout.h"

/* What the logic notes of a cell. Its unknown neighbours are counted as safe cells and as mines: a
 * player has both counts for an open cell, and no deduction reads them for any other. */
enum {
    GGI_MINES_NOTE_SAFE_LEFT = 0x000F,
    GGI_MINES_NOTE_MINES_LEFT = 0x00F0,
    GGI_MINES_NOTE_MINE = 0x0100,
    GGI_MINES_NOTE_KNOWN = 0x0200,   /* open, or proved a mine */
    GGI_MINES_NOTE_STUCK = 0x0400,   /* open, and neither count is 0 */
    GGI_MINES_NOTE_COMPARED = 0x0800 /* stuck, and unchanged since it met the numbers around it */
};

/* Cells of one shape have their neighbours at the same distances. A shape is one of three places
 * in the row, one of three in the column, and the parity of the row. */
enum { GGI_MINES_SHAPES = 3 * 3 * 2 };

typedef struct ggi_mines_shape {
    uint32_t steps[GGI_MINES_MAX_NEIGHBORS];
    uint32_t count;
} ggi_mines_shape;

typedef struct ggi_mines_list {
    uint32_t *cells;
    uint32_t count;
} ggi_mines_list;

typedef struct ggi_mines_logic {
    gg_mines *game;
    uint32_t cell_count;
    uint32_t unknown[2];      /* safe cells, and mines */
    uint16_t *notes;          /* one more than the cells; see ggi_mines_logic_neighbor */
    uint8_t *shape_of;        /* by cell */
    uint8_t *shared;          /* by cell; all zero between comparisons */
    ggi_mines_list proved;    /* known, but still counted by their neighbours */
    ggi_mines_list ripe;      /* numbers with a count of 0 */
    ggi_mines_list undecided; /* stuck numbers that have not been compared */
    ggi_mines_shape shapes[GGI_MINES_SHAPES];
} ggi_mines_logic;

/* Sets the logic up in the game's workspace. False if memory runs out. */
bool ggi_mines_logic_prepare(ggi_mines_logic *logic, gg_mines *game);

/* Forgets everything, reads the game's layout, and opens the clearing. */
void ggi_mines_logic_start(ggi_mines_logic *logic, const ggi_mines_clearing *clearing);

/* Deduces all that it can. True if every safe cell or every mine is then known. */
bool ggi_mines_logic_solve(ggi_mines_logic *logic);

/* While it is stuck: exchanges a mine and a safe cell in the game's layout. What was known of
 * either stays known, with or without a proof. */
void ggi_mines_logic_swap(ggi_mines_logic *logic, uint32_t first, uint32_t second);

static inline const uint32_t *ggi_mines_logic_steps(const ggi_mines_logic *logic, uint32_t cell) {
    return logic->shapes[logic->shape_of[cell]].steps;
}

/* Every cell has eight steps, so that loops over them need no branch. The spare ones all lead to
 * one cell past the board, which is known and never stuck. */
static inline uint32_t ggi_mines_logic_neighbor(uint32_t cell, uint32_t step, uint32_t cell_count) {
    return cell + step < cell_count ? cell + step : cell_count;
}

#endif
