/* Exact boards for the tests of match-3, and pictures of what a call did to them. */
#ifndef TESTS_MATCH3_FIXTURE_H
#define TESTS_MATCH3_FIXTURE_H

#include "../harness/harness.h"

enum { MAX_CELLS = 32 * 32 };

/* Starts a game from level text in which / ends a line, \ is a slash, and ~ is a tile of a backdrop
 * of C to F that has no line and no legal swap. The game can undo, and lasts until the next such
 * call. */
gg_match3 *level(const char *text);
gg_match3 *hosted_level(const char *text, gg_host host);

/* The same with a grid of pieces, in which each is the initial of one that the text defines. */
gg_match3 *level_with(const char *text, const char *initials);
gg_match3 *hosted_level_with(const char *text, const char *initials, gg_host host);

/* A solver for the game's rules, which the caller destroys. */
gg_match3_solver *solver_for(const gg_match3 *game);

gg_match3_rules rules_of(const gg_match3 *game);
gg_match3_progress progress_of(const gg_match3 *game);
gg_match3_cell cell_of(const gg_match3 *game, int32_t x, int32_t y);
size_t swap_count(const gg_match3 *game);

/* Among the events of the last call. */
size_t count_of(const gg_match3 *game, uint16_t type);
gg_event event_of(const gg_match3 *game, uint16_t type, size_t skip);

/* Each gives a character for each cell, with / between rows, valid until the next call. */
const char *removals(const gg_match3 *game);  /* x where the last call removed a tile */
const char *letters(const gg_match3 *game);   /* as in a level, with no marks; = is a block */
const char *marks(const gg_match3 *game);     /* those of the specials, with ! for an armed tile */
const char *counts(const gg_match3 *game);    /* of the topmost piece */
const char *survivors(const gg_match3 *game); /* the same, with + for a tile that just spawned */
const char *layers(const gg_match3 *game, uint16_t layer);
const char *names(const gg_match3 *game,
                  uint16_t slot); /* the initials of the level's own pieces */

#define require_picture(actual, expected)                                                          \
    require(strcmp(actual, expected) == 0, "%s is %s, not %s", #actual, actual, expected)

/* A new game from the save of this one, which the caller destroys. */
gg_match3 *reloaded(const gg_match3 *game);

/* Spends a move on nothing, and plays its end if it has one. */
void pass_move(gg_match3 *game);

/* Uses the booster, which leaves the board as the blast has, before anything falls. */
void hit(gg_match3 *game, int32_t x, int32_t y);

/* Swaps, and runs the first step. */
void swap_and_step(gg_match3 *game, int32_t x1, int32_t y1, int32_t x2, int32_t y2);

/* Plays one of the legal swaps, and leaves the game resolving. */
void swap_at_random(gg_match3 *game, dice *source);

/* The rules once more, as plainly as they can be put, over what get_board gives. */
bool has_line(const gg_match3_cell *cells, int32_t width, int32_t height);
bool is_legal_swap(gg_match3_cell *cells, int32_t width, int32_t height, gg_match3_pair swap);

/* Requires a game that is playing, with no line and a legal swap. */
void require_playable(const gg_match3 *game);

#endif
