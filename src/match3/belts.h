/* Conveyor belts. */
#ifndef GGI_MATCH3_BELTS_H
#define GGI_MATCH3_BELTS_H

#include "state.h"

/* Moves all that lies above the floor in each cell of a belt to the next. */
void ggi_match3_advance_belts(gg_match3 *game);

#endif
