/* What one number, or two together, say about a covered cell, given the mines that the player
 * knows. Unlike a hint's patterns these depend on the flags, so nothing is kept between calls. */
#ifndef GGI_MINES_SOLVER_ADVICE_PATTERNS_H
#define GGI_MINES_SOLVER_ADVICE_PATTERNS_H

#include "state.h"

/* Each returns whether the cell is decided, and if so sets the answer's `is_mine` and `numbers`. */
bool ggi_mines_decide_by_one_number(const ggi_mines_board *board, uint32_t cell,
                                    ggi_mines_answer *answer);
bool ggi_mines_decide_by_two_numbers(const ggi_mines_board *board, uint32_t cell,
                                     ggi_mines_answer *answer);

#endif
