/* The statistics of a playtest. */
#ifndef GGI_MATCH3_SOLVER_FIGURES_H
#define GGI_MATCH3_SOLVER_FIGURES_H

#include <gridgames/match3_solver.h>

/* Sorts the values, of which there must be one. */
gg_match3_spread ggi_match3_spread_of(int64_t *values, size_t count);

/* Works out the win rate and its interval from the games and the wins. */
void ggi_match3_rate_wins(gg_match3_report *report);

#endif
