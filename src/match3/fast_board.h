/* Turning the planes of a board into cells, which bindings and views do after every step. */
#ifndef GGI_MATCH3_FAST_BOARD_H
#define GGI_MATCH3_FAST_BOARD_H

#include "state.h"

/* The fast twin of ggi_match3_cell_in, for every cell of the game's own position. */
void ggi_match3_copy_cells(const gg_match3 *game, gg_match3_cell *cells);

#endif
