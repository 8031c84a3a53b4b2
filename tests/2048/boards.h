/* Games of 2048 written as text, with / between rows. */
#ifndef TESTS_2048_BOARDS_H
#define TESTS_2048_BOARDS_H

#include "../harness/harness.h"

/* A game with undo. A NULL host gives the built-in generator. */
gg_2048 *game_from(const char *text, const gg_host *host);

/* Requires a board such as "2 . / # 4". */
void require_board(const gg_2048 *game, const char *expected);

gg_2048_rules classic_rules(void);

/* Makes one of the legal moves, each as likely as the others. False if there is none. */
bool move_at_random(gg_2048 *game, dice *source);

#endif
