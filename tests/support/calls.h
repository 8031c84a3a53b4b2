/* Random actions as data, and random calls of every sort that a replay keeps. */
#ifndef TESTS_SUPPORT_CALLS_H
#define TESTS_SUPPORT_CALLS_H

#include "subject.h"

enum { LONGEST_PICKED_LIST = 6 };

/* Picks 2 or more actions that may stand in a list, and returns how many. Often the game accepts
 * them all. Headless or not, the same rolls on the same position pick the same. */
size_t pick_list(const gg_game *game, dice *source, gg_action list[LONGEST_PICKED_LIST]);

/* Makes exactly one call that plays or edits: typed, or a list, a draw, a tick, an undo, a redo or
 * a reseed. The game must fit a picture. */
gg_status make_any_move(gg_game *game, dice *source);

#endif
