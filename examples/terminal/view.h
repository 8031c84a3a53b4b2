/* Draws a game: its board from the scene, and the text around it. */
#ifndef TERMINAL_VIEW_H
#define TERMINAL_VIEW_H

#include "player.h"

enum { FRAME_MS = 16, IDLE_FRAME_MS = 100 };

/* Which page of the help is shown: from 1, or 0 for none. */
typedef struct pager {
    int page;
    bool has_more;
} pager;

/* A question mark opens the help, and any key turns its page. Returns whether it took the key. */
bool pager_press(pager *help, int key);

/* Shows a frame, with `keys` at its foot, or the game's own if that is NULL. Returns false if the
 * game is out of sight, behind the help or in a window that is too small. */
bool view_show(player *self, pager *help, const char *keys);

/* Prints the board to stdout as plain text, with the lines that belong under it. */
void view_print(player *self);

#endif
