/* Opening cells, and the flood that spreads from every 0 among them. */
#ifndef GGI_MINES_FLOOD_H
#define GGI_MINES_FLOOD_H

#include "state.h"

/* Inside an action: opens those covered cells and floods from them, keeping the position's state
 * and counts right. Of the mines among them, only the first goes off. Returns the
 * beat that follows the flood. */
uint32_t ggi_mines_open_and_flood(gg_mines *game, const uint32_t *cells, uint32_t count);

#endif
