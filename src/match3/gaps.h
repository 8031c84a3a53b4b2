/* What the straight fall and the slides both ask of a cell. */
#ifndef GGI_MATCH3_GAPS_H
#define GGI_MATCH3_GAPS_H

#include "flow.h"

/* The spot must be an open cell. */
static inline bool ggi_match3_is_gap(const ggi_match3_grid *board, int spot) {
    return !board->kind[spot] && !board->crate[spot];
}

/* Whether the spot holds a tile that would fall or slide if it had room. */
static inline bool ggi_match3_is_free_to_fall(const gg_match3 *game, const ggi_match3_grid *board,
                                              int spot) {
    return ggi_match3_is_loose(board, spot) &&
           !(ggi_match3_has_deliveries(game) && ggi_match3_is_delivered(game, board, spot));
}

#endif
