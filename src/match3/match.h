/* Clearing the groups that match, and the specials that they make. */
#ifndef GGI_MATCH3_MATCH_H
#define GGI_MATCH3_MATCH_H

#include "sweep.h"

/* Clears every group that ggi_match3_judge has found, in reading order. */
void ggi_match3_clear_matches(ggi_match3_sweep *sweep);

#endif
