/* Lines, the groups that they form, and the specials that groups make. */
#ifndef GGI_MATCH3_MATCH_H
#define GGI_MATCH3_MATCH_H

#include "sweep.h"

/* Clears every line that ggi_match3_judge has found, group by group in reading order. */
void ggi_match3_clear_matches(ggi_match3_sweep *sweep);

#endif
