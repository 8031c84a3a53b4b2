/* Gravity and the refill. */
#ifndef GGI_MATCH3_FALL_H
#define GGI_MATCH3_FALL_H

#include "state.h"

/* Lets tiles fall, slide and enter until none can. */
void ggi_match3_fall(gg_match3 *game);

/* Finds out whether a tile can fall, after a change that lets none fall yet. */
void ggi_match3_recheck_falling(gg_match3 *game);

#endif
