/* What a teacher says next: a wrong flag first, then the nearest cell that the simplest reason
 * decides, and a guess if there is none. */
#ifndef GGI_MINES_SOLVER_ADVICE_H
#define GGI_MINES_SOLVER_ADVICE_H

#include "state.h"

/* Sets the answer for the view that the board was last read from, and gives its action. */
gg_status ggi_mines_advise(gg_mines_solver *solver, const gg_mines_cell *view, int32_t near_x,
                           int32_t near_y, int32_t *action);

#endif
