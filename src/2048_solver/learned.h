/* The path on which a trained network appraises the boards. */
#ifndef GGI_2048_SOLVER_LEARNED_H
#define GGI_2048_SOLVER_LEARNED_H

#include "search.h"

/* Puts the search on this path. That may shrink its board's large tiles, but
 * leaves the same moves legal. False, with the search as it was, if its network cannot judge it. */
bool ggi_2048_take_learned_path(ggi_2048_search *search);

#endif
