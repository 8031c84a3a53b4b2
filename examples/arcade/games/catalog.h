/* What there is to play. A mode is a game and a text in the library's level format. */
#ifndef ARCADE_CATALOG_H
#define ARCADE_CATALOG_H

#include "../../common/session.h"

enum { MAX_LEVELS = 40, GAME_COUNT = 3, MODES_PER_GAME = 6 };

struct mode {
    int32_t kind;
    const char *title;
    const char *text;
    const struct level *level; /* if it was read from a file */
};

struct level {
    struct mode mode;
    struct deal deal;
    phrase title, tip;
    char *text;
    bool won;
    int stars; /* the most that a win has earned */
};

/* A mode with no text stands for the list of levels, and one with no title is unused. */
extern const struct mode MODES[GAME_COUNT][MODES_PER_GAME];

/* Returns false, after saying why on stderr, unless the file holds a level that can be played. */
bool level_load(struct level *level, int32_t kind, const char *path);
void level_release(struct level *level);

/* Loads the match-3 levels that a folder's `index` lists, and returns how many. */
int levels_load(struct level levels[MAX_LEVELS], const char *folder);

#endif
