/* What a match or a blast does to one cell. */
#ifndef GGI_MATCH3_STRIKE_H
#define GGI_MATCH3_STRIKE_H

#include "sweep.h"

/* Deals the hit in hand to a cell. One that has been hurt takes no more in this sweep. */
void ggi_match3_strike(ggi_match3_sweep *sweep, int spot);

/* Takes a layer from the piece in a slot, whatever hurts it. */
void ggi_match3_hurt(ggi_match3_sweep *sweep, int spot, int slot);

/* The same for hit:NAME, which reaches under a cover. A piece that breaks there breaks that too. */
void ggi_match3_hurt_by_name(ggi_match3_sweep *sweep, int spot, int slot);

/* Breaks a tile that is a piece, whatever its count. The floor is left alone. */
void ggi_match3_break_tile(ggi_match3_sweep *sweep, int spot);

/* What happens under a tile that is cleared, fires or becomes a special. */
void ggi_match3_hit_floor(ggi_match3_sweep *sweep, int spot);

/* Counts a tile for the score and its colour's goal, and hits its floor. */
void ggi_match3_credit(ggi_match3_sweep *sweep, int spot);

#endif
