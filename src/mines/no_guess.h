/* Layouts that logic alone solves. The generator is frozen; docs/minesweeper.md specifies it. */
#ifndef GGI_MINES_NO_GUESS_H
#define GGI_MINES_NO_GUESS_H

#include "layout.h"

/* Inside an action: lays the mines so that logic solves the board from the clearing. On
 * GG_ERR_LIMIT or GG_ERR_MEMORY the layout and the built-in generator are as they were. */
gg_status ggi_mines_lay_no_guess(gg_mines *game, const ggi_mines_clearing *clearing);

#endif
