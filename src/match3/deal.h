/* Arranging tiles with no line and a legal swap. Every draw here is frozen: docs/match3-draws.md
 * specifies them, and seeded games depend on them. */
#ifndef GGI_MATCH3_DEAL_H
#define GGI_MATCH3_DEAL_H

#include "state.h"

/* Gives a colour to each tile that lacks its own. */
void ggi_match3_deal(gg_match3 *game);

/* Deals the colours of the loose tiles anew, with events. Fails if that gives no legal swap. */
bool ggi_match3_recolor_loose(gg_match3 *game);

/* Deals the colours of all tiles anew, and makes the armed ones plain. It leaves no line. */
void ggi_match3_recolor_all(gg_match3 *game);

#endif
