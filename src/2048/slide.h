/* The one rule of 2048, on a bare array of ranks. */
#ifndef GGI_2048_SLIDE_H
#define GGI_2048_SLIDE_H

#include "ladder.h"

typedef struct ggi_2048_motion {
    uint8_t from, to; /* cells */
    uint8_t merged;   /* the rank that it makes with the tiles at `to`, or 0 */
} ggi_2048_motion;

/* The tiles that a slide moved. Each comes after those that made way for it, and the two
 * that merge into a third follow each other. */
typedef struct ggi_2048_trace {
    size_t count;
    ggi_2048_motion motions[GGI_2048_MAX_CELLS];
} ggi_2048_trace;

/* Slides and merges in place, and returns the points, which stop at INT64_MAX. */
int64_t ggi_2048_slide(const ggi_2048_shape *shape, uint8_t *ranks, int32_t direction,
                       ggi_2048_trace *trace);

/* Bit 1 << direction for each slide that would change the board. */
uint8_t ggi_2048_movable(const ggi_2048_shape *shape, const uint8_t *ranks);

#endif
