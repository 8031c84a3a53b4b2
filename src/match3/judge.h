/* Where a game stands after a change. */
#ifndef GGI_MATCH3_JUDGE_H
#define GGI_MATCH3_JUDGE_H

#include "goals.h"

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

static inline void ggi_match3_forget_echo(ggi_match3_position *position) {
    position->echo_kind = GG_MATCH3_EMPTY;
    position->echo_spot = GGI_MATCH3_NOWHERE;
}

/* A lock holds an armed tile's fire. */
static inline bool ggi_match3_is_armed(const ggi_match3_grid *board, int spot) {
    return board->kind[spot] == GG_MATCH3_WRAPPED_ARMED && !board->lock[spot];
}

/* -1 with no limit. Undoing an extension can leave less granted than was spent. */
static inline int64_t ggi_match3_time_left(const gg_match3 *game,
                                           const ggi_match3_position *position) {
    if (position->time_granted == 0)
        return -1;
    int64_t left = position->time_granted - game->time_spent;
    return left > 0 ? left : 0;
}

static inline bool ggi_match3_has_run_out(const gg_match3 *game,
                                          const ggi_match3_position *position) {
    return position->moves_left == 0 || ggi_match3_time_left(game, position) == 0;
}

static inline int32_t ggi_match3_state(const gg_match3 *game, const ggi_match3_position *position) {
    if (position->phase == GGI_MATCH3_CASCADING)
        return GG_STATE_RESOLVING;
    if (position->phase == GGI_MATCH3_WON)
        return GG_STATE_WON;
    if (position->phase == GGI_MATCH3_STUCK || ggi_match3_has_run_out(game, position))
        return ggi_match3_has_goals(&game->rules) ? GG_STATE_LOST : GG_STATE_OVER;
    return position->phase == GGI_MATCH3_DEAD ? GG_STATE_RESOLVING : GG_STATE_PLAYING;
}

static inline bool ggi_match3_is_in(const gg_match3 *game, int32_t state) {
    return ggi_match3_state(game, &game->position) == state;
}

static inline bool ggi_match3_has_ended(const gg_match3 *game) {
    return !ggi_match3_is_in(game, GG_STATE_PLAYING) && !ggi_match3_is_in(game, GG_STATE_RESOLVING);
}

#endif
