/* What stays the same all through a game, and so is in no event: its rules, pieces and routes. */
#ifndef EXAMPLES_COMMON_SETTING_H
#define EXAMPLES_COMMON_SETTING_H

#include "basics.h"

#include <gridgames/game.h>

enum { FIRST_OWN_PIECE = GG_MATCH3_PIECE_LOCK + 1, MAX_PIECES = 32, NO_BELT = -1 };

/* A cell's route, as a player needs to see it. */
struct passage {
    int gravity;
    bool is_source;
    bool shows_source; /* Plain tiles that enter at the top of every column need no sign. */
    bool is_special_source, shows_exit;
    int portal_from, portal_to; /* The portals that start and end here, from 1; or 0. */
    int belt;                   /* The direction in which a belt leaves it, or NO_BELT. */
    int belt_arrives;           /* The direction in which it comes in. */
    bool belt_jumps;            /* The next cell of the belt is no neighbour. */
};

/* Only the rules of its own kind of game are filled in. */
struct setting {
    int32_t kind;
    gg_2048_rules rules_2048;
    gg_mines_rules mines;
    gg_match3_rules match3;
    gg_match3_piece pieces[MAX_PIECES + 1]; /* By number, so the first is blank. */
    char letters[MAX_PIECES + 1]; /* A capital for each of the level's own, to tell them apart. */
    int piece_count;
    struct passage *passages; /* One for each cell in match-3; otherwise NULL. */
    bool has_signs;           /* Some route needs a sign. */
    bool gravity_varies;      /* Not every tile falls down. */
};

/* `setting` starts as all zero, and may be read again. */
void setting_read(struct setting *setting, const gg_game *game);
void setting_release(struct setting *setting);

/* Whether the route has anything to show. */
bool needs_sign(const struct passage *passage);

/* Whether it is a block of several cells. */
bool is_large(const gg_match3_piece *piece);

/* Whether its count is the moves until it goes off. */
bool counts_down(const gg_match3_piece *piece);

/* How far up its merge rule's ladder a 2048 tile is. The classic 2 is on rung 1. */
int setting_rung(const struct setting *setting, int64_t value);

#endif
