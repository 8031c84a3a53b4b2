/* The appraisal wants big tiles at the top left, but a player may keep them in any corner. So the
 * board is first turned to whichever of its eight reflections looks best. */
#ifndef GGI_2048_SOLVER_ORIENT_H
#define GGI_2048_SOLVER_ORIENT_H

#include "search.h"

/* Turns the board before the search begins, and returns the turn for ggi_2048_real_direction. */
int ggi_2048_orient(ggi_2048_search *search);

/* Converts a direction on the turned board to the same move on the real one. */
int32_t ggi_2048_real_direction(int turn, int32_t direction);

#endif
