/* The course of a game of 2048: the deal and the moves. */
#ifndef GGI_2048_PLAY_H
#define GGI_2048_PLAY_H

#include "state.h"

void ggi_2048_deal(ggi_game *core);

/* The plain rules, which the fast path must equal. The first deals the start tiles if the board has
 * no tile. The second makes a legal move and emits its events. Both then judge the board. */
void ggi_2048_plain_start(gg_2048 *game);
void ggi_2048_plain_advance(gg_2048 *game, int32_t direction, bool spawns);

#endif
