/* The first phase of falling: tiles follow the flow as far as they can, and new ones enter. */
#ifndef GGI_MATCH3_FALL_STRAIGHT_H
#define GGI_MATCH3_FALL_STRAIGHT_H

#include "state.h"

/* Works on the stirred lanes, and leaves none stirred. */
void ggi_match3_fall_straight(gg_match3 *game);

bool ggi_match3_can_fall_straight(const gg_match3 *game);

#endif
