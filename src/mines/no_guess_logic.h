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
    GGI_MINES_SAFE_LEFT = 0x000F,
    GGI_MINES_MINES_LEFT = 0x00F0,
    GGI_MINES_HOLDS_MINE = 0x0100,
    GGI_MINES_KNOWN = 0x0200,  /* open, or proved a mine */
    GGI_MINES_STUCK = 0x0400,  /* open, neither count is 0, and they have not changed since */
    GGI_MINES_WAITING = 0x0800 /* in the `waiting` list */
};

/* Cells of one shape have their neighbours at the same distances. A shape is one of three places
 * in the row, one of three in the column, and the parity of the row. */
enum { GGI_MINES_NO_GUESS_SHAPES = 3 * 3 * 2 };

typedef struct ggi_mines_list {
    uint32_t *cells;
    uint32_t count;
} ggi_mines_list;

typedef struct ggi_mines_logic {
    gg_mines *game;
    uint32_t cell_count;
    uint32_t unknown[2];    /* safe cells, and mines */
    uint16_t *notes;        /* by cell */
    uint8_t *shapes;        /* by cell */
    uint8_t *shared;        /* by cell; all zero between comparisons */
    ggi_mines_list proved;  /* known, but still counted by their neighbours */
    ggi_mines_list changed; /* cells that may now prove something alone */
    ggi_mines_list waiting; /* numbers that may now prove something in a pair */
    /* Every shape has eight steps, so that loops over them need no branch. The spare ones are 0:
     * the cell counts as its own neighbour, which has no effect once it is known. */
    uint32_t steps[GGI_MINES_NO_GUESS_SHAPES][GGI_MINES_MAX_NEIGHBORS];
    uint8_t spare_steps[GGI_MINES_NO_GUESS_SHAPES];
} ggi_mines_logic;

/* Sets the logic up in the game's workspace. False if memory runs out. */
bool ggi_mines_logic_prepare(ggi_mines_logic *logic, gg_mines *game);

/* Forgets everything, reads the game's layout, and opens the clearing. */
void ggi_mines_logic_start(ggi_mines_logic *logic, const ggi_mines_clearing *clearing);

/* Deduces all that it can. True if every safe cell or every mine is then known. */
bool ggi_mines_logic_solve(ggi_mines_logic *logic);

/* While it is stuck: moves a mine to a safe cell in the game's layout. Either cell stays known if
 * it was, with or without a proof. */
void ggi_mines_logic_move(ggi_mines_logic *logic, uint32_t mine, uint32_t site);

/* Appends without a branch, since no processor could predict one here. The list must have room for
 * the cell even if the condition is false. */
static inline void ggi_mines_add_if(ggi_mines_list *list, uint32_t cell, bool condition) {
    list->cells[list->count] = cell;
    list->count += condition;
}

/* Appends the neighbours whose notes, under the mask, equal `wanted`. The cell's own notes must not
 * match, because a spare step leads back to the cell itself. */
static inline void ggi_mines_add_neighbors(const ggi_mines_logic *logic, uint32_t cell, int mask,
                                           int wanted, ggi_mines_list *list) {
    const uint32_t *steps = logic->steps[logic->shapes[cell]];
    for (int i = 0; i < GGI_MINES_MAX_NEIGHBORS; i++) {
        uint32_t near = cell + steps[i];
        ggi_mines_add_if(list, near, (logic->notes[near] & mask) == wanted);
    }
}

#endif
