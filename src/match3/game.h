/* Match-3's table of operations. */
#ifndef GGI_MATCH3_GAME_H
#define GGI_MATCH3_GAME_H

#include "state.h"

extern const ggi_ops ggi_match3_ops;

/* A headless clone with a generator of its own, so that the game's next draws stay unseen. */
gg_status ggi_match3_make_trial_copy(const gg_match3 *game, gg_match3 **copy);

#endif
