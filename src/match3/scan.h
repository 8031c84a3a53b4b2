/* Finding the matches and the legal swaps of a board. */
#ifndef GGI_MATCH3_SCAN_H
#define GGI_MATCH3_SCAN_H

#include "fast_scan.h"

/* The rules as written, one spot at a time, for the whole board. */
unsigned ggi_match3_scan_matches_plainly(const ggi_match3_grid *grid, ggi_match3_masks *masks);
bool ggi_match3_scan_swaps_plainly(const gg_match3 *game, ggi_match3_masks *masks);

/* Each brings its part of the game's masks up to date, on a board whose spots from `changed_end` on
 * are as they were when it last had no match. The first returns a bit for each axis that has a
 * line, and GGI_MATCH3_SQUARE_BIT; the second, whether any swap is legal. */
#if GGI_MATCH3_HAS_FAST_SCAN
static inline unsigned ggi_match3_scan_matches(gg_match3 *game, int changed_end) {
    return (game->rules.squares ? ggi_match3_scan_squares_fast(game, changed_end) : 0) |
           ggi_match3_scan_lines_fast(game, changed_end);
}

static inline bool ggi_match3_scan_swaps(gg_match3 *game, int changed_end) {
    return ggi_match3_scan_swaps_fast(game, changed_end);
}
#else
static inline unsigned ggi_match3_scan_matches(gg_match3 *game, int changed_end) {
    (void)changed_end;
    ggi_match3_grid grid = ggi_match3_board(game);
    return ggi_match3_scan_matches_plainly(&grid, ggi_match3_masks_of(game));
}

static inline bool ggi_match3_scan_swaps(gg_match3 *game, int changed_end) {
    (void)changed_end;
    return ggi_match3_scan_swaps_plainly(game, ggi_match3_masks_of(game));
}
#endif

#endif
