/* The appraisal wants big tiles at the top left, but a player may keep them in any corner. So the
 * board is first turned to whichever of its eight reflections looks best. */
#ifndef GGI_2048_SOLVER_ORIENT_H
#define GGI_2048_SOLVER_ORIENT_H

#include "search.h"

/* Turns the board of a search that has not begun, and returns how. */
int ggi_2048_orient(ggi_2048_search *search);

/* A direction on the turned board, as it is on the real one. */
int32_t ggi_2048_real_direction(int turn, int32_t direction);

#endif
