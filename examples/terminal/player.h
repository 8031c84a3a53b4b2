/* A session at the terminal: how its board lies on the screen, the cursor, and the odds. */
#ifndef TERMINAL_PLAYER_H
#define TERMINAL_PLAYER_H

#include "../common/gestures.h"
#include "layout.h"
#include "setup.h"

typedef struct player {
    struct session play;
    setup choice;
    layout plan;
    point cursor;
    bool shows_cursor;
    bool is_dragging; /* A mouse button went down at the cursor. */
    phrase progress;  /* How far a replay has come. */
    bool wants_odds;
    double *odds; /* For each cell, its chance of a mine; NULL while they are hidden. */
} player;

/* Returns NULL, with the cause in `error`, if the library refuses the level. */
player *player_open(const setup *choice, gg_error *error);
/* Shows a game that something else plays. `path` is the file that it comes from. */
player *player_watch(const gg_game *game, const char *path);
void player_close(player *self);

const struct scene *scene_of(const player *self);

/* Skips what is left of the last move, and makes another. Returns whether the game changed. */
bool player_act(player *self, struct gesture gesture);

/* Puts the cursor on a new hint. Returns whether there is one. */
bool player_hint(player *self);
bool player_play_hint(player *self);

void player_toggle_odds(player *self);
void player_move_cursor(player *self, int direction);

#endif
