/* Finding the lines and the legal swaps of a board. */
#ifndef GGI_MATCH3_SCAN_H
#define GGI_MATCH3_SCAN_H

#include "grid.h"

/* For 64 spots, a bit each, along each axis. */
typedef struct ggi_match3_masks {
    uint64_t lines[GGI_MATCH3_AXES]; /* this spot and the next two have one colour */
    uint64_t swaps[GGI_MATCH3_AXES]; /* this spot and the next may swap; kept only at rest */
} ggi_match3_masks;

/* Each brings its half of the masks up to date, on a board whose spots from `changed_end` on are
 * as they were when it last had no line. The first returns a bit for each axis that has a line, and
 * the second whether any swap is legal. */
unsigned ggi_match3_scan_lines(const ggi_match3_grid *grid, int changed_end,
                               ggi_match3_masks *masks);
bool ggi_match3_scan_swaps(const ggi_match3_grid *grid, int changed_end, ggi_match3_masks *masks);

/* The same for the whole board, one spot at a time: the rules as written, for machines without
 * vectors. */
unsigned ggi_match3_scan_lines_plainly(const ggi_match3_grid *grid, ggi_match3_masks *masks);
bool ggi_match3_scan_swaps_plainly(const ggi_match3_grid *grid, ggi_match3_masks *masks);

static inline uint64_t ggi_match3_bit(int spot) {
    return UINT64_C(1) << (spot & 63);
}

#endif
