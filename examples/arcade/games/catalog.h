/* What there is to play. A mode is a game and a text in the library's level format. */
#ifndef ARCADE_CATALOG_H
#define ARCADE_CATALOG_H

#include "game.h"

enum { MAX_LEVELS = 40 };

struct mode {
    const struct game *game;
    const char *title;
    const char *text;
    const char *advice; /* shown until the first move; may be NULL */
};

/* A mode that was read from a file. */
struct level {
    struct mode mode;
    char title[64], advice[120];
    char *text;
    bool won;
};

enum { GAME_COUNT = 3, MODES_PER_GAME = 4 };

extern const struct game *const GAMES[GAME_COUNT];
/* A mode with no text stands for the list of levels. */
extern const struct mode MODES[GAME_COUNT][MODES_PER_GAME];

/* Returns false, after saying why on stderr, unless the file holds a level that can be played. */
bool level_load(struct level *level, const struct game *game, const char *path);
void level_release(struct level *level);

/* Loads the match-3 levels that a folder's `index` lists, and returns how many. */
int levels_load(struct level levels[MAX_LEVELS], const char *folder);

#endif
