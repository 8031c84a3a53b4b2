/* The second phase of falling: the gaps that are left under obstacles take tiles from the side. */
#ifndef GGI_MATCH3_FALL_DIAGONAL_H
#define GGI_MATCH3_FALL_DIAGONAL_H

#include "state.h"

/* Moves no tile twice, and stirs the lanes that change. */
void ggi_match3_slide_diagonally(gg_match3 *game);

/* It also finds which lanes have a gap. */
bool ggi_match3_can_slide(gg_match3 *game);

#endif
