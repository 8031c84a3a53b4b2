/* Laying the mines. The draws are frozen; docs/minesweeper.md specifies them. */
#ifndef GGI_MINES_LAYOUT_H
#define GGI_MINES_LAYOUT_H

#include "clearing.h"
#include "state.h"

/* Lays a mine or takes it away, and keeps its neighbours' counts right. It journals nothing. */
void ggi_mines_toggle(gg_mines *game, uint32_t cell);

/* Lays the rules' mines on an empty layout, with every choice of sites equally likely. It draws
 * from `own`, or from the game's generator if that is NULL, and journals nothing. */
void ggi_mines_scatter(gg_mines *game, const ggi_mines_clearing *clearing, ggi_random *own);

/* Scatters inside an action: it draws from the game's generator, and journals the changes. */
void ggi_mines_scatter_journaled(gg_mines *game, const ggi_mines_clearing *clearing);

#endif
