/* The view as the solver reads it. It is kept between calls, so a view that only opens more cells
 * costs little; all that it holds follows from the last view alone. */
#ifndef GGI_MINES_SOLVER_BOARD_H
#define GGI_MINES_SOLVER_BOARD_H

#include "../mines/topology.h"

#include <stdbool.h>

/* A cell is exactly one of the first three, unless it is a survived mine. That is only EVIDENT, and
 * is left out of every count as if it were off the board. */
enum {
    GGI_MINES_OPEN = 1,
    GGI_MINES_FORCED = 2, /* a mine, since some number has no other cells to count */
    GGI_MINES_UNKNOWN = 4,
    GGI_MINES_COVERED = GGI_MINES_FORCED | GGI_MINES_UNKNOWN,
    GGI_MINES_TOUCHED = 8,   /* if unknown: it is beside an open cell */
    GGI_MINES_CHANGED = 16,  /* listed in `changed` */
    GGI_MINES_SUPPOSED = 32, /* unknown, and a mine in the witness */
    GGI_MINES_VISITED = 64,  /* for any search that clears it again */
    GGI_MINES_EVIDENT = 128  /* a mine that the player knows: survived, or under a trusted flag */
};

/* What a cell shows, and how many of its neighbours are covered or forced. */
typedef struct ggi_mines_reading {
    uint8_t shape;
    int8_t number; /* less the survived mines beside it; negative unless the cell is open */
    int8_t covered;
    int8_t forced;
} ggi_mines_reading;

/* The distances from a cell to its neighbours are its shape. They depend only on the edges that it
 * touches and on the parity of its row. */
enum { GGI_MINES_SOLVER_SHAPES = 3 * 4 };

typedef struct ggi_mines_board {
    gg_mines_rules rules;
    uint32_t cell_count;
    ggi_mines_neighbors shapes[GGI_MINES_SOLVER_SHAPES];
    ggi_mines_reading *readings;
    int8_t *shown; /* by cell: the last view, reduced to what matters */
    uint8_t *flags;
    uint32_t *changed; /* uncovered cells whose reading has changed since the last answer */
    uint32_t changed_count;
    bool restarted; /* since then, a view has covered or changed an open cell */
    bool contradicted;
    bool trusts_flags;  /* from advice until the next view is read, covered cells may be EVIDENT */
    int32_t unknown;    /* cells */
    int32_t mines_left; /* among them */
} ggi_mines_board;

/* The rules and the arrays must be set: an element for each cell, and a spare one in `changed`. */
void ggi_mines_board_init(ggi_mines_board *board);

/* Fails on a cell of an unknown kind, or with a number that no cell can show. */
bool ggi_mines_board_read(ggi_mines_board *board, const gg_mines_cell *view);

/* Whether the view has a contradiction that shows without any search. */
static inline bool ggi_mines_is_contradicted(const ggi_mines_board *board) {
    return board->contradicted || board->mines_left < 0 || board->mines_left > board->unknown;
}

/* Empties `changed`, once the patterns and the witness have taken it in. */
void ggi_mines_board_forget_changes(ggi_mines_board *board);

/* The neighbours that have any of those flags. */
static inline void ggi_mines_neighbors_with(const ggi_mines_board *board, uint32_t cell,
                                            unsigned flags, ggi_mines_neighbors *found) {
    const ggi_mines_neighbors *shape = &board->shapes[board->readings[cell].shape];
    uint32_t count = 0;
    *found = (ggi_mines_neighbors){0};
    for (uint32_t i = 0, end = shape->count; i < end; i++) {
        uint32_t neighbor = cell + shape->cells[i];
        found->cells[count] = neighbor;
        count += (board->flags[neighbor] & flags) != 0;
    }
    found->count = count;
}

/* What an open cell says once the cells with any of the flags in `mines` are taken for mines: it
 * lists the other neighbours that are not open, and returns how many of those are mines. */
static inline int ggi_mines_read_number(const ggi_mines_board *board, uint32_t number,
                                        unsigned mines, ggi_mines_neighbors *others) {
    const ggi_mines_neighbors *shape = &board->shapes[board->readings[number].shape];
    int missing = (uint8_t)board->shown[number];
    uint32_t count = 0;
    *others = (ggi_mines_neighbors){0};
    for (uint32_t i = 0, end = shape->count; i < end; i++) {
        uint32_t neighbor = number + shape->cells[i];
        unsigned flags = board->flags[neighbor];
        others->cells[count] = neighbor;
        count += !(flags & (mines | GGI_MINES_OPEN));
        missing -= (flags & mines) != 0;
    }
    others->count = count;
    return missing;
}

static inline bool ggi_mines_contains(const ggi_mines_neighbors *list, uint32_t cell) {
    bool found = false;
    for (uint32_t i = 0; i < list->count; i++)
        found |= list->cells[i] == cell;
    return found;
}

/* The mines among an open cell's unknown neighbours. */
static inline int ggi_mines_missing_mines(ggi_mines_reading reading) {
    return reading.number - reading.forced;
}

/* Whether the cell is open and has an unknown neighbour, so that its number still tells something.
 */
static inline bool ggi_mines_is_clue(ggi_mines_reading reading) {
    return (reading.number >= 0) & (reading.covered > reading.forced);
}

#endif
