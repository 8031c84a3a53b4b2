/* Rearranging the tiles that a board has. */
#ifndef GGI_MATCH3_SHUFFLE_H
#define GGI_MATCH3_SHUFFLE_H

#include "state.h"

/* Shuffles, or failing that recolours, with events. If both fail, the board is as it was. */
bool ggi_match3_shuffle(gg_match3 *game);

#endif
