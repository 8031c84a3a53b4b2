/* Which part of a cell a hit would hurt. */
#ifndef GGI_MATCH3_HURTS_H
#define GGI_MATCH3_HURTS_H

#include "sweep.h"

/* The slot whose piece or tile takes the hit, or GGI_MATCH3_NOWHERE if it hurts nothing. */
int ggi_match3_slot_hurt_by(const gg_match3 *game, const ggi_match3_grid *board, int spot,
                            ggi_match3_hit hit);

/* Whether a floor is hurt when that hit clears the tile on it. */
bool ggi_match3_hurts_floor(const ggi_match3_piece *floor, ggi_match3_hit hit);

#endif
