/* Most steps clear one line of three plain tiles and nothing else. Headless, that needs no groups,
 * no strikes and no search for gaps. */
#ifndef GGI_MATCH3_FAST_TRIPLE_H
#define GGI_MATCH3_FAST_TRIPLE_H

#include "state.h"

/* The fast twin of a step's clearing and falling, for the commonest step; for any other it does
 * nothing, and returns false. No swap may be due. */
bool ggi_match3_step_lone_triple(gg_match3 *game);

#endif
