/* Shrinks a puzzle before it is counted. Spots that plain logic decides are set aside, and the rest
 * are put in boxes: spots under the same clues are alike, so only their number of mines matters. */
#ifndef GGI_MINES_SOLVER_PROBABILITY_BOXES_H
#define GGI_MINES_SOLVER_PROBABILITY_BOXES_H

#include "probability_frontier.h"

/* Builds the frontier. Returns GG_ERR_ARGUMENT for a contradiction, or the work's shortage. */
gg_status ggi_mines_fill_boxes(ggi_mines_frontier *frontier, ggi_mines_work *work,
                               const ggi_mines_puzzle *puzzle);

#endif
