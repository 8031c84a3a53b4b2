/* The course of a game of 2048: the deal and the moves. */
#ifndef GGI_2048_PLAY_H
#define GGI_2048_PLAY_H

#include "state.h"

void ggi_2048_deal(ggi_game *core);

/* The plain rules, which the fast path must equal. To start is to deal the start tiles onto a board
 * that has no tile; to advance is to make a legal move, and show it. Both judge the result. */
void ggi_2048_plain_start(gg_2048 *game);
void ggi_2048_plain_advance(gg_2048 *game, int32_t direction, bool spawns);

#endif
