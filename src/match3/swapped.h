/* What a swap fires besides its matches: a combo, tapped specials, and pieces with the trigger
 * `swapped`. */
#ifndef GGI_MATCH3_SWAPPED_H
#define GGI_MATCH3_SWAPPED_H

#include "combos.h"

/* An edit may have changed the two cells since the swap. */
static inline bool ggi_match3_swap_is_combo(const gg_match3 *game, const ggi_match3_grid *board) {
    const int16_t *swapped = game->position.swapped;
    return ggi_match3_is_combo(board->kind[swapped[0]], board->kind[swapped[1]]) &&
           swapped[0] != swapped[1] && !board->lock[swapped[0]] && !board->lock[swapped[1]];
}

static inline bool ggi_match3_swap_fires_at(const gg_match3 *game, const ggi_match3_grid *board,
                                            int spot) {
    return ggi_match3_is_loose(board, spot) && ggi_match3_fires_when_swapped(game, board, spot);
}

/* Whether a swap waits for its first step, and has anything to fire. */
static inline bool ggi_match3_swap_is_due(const gg_match3 *game) {
    const int16_t *swapped = game->position.swapped;
    if (swapped[0] == GGI_MATCH3_NOWHERE)
        return false;
    ggi_match3_grid board = ggi_match3_board(game);
    return ggi_match3_swap_is_combo(game, &board) ||
           (!game->level.summary.has_plain_swaps &&
            (ggi_match3_swap_fires_at(game, &board, swapped[0]) ||
             ggi_match3_swap_fires_at(game, &board, swapped[1])));
}

typedef struct ggi_match3_due_swap {
    bool is_combo;
    ggi_match3_combo combo;
} ggi_match3_due_swap;

/* The matches of the step come between these two calls. */
ggi_match3_due_swap ggi_match3_prepare_swap(ggi_match3_sweep *sweep);
void ggi_match3_fire_swap(ggi_match3_sweep *sweep, const ggi_match3_due_swap *swap);

#endif
