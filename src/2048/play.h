/* The course of a game of 2048: the deal, moves, spawns and the end. */
#ifndef GGI_2048_PLAY_H
#define GGI_2048_PLAY_H

#include "game.h"

void ggi_2048_deal(ggi_game *core);

/* 0 on a board with no tile. */
uint8_t ggi_2048_highest_rank(const uint8_t *ranks, size_t cells);

/* Brings the target and the legal moves up to date with the board. */
void ggi_2048_judge(gg_2048 *game);

/* Unless the game has no doubles, this draws. */
static inline uint8_t ggi_2048_draw_rank(gg_2048 *game) {
    uint32_t percent = (uint32_t)game->rules.double_percent;
    bool doubled = percent && ggi_draw(&game->core, 100) < percent;
    return doubled ? 2 : 1;
}

static inline void ggi_2048_count_move(ggi_2048_position *position, int32_t direction,
                                       int64_t points) {
    position->score = ggi_add_saturating(position->score, points);
    position->moves_made = ggi_add_saturating(position->moves_made, 1);
    position->last_direction = (uint8_t)direction;
}

/* The plain rules, which the fast path must equal. To start is to deal the start tiles onto a board
 * that has no tile; to advance is to make a legal move, and show it. Both judge the result. */
void ggi_2048_plain_start(gg_2048 *game);
void ggi_2048_plain_advance(gg_2048 *game, int32_t direction, bool spawns);

#endif
