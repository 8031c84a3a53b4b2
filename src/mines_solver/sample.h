/* Draws one of the layouts that a count has found, with each as likely as any other. It retraces
 * the count from its end: the mines on the frontier, then those of each part, box and spot. */
#ifndef GGI_MINES_SOLVER_SAMPLE_H
#define GGI_MINES_SOLVER_SAMPLE_H

#include "state.h"

/* Samples the board as last read, with a GG_MINES_WISH_ constant for that cell. Returns
 * GG_REJECTED if no layout fits, or the work's shortage. */
gg_status ggi_mines_sample(gg_mines_solver *solver, uint32_t cell, int32_t wish, uint64_t seed,
                           uint8_t *is_mine);

#endif
