/* A straight fall without a branch for each cell. */
#ifndef GGI_MATCH3_FAST_FALL_H
#define GGI_MATCH3_FAST_FALL_H

#include "state.h"

/* The fast twin of a straight fall, for a headless game's column with nothing in its way and no
 * gap below the spot `foot`. */
void ggi_match3_drop_clear_column(gg_match3 *game, int foot);

#endif
