/* The independent parts of a board, and the mine total that ties them together. */
#ifndef GGI_MINES_SOLVER_PROBABILITY_PARTS_H
#define GGI_MINES_SOLVER_PROBABILITY_PARTS_H

#include "tally.h"

/* The ways to fill part of the board, and the ways to fill the rest, by the part's mines. */
typedef struct ggi_mines_part {
    ggi_mines_series ways;
    ggi_mines_series completions;
} ggi_mines_part;

typedef struct ggi_mines_total {
    /* Given. The parts have zeroed completions, and room after them for as many parts again. */
    ggi_mines_part *parts;
    uint32_t part_count;
    int32_t interior; /* cells */
    int32_t mines;    /* in the parts and the interior */
    /* Found. Layouts are in units of the ways to put `unit_mines` in the interior, since that
     * number would take longer to find than all the rest. */
    ggi_mines_tally layouts;
    int32_t unit_mines;
    double interior_odds;
} ggi_mines_total;

#endif
