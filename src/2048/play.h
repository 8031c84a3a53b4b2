/* The course of a game of 2048: the deal, moves, spawns and the end. */
#ifndef GGI_2048_PLAY_H
#define GGI_2048_PLAY_H

#include "game.h"

void ggi_2048_deal(ggi_game *core);

/* 0 on a board with no tile. */
uint8_t ggi_2048_highest_rank(const uint8_t *ranks, size_t cells);

/* Brings the target and the legal moves up to date with the board. */
void ggi_2048_judge(gg_2048 *game);

#endif
