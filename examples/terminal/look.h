/* How each game is drawn, and what its help page says. */
#ifndef TERMINAL_LOOK_H
#define TERMINAL_LOOK_H

#include "player.h"

/* `at` is the corner of the cell or tile on the screen. */
typedef struct look {
    const char *keys;                             /* The main keys, for the foot of the screen. */
    const char *const *help;                      /* Its own lines of the help page; NULL last. */
    const extent *(*pitches)(const player *self); /* For layout_fit. */
    void (*draw_cell)(const player *self, point cell, point at);
    void (*draw_tile)(const player *self, const struct tile *tile, point at);
    void (*draw_signs)(const player *self, point cell, point at); /* Over the tiles; or NULL. */
} look;

extern const look look_2048, look_mines, look_match3;

#endif
