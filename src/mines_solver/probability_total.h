/* Ties the components and the interior together through the mine total. */
#ifndef GGI_MINES_SOLVER_PROBABILITY_TOTAL_H
#define GGI_MINES_SOLVER_PROBABILITY_TOTAL_H

#include "tally.h"
#include "work.h"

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

/* Also sets the completions of the parts, of which there must be one at least. GG_ERR_ARGUMENT if
 * no layout has that many mines. */
gg_status ggi_mines_combine(ggi_mines_total *total, ggi_mines_work *work);

/* The layouts of one total over those of a similar one. */
double ggi_mines_layout_ratio(const ggi_mines_total *part, const ggi_mines_total *whole);

#endif
