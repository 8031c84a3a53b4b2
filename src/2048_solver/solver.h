/* The 2048 solver's handle. */
#ifndef GGI_2048_SOLVER_SOLVER_H
#define GGI_2048_SOLVER_SOLVER_H

#include "../2048/state.h"
#include "search.h"

#include <gridgames/2048_solver.h>

struct gg_2048_solver {
    gg_host host;
    ggi_2048_shape shape;
    uint64_t budget;
    ggi_2048_rows *rows; /* NULL unless the board is 4 by 4 */
    ggi_2048_prices prices;
    ggi_2048_memo memo;
};

/* Makes the solver judge by other weights. This is how they are tuned. */
void ggi_2048_solver_weigh(gg_2048_solver *solver, const ggi_2048_weights *weights);

/* Sets up a search of the game by its own rules, on the fast path if that is sure to be exact. */
void ggi_2048_solver_prepare(gg_2048_solver *solver, const gg_2048 *game, ggi_2048_search *search);

#endif
