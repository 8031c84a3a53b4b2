/* The blasts of specials, alone, in chains and in combos. */
#ifndef GGI_MATCH3_SPECIALS_H
#define GGI_MATCH3_SPECIALS_H

#include "sweep.h"

typedef struct ggi_match3_blast {
    uint8_t kind;         /* what it fires as, which with `reach` gives its area */
    int spot;             /* its centre */
    int reach;            /* cells to each side of a stripe's line, or of any other's centre */
    uint8_t color;        /* a colour bomb strikes only this colour; 0 is everything */
    uint32_t tile, other; /* ids, for its event */
} ggi_match3_blast;

/* Starts a group for the blast. What it uses up is removed between these two calls. */
void ggi_match3_blast_begin(ggi_match3_sweep *sweep, const ggi_match3_blast *blast);

/* Strikes its area in reading order, and scores it. */
void ggi_match3_blast_finish(ggi_match3_sweep *sweep, const ggi_match3_blast *blast);

/* Fires the queued specials and those that they strike, each link of a chain a beat later. */
void ggi_match3_fire_queue(ggi_match3_sweep *sweep);

/* Among the tiles not yet struck; the lowest on a tie. */
uint8_t ggi_match3_commonest_color(const ggi_match3_sweep *sweep);

#endif
