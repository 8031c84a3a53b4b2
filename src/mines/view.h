/* From changes of a Minesweeper position to events. */
#ifndef GGI_MINES_VIEW_H
#define GGI_MINES_VIEW_H

#include "state.h"

/* Emits a cell as it is now. Only for games that are not headless. */
void ggi_mines_show_cell(gg_mines *game, uint32_t beat, size_t cell);

/* Emits the extra lives that are left. */
void ggi_mines_show_lives(gg_mines *game, uint32_t beat);

/* Inside an action: changes what a cell shows, in the journal and the events too. Returns false if
 * memory has run out, and then the commit fails. */
static inline bool ggi_mines_set_kind(gg_mines *game, uint32_t cell, uint8_t kind, uint32_t beat) {
    uint8_t *place = &ggi_mines_kinds(game)[cell];
    if (!ggi_touch(&game->core, place, 1))
        return false;
    *place = kind;
    if (game->core.animated)
        ggi_mines_show_cell(game, beat, cell);
    return true;
}

/* Inside an action: puts an empty record into the journal where a beat ends, so that undo and redo
 * spread as the action did. */
static inline void ggi_mines_end_beat(gg_mines *game) {
    if (game->core.animated)
        ggi_touch(&game->core, &game->position, 0);
}

/* The `describe` and `retrace` entries of the table of operations. */
void ggi_mines_describe(ggi_game *core);
void ggi_mines_retrace(ggi_game *core, ggi_step step, bool undoing);

#endif
