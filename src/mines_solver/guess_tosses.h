/* Coin tosses, the players' 50/50s: mines that could trade places with safe cells without any
 * number showing it. */
#ifndef GGI_MINES_SOLVER_GUESS_TOSSES_H
#define GGI_MINES_SOLVER_GUESS_TOSSES_H

#include "guess_dilemma.h"

/* Finds a cell whose mine, if it has one, is always one side of a toss. No later moment is better
 * to open it, and what it shows may help elsewhere. */
bool ggi_mines_find_toss(ggi_mines_dilemma *dilemma, uint32_t *best);

#endif
