/* Ties the components and the interior together through the mine total. */
#ifndef GGI_MINES_SOLVER_PROBABILITY_TOTAL_H
#define GGI_MINES_SOLVER_PROBABILITY_TOTAL_H

#include "probability_parts.h"
#include "work.h"

/* Finds the number of layouts, the odds of the interior and the completions of every part. There
 * must be at least one part. Returns GG_ERR_ARGUMENT if
 * no layout has that many mines. */
gg_status ggi_mines_combine(ggi_mines_total *total, ggi_mines_work *work);

/* The layouts of one total over those of a similar one. */
double ggi_mines_layout_ratio(const ggi_mines_total *part, const ggi_mines_total *whole);

#endif
