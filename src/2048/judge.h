/* Whether a game of 2048 has met its target, and which moves it has left. */
#ifndef GGI_2048_JUDGE_H
#define GGI_2048_JUDGE_H

#include "state.h"

/* Walls do not count, so this is 0 on a board with no tile. */
uint8_t ggi_2048_highest_rank(const uint8_t *ranks, size_t cells);

/* Brings the target and the legal moves up to date with the board. */
void ggi_2048_judge(gg_2048 *game);

#endif
