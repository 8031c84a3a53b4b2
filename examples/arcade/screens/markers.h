/* What is drawn over the board for the player: the cursor, the tile picked up, and the hint. */
#ifndef ARCADE_MARKERS_H
#define ARCADE_MARKERS_H

#include "hand.h"

void draw_markers(struct canvas *canvas, const struct table *table, const struct hand *hand);

#endif
