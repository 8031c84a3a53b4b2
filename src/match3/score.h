/* Points for the tiles of a sweep. */
#ifndef GGI_MATCH3_SCORE_H
#define GGI_MATCH3_SCORE_H

#include "sweep.h"

/* The points for each tile in this step, when `count` picks the tier. */
int64_t ggi_match3_tile_price(const gg_match3 *game, int64_t count);

/* Ends a match or a blast, whose points show near the spot. */
void ggi_match3_score_group(ggi_match3_sweep *sweep, int spot);

/* Ends the sweep, and adds its points to the score. */
void ggi_match3_score_sweep(ggi_match3_sweep *sweep);

#endif
