/* What a list of actions needs to know of the boosters. */
#ifndef GGI_MATCH3_BOOSTERS_H
#define GGI_MATCH3_BOOSTERS_H

#include "state.h"

/* Whether gg_match3_hit would now be accepted on a cell that has something to strike. */
bool ggi_match3_takes_a_hit(const gg_match3 *game);

#endif
