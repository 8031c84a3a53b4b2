/* Rates guesses by what comes next: the chance to survive both the guess and the move after it. */
#ifndef GGI_MINES_SOLVER_GUESS_AHEAD_H
#define GGI_MINES_SOLVER_GUESS_AHEAD_H

#include "guess_position.h"

/* Replaces `best` with the best rated cell so far, if any can tell something new. */
void ggi_mines_look_ahead(ggi_mines_guess_position *stuck, uint32_t *best);

#endif
