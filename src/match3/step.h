/* One step of a game that is resolving. */
#ifndef GGI_MATCH3_STEP_H
#define GGI_MATCH3_STEP_H

#include "sweep.h"

/* `groups` counts those in the list of events. */
void ggi_match3_step(gg_match3 *game, uint32_t *groups);

/* The first half of a cascade's step, up to the fall. The sweep must have just begun. */
void ggi_match3_clear(ggi_match3_sweep *sweep);

#endif
