/* A special that fires alone. */
#ifndef GGI_MATCH3_SPECIALS_H
#define GGI_MATCH3_SPECIALS_H

#include "sweep.h"

/* It must have been queued. */
void ggi_match3_fire_special(ggi_match3_sweep *sweep, int spot);

/* Counts the special on the spot for the goals. An armed tile was counted at its first blast. */
void ggi_match3_count_firing(ggi_match3_sweep *sweep, int spot);

/* Gives the cell a special, of that colour if its kind has one. It keeps the cell's tile id. */
void ggi_match3_transform(ggi_match3_sweep *sweep, int spot, uint8_t kind, uint8_t color);

#endif
