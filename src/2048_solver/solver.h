/* The 2048 solver's handle. */
#ifndef GGI_2048_SOLVER_SOLVER_H
#define GGI_2048_SOLVER_SOLVER_H

#include "../2048/state.h"
#include "fast_4x4.h"
#include "fast_lines.h"

#include <gridgames/2048_solver.h>

struct gg_2048_solver {
    gg_host host;
    ggi_2048_shape shape;
    uint64_t budget;
    ggi_2048_rows *rows;            /* NULL unless the board is 4 by 4 */
    ggi_2048_lines *lines;          /* NULL if the board is too large for it */
    const gg_2048_network *network; /* borrowed, or NULL */
    ggi_2048_prices prices[GGI_2048_MERGE_RULES];
    ggi_2048_memo memo;
};

/* Makes the solver judge games of its merge rule by other weights. This is how they are tuned. */
void ggi_2048_solver_weigh(gg_2048_solver *solver, const ggi_2048_weights *weights);

/* Sets up a search of the game by its own rules, on the best path that can take it. Returns how the
 * board was turned, for ggi_2048_real_direction. */
int ggi_2048_solver_prepare(gg_2048_solver *solver, const gg_2048 *game, ggi_2048_search *search);

#endif
