/* A chord opens the covered neighbours of a number that has as many flags as mines. A flag chord
 * flags those of a number that needs them all. */
#ifndef GGI_MINES_CHORD_H
#define GGI_MINES_CHORD_H

#include "state.h"

/* The cells that a chord on this one opens. There are none if it is covered, or if the flags beside
 * it do not equal its number. */
ggi_mines_neighbors ggi_mines_find_chorded(const gg_mines *game, uint32_t cell);

/* The cells that a flag chord on this one flags. There are none if it is covered, or if its number
 * is less than its neighbours that are not open. */
ggi_mines_neighbors ggi_mines_find_flag_chorded(const gg_mines *game, uint32_t cell);

#endif
