/* Conveyor belts. */
#ifndef GGI_MATCH3_BELTS_H
#define GGI_MATCH3_BELTS_H

#include "state.h"

/* Whether the spot is an open cell on a belt. */
bool ggi_match3_is_carried(const gg_match3 *game, int spot);

/* Where the belt takes what lies on such a spot. It passes over walls and holes. */
int ggi_match3_next_on_belt(const gg_match3 *game, int spot);

/* Moves all that lies above the floor in each cell of a belt to the next. */
void ggi_match3_advance_belts(gg_match3 *game);

#endif
