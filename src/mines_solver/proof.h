/* Lists numbers that are sure to prove the answer, the nearest first, and then drops every one that
 * the proof can do without. After advice it does the same with the mines that the player knows. */
#ifndef GGI_MINES_SOLVER_PROOF_H
#define GGI_MINES_SOLVER_PROOF_H

#include "state.h"

/* Sets the proof of the answer. Fails only for memory. */
gg_status ggi_mines_prove(gg_mines_solver *solver);

#endif
