/* Chooses the cell to try when none is safe. */
#ifndef GGI_MINES_SOLVER_GUESS_H
#define GGI_MINES_SOLVER_GUESS_H

#include "puzzle.h"

/* Needs every cell's exact odds and the board's puzzle, whose `spot_of` it overwrites. Short of
 * budget or memory, it returns the best cell so far. */
uint32_t ggi_mines_guess(ggi_mines_work *work, const ggi_mines_board *board,
                         const ggi_mines_puzzle *puzzle, const double *odds);

/* Guesses when the budget gave no odds. The board must have no pattern, and an unknown cell that is
 * not evident. The estimate of the risk is never 0 or 1. */
uint32_t ggi_mines_estimate_guess(const ggi_mines_board *board, double *estimate);

#endif
