/* The last rounds of a game under the rule `finale`: the specials left fire, and after a win the
 * moves left become stripes. */
#ifndef GGI_MATCH3_FINALE_H
#define GGI_MATCH3_FINALE_H

#include "sweep.h"

bool ggi_match3_has_specials_to_fire(const gg_match3 *game);
bool ggi_match3_has_moves_to_fire(const gg_match3 *game);

/* Queues the specials left; or with none, makes and queues stripes for some of the moves left. */
void ggi_match3_begin_last_round(ggi_match3_sweep *sweep);

#endif
