/* Draws a game: its board from the scene, and the text around it. */
#ifndef TERMINAL_VIEW_H
#define TERMINAL_VIEW_H

#include "player.h"

/* Draws a whole frame, with `keys` at its foot, or the game's own if that is NULL. Returns false if
 * the window is too small, and then says only that. */
bool view_draw(player *self, extent window, const char *keys);

/* Draws a page of the help, counted from 0. Returns whether another follows. */
bool view_draw_help(const player *self, extent window, int page);

/* Prints the board to stdout as plain text, with the lines that belong under it. */
void view_print(player *self);

#endif
