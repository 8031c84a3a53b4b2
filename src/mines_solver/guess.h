/* Chooses the cell to try when none is safe. */
#ifndef GGI_MINES_SOLVER_GUESS_H
#define GGI_MINES_SOLVER_GUESS_H

#include "puzzle.h"

/* Given the board's puzzle, which it spoils, and every cell's exact odds. Short of budget or
 * memory, it returns the best cell so far. */
uint32_t ggi_mines_guess(ggi_mines_work *work, const ggi_mines_board *board,
                         const ggi_mines_puzzle *puzzle, const double *odds);

/* For a board with unknown cells, no pattern and no odds. The estimate is neither 0 nor 1. */
uint32_t ggi_mines_estimate_guess(const ggi_mines_board *board, double *estimate);

#endif
