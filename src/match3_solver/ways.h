/* The best way from each cell to an exit, by falls, portals, slides, belts and swaps. */
#ifndef GGI_MATCH3_SOLVER_WAYS_H
#define GGI_MATCH3_SOLVER_WAYS_H

#include "appraiser.h"

/* Fills in the maps `distance` and `onward`, from `hardness` and `is_fed`. Returns how many cells
 * it has visited. */
int ggi_match3_map_ways(ggi_match3_appraiser *appraiser, const gg_match3 *game);

#endif
