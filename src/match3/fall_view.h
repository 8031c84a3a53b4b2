/* The events of a straight fall. In a straight lane a tile makes one move. In a lane that turns or
 * has a portal, the tiles go one cell in each beat, so that they keep their order on the way. */
#ifndef GGI_MATCH3_FALL_VIEW_H
#define GGI_MATCH3_FALL_VIEW_H

#include "state.h"

/* Start it with the game and the first beat, and the rest zero. */
typedef struct ggi_match3_fall_view {
    gg_match3 *game;
    uint32_t beat;
    int travellers;
    int last_source, queued; /* the source of the last new tile, and how many it has just given */
} ggi_match3_fall_view;

/* Call these two once the tile is on `end`. */
void ggi_match3_show_fall(ggi_match3_fall_view *view, int from, int end);
void ggi_match3_show_entry(ggi_match3_fall_view *view, int source, int end);

/* Ends the phase with the events of the bent lanes. */
void ggi_match3_show_journeys(ggi_match3_fall_view *view);

#endif
