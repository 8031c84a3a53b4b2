/* Where on the board hits are hard to land, where they are needed, and where obstacles matter. */
#ifndef GGI_MATCH3_SOLVER_MAPS_H
#define GGI_MATCH3_SOLVER_MAPS_H

#include "appraiser.h"

/* The prices must be set. Returns its work, in cells visited. */
int ggi_match3_draw_maps(ggi_match3_appraiser *appraiser, const gg_match3 *game);

#endif
