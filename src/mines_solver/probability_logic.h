/* Decides what spots it can without counting. Each cuts the links between its clues, so a tangled
 * frontier may fall apart into easy pieces. */
#ifndef GGI_MINES_SOLVER_PROBABILITY_LOGIC_H
#define GGI_MINES_SOLVER_PROBABILITY_LOGIC_H

#include "probability_frontier.h"

/* Puts them in the first two boxes, and marks the clues that this finishes as reached. Fails on a
 * contradiction. */
bool ggi_mines_decide_spots(ggi_mines_frontier *frontier, ggi_mines_work *work,
                            const ggi_mines_puzzle *puzzle);

#endif
