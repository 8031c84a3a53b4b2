/* Points for the tiles of a sweep. */
#ifndef GGI_MATCH3_SCORE_H
#define GGI_MATCH3_SCORE_H

#include "sweep.h"

/* Ends a match or a blast, whose points show near the spot. */
void ggi_match3_score_group(ggi_match3_sweep *sweep, int spot);

/* Ends the sweep: adds its points to the score, and counts it as a step of the cascade. */
void ggi_match3_score_sweep(ggi_match3_sweep *sweep);

#endif
