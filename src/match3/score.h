/* Points for the tiles and pieces of a sweep. */
#ifndef GGI_MATCH3_SCORE_H
#define GGI_MATCH3_SCORE_H

#include "sweep.h"

/* The points for each tile in this step, when `count` picks the tier. */
static inline int64_t ggi_match3_tile_price(const gg_match3 *game, int64_t count) {
    int64_t tier = (count < 3 ? 3 : count > 7 ? 7 : count) - 3;
    int64_t percent = 100 + (int64_t)game->rules.cascade_percent * game->position.steps;
    return game->rules.tile_points[tier] * percent / 100;
}

/* Ends a match, a blast or a trigger, whose points show near the spot. */
void ggi_match3_score_group(ggi_match3_sweep *sweep, int spot);

/* Ends the sweep, and adds its points to the score. */
void ggi_match3_score_sweep(ggi_match3_sweep *sweep);

#endif
