/* A fast path for combining the parts of a large board.
 *
 * Most terms of a product of many parts stand for mine counts too unlikely to
 * show in any answer. Without them the work is near linear in the parts, not quadratic.
 *
 * To tell which they are, each layout is multiplied by a factor, the tilt, once for each mine. That
 * changes no odds, since all layouts have the same total. The tilt is chosen so that the board's
 * total is the typical one, and then a term with a tiny tilted weight can be cut. */
#ifndef GGI_MINES_SOLVER_PROBABILITY_FAST_TOTAL_H
#define GGI_MINES_SOLVER_PROBABILITY_FAST_TOTAL_H

#include "probability_parts.h"
#include "work.h"

bool ggi_mines_find_tilt(ggi_mines_tally *tilt, const ggi_mines_total *total, ggi_mines_work *work);

/* Narrows a series to the terms that matter. */
void ggi_mines_cut_tails(ggi_mines_series *series, ggi_mines_tally tilt);

/* Whether the layouts that are left dwarf those that were cut. */
bool ggi_mines_cut_was_harmless(const ggi_mines_total *total, const ggi_mines_series *frontier,
                                const ggi_mines_series *fillings, ggi_mines_tally tilt);

/* A part's mine count may have lost all its completions, which would pass for certainty. This gives
 * it a negligible number, and fails if it cannot tell that from truly none. The span is the fewest
 * and the most mines of the whole frontier. */
bool ggi_mines_restore_rare_counts(ggi_mines_total *total, const ggi_mines_series *span);

#endif
