/* 50/50s: mines that could trade places with safe cells without any
 * number showing it. */
#ifndef GGI_MINES_SOLVER_GUESS_FIFTY_FIFTY_H
#define GGI_MINES_SOLVER_GUESS_FIFTY_FIFTY_H

#include "guess_position.h"

/* Finds a cell that can hold a mine only as one side of a 50/50. Waiting never makes it safer, and
 * the number that it shows may help elsewhere. */
bool ggi_mines_find_fifty_fifty(ggi_mines_guess_position *stuck, uint32_t *best);

#endif
