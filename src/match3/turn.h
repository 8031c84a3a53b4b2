/* The triggers at the end of a move: `unhurt`, and then `turn`. */
#ifndef GGI_MATCH3_TURN_H
#define GGI_MATCH3_TURN_H

#include "sweep.h"

/* Whether a piece on the board may have one to fire in this move. */
bool ggi_match3_has_turn_triggers(const gg_match3 *game);

void ggi_match3_fire_turn_triggers(ggi_match3_sweep *sweep);

#endif
