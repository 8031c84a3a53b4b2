/* Splits the boxes into components that share no clue, and lines each one up so that few clues are
 * part done at a time. The cost of counting is exponential in that number and in nothing else. */
#ifndef GGI_MINES_SOLVER_PROBABILITY_ORDER_H
#define GGI_MINES_SOLVER_PROBABILITY_ORDER_H

#include "probability_frontier.h"

/* Marks the clues that are linked to an unreached one, and leaves them in the queue, the farthest
 * last. Returns their number. */
uint32_t ggi_mines_reach_component(ggi_mines_frontier *frontier, uint32_t clue);

/* Lists the boxes of a component, starting at that clue. Returns their number, or 0 if the budget
 * runs out or too many clues would be part done at once. */
uint32_t ggi_mines_order_boxes(ggi_mines_frontier *frontier, ggi_mines_work *work, uint32_t start,
                               uint32_t *order);

#endif
