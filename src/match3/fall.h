/* Gravity and the refill. */
#ifndef GGI_MATCH3_FALL_H
#define GGI_MATCH3_FALL_H

#include "state.h"

/* Lets tiles fall and enter until none can. `columns` has a bit for each column that has changed
 * since the board last stopped falling. */
void ggi_match3_fall(gg_match3 *game, uint32_t columns);

bool ggi_match3_can_fall(const gg_match3 *game);

/* Whether the spot holds an ingredient that is ready to be collected. */
bool ggi_match3_is_delivered(const ggi_match3_grid *board, int spot);

#endif
