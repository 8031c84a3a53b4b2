/* What a source gives. */
#ifndef GGI_MATCH3_OFFERS_H
#define GGI_MATCH3_OFFERS_H

#include "things.h"

/* Whether the level's own sources are giving their offers. */
static inline bool ggi_match3_makes_offers(const gg_match3 *game) {
    return game->level.source_count && !ggi_match3_is_winding_down(game);
}

/* The next tile of the source on that spot: its first offer that is due, or else a plain one. */
ggi_match3_tile ggi_match3_draw_offer(gg_match3 *game, int spot);

/* Tells the offers that one more move has passed. */
void ggi_match3_age_offers(gg_match3 *game);

#endif
