/* From changes of a Minesweeper position to events. */
#ifndef GGI_MINES_VIEW_H
#define GGI_MINES_VIEW_H

#include "game.h"

/* Emits a cell as it is now. Only for games that are not headless. */
void ggi_mines_show_cell(gg_mines *game, uint32_t beat, size_t cell);

/* Inside an action: puts an empty record into the journal where a beat ends, so that undo and redo
 * spread as the action did. */
static inline void ggi_mines_end_beat(gg_mines *game) {
    if (game->core.animated)
        ggi_touch(&game->core, &game->position, 0);
}

/* The operations of the same names. */
void ggi_mines_describe(ggi_game *core);
void ggi_mines_retrace(ggi_game *core, ggi_step step, bool undoing);

#endif
