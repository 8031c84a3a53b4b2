/* Which diagonal slides the flow allows.
 *
 * A slide is a number from 0 to 7: the direction in which the sliding tile would fall, plus 4 if it
 * comes from the second side. Where tiles fall down, the first side is the upper left. A gap
 * prefers the lowest slide. */
#ifndef GGI_MATCH3_SLIDES_H
#define GGI_MATCH3_SLIDES_H

#include "flow.h"

/* From the tile that slides to the gap that takes it. */
static inline int ggi_match3_slide_step(int stride, int slide) {
    int sideways = ggi_match3_step_towards(stride, (slide + 1) % 4);
    return ggi_match3_step_towards(stride, slide % 4) + (slide < 4 ? -sideways : sideways);
}

/* Fills in the slides of a flow that has everything else. */
void ggi_match3_chart_slides(gg_match3 *game);

#endif
