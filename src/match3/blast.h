/* A blast: the area that it covers, and striking that area. */
#ifndef GGI_MATCH3_BLAST_H
#define GGI_MATCH3_BLAST_H

#include "sweep.h"

/* A rectangle of cells, with its edges included. */
typedef struct ggi_match3_area {
    int left, top, right, bottom;
} ggi_match3_area;

/* The cells of a piece whose top left is the spot. With no piece, that cell alone. */
ggi_match3_area ggi_match3_area_of(const gg_match3 *game, int spot, int piece);

/* Grows an area by that many cells on each side, as far as the board goes. */
ggi_match3_area ggi_match3_widen(const gg_match3 *game, ggi_match3_area area, int across, int down);

typedef struct ggi_match3_blast {
    uint8_t kind; /* what it fires as; GG_MATCH3_EMPTY if no special makes it */
    int spot;     /* where it starts */
    ggi_match3_area area;
    uint8_t color;        /* a colour bomb strikes only this colour; 0 is everything */
    uint8_t spreading;    /* a floor that it has brought along, or 0 */
    uint32_t tile, other; /* ids, for its event */
} ggi_match3_blast;

/* The blast of a special that fires alone on that spot. A bomb's is of the commonest colour. */
ggi_match3_blast ggi_match3_blast_of(const ggi_match3_sweep *sweep, uint8_t kind, int spot);

/* Starts a group for the blast. What it uses up is removed between these two calls. */
void ggi_match3_blast_begin(ggi_match3_sweep *sweep, const ggi_match3_blast *blast);

/* Strikes its area in reading order, and scores it. */
void ggi_match3_blast_finish(ggi_match3_sweep *sweep, const ggi_match3_blast *blast);

/* Both, for a blast that uses nothing up. */
void ggi_match3_detonate(ggi_match3_sweep *sweep, const ggi_match3_blast *blast);

/* Among the tiles that can match and are not yet struck; the lowest on a tie. */
uint8_t ggi_match3_commonest_color(const ggi_match3_sweep *sweep);

#endif
