/* Where a game stands after a change. */
#ifndef GGI_MATCH3_JUDGE_H
#define GGI_MATCH3_JUDGE_H

#include "outcome.h"

/* Derives anew what play otherwise keeps current, after a board was dealt, edited or loaded. */
void ggi_match3_survey(gg_match3 *game);

/* Finds the lines and sets the phase; and if the board is at rest, finds the legal swaps. */
void ggi_match3_judge(gg_match3 *game);

/* Whether the swap that waits for its first step is a combo. */
static inline bool ggi_match3_combo_is_due(const gg_match3 *game) {
    const int16_t *swapped = game->position.swapped;
    if (swapped[0] == GGI_MATCH3_NOWHERE)
        return false;
    ggi_match3_grid board = ggi_match3_board(game);
    return ggi_match3_is_combo(board.kind[swapped[0]], board.kind[swapped[1]]) &&
           !board.lock[swapped[0]] && !board.lock[swapped[1]];
}

static inline void ggi_match3_forget_swap(ggi_match3_position *position) {
    position->swapped[0] = position->swapped[1] = GGI_MATCH3_NOWHERE;
}

static inline void ggi_match3_forget_second_blast(ggi_match3_position *position) {
    position->second_blast_kind = GG_MATCH3_EMPTY;
    position->second_blast_spot = GGI_MATCH3_NOWHERE;
}

/* A lock holds an armed tile's fire. */
static inline bool ggi_match3_is_armed(const ggi_match3_grid *board, int spot) {
    return board->kind[spot] == GG_MATCH3_WRAPPED_ARMED && !board->lock[spot];
}

#endif
