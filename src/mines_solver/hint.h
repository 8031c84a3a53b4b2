/* Looks for a safe cell by ever harder means, and guesses if there is none. */
#ifndef GGI_MINES_SOLVER_HINT_H
#define GGI_MINES_SOLVER_HINT_H

#include "state.h"

/* Sets the answer for the board as last read. */
gg_status ggi_mines_find_hint(gg_mines_solver *solver);

#endif
