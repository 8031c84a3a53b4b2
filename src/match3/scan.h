/* Finding the matches and the legal swaps of a board. */
#ifndef GGI_MATCH3_SCAN_H
#define GGI_MATCH3_SCAN_H

#include "fast_scan.h"

/* The rules as written, one spot at a time, for the whole board. */
unsigned ggi_match3_scan_lines_plainly(const ggi_match3_grid *grid, ggi_match3_masks *masks);
unsigned ggi_match3_scan_squares(const ggi_match3_grid *grid, ggi_match3_masks *masks);
bool ggi_match3_scan_swaps_plainly(const gg_match3 *game, ggi_match3_masks *masks);

/* Each brings its part of the game's masks up to date, on a board whose spots from `changed_end` on
 * are as they were when it last had no match. The first returns a bit for each axis that has a
 * line, and GGI_MATCH3_SQUARE_BIT; the second, whether any swap is legal. */
static inline unsigned ggi_match3_scan_matches(gg_match3 *game, int changed_end) {
    ggi_match3_grid grid = ggi_match3_board(game);
    ggi_match3_masks *masks = ggi_match3_masks_of(game);
    unsigned squares = grid.has_squares ? ggi_match3_scan_squares(&grid, masks) : 0;
#if GGI_MATCH3_HAS_FAST_SCAN
    return squares | ggi_match3_scan_lines_fast(game, changed_end);
#else
    (void)changed_end;
    return squares | ggi_match3_scan_lines_plainly(&grid, masks);
#endif
}

static inline bool ggi_match3_scan_swaps(gg_match3 *game, int changed_end) {
#if GGI_MATCH3_HAS_FAST_SCAN
    if (game->level.summary.has_plain_swaps)
        return ggi_match3_scan_swaps_fast(game, changed_end);
#else
    (void)changed_end;
#endif
    return ggi_match3_scan_swaps_plainly(game, ggi_match3_masks_of(game));
}

#endif
