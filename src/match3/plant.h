/* Making a legal swap on a board that has none. */
#ifndef GGI_MATCH3_PLANT_H
#define GGI_MATCH3_PLANT_H

#include "hand.h"

/* On a board with no line: if it has no legal swap, makes one by changing up to three tiles of the
 * hand. Returns whether it now has one. */
bool ggi_match3_plant_swap(const ggi_match3_hand *hand, int attempt);

#endif
