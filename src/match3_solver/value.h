/* How good a match-3 position looks without playing on. */
#ifndef GGI_MATCH3_SOLVER_VALUE_H
#define GGI_MATCH3_SOLVER_VALUE_H

#include "appraiser.h"

/* Makes ready to appraise what can follow from the game. Returns its work, in cells visited. */
int ggi_match3_appraiser_begin(ggi_match3_appraiser *appraiser, const gg_match3 *game,
                               bool minds_the_limit);

/* Whether the game is won, or will be once its cascade and its finale have been played. */
bool ggi_match3_is_as_good_as_won(const gg_match3 *game);

/* The score and the specials at hand, less the cost of what is still to do and to fear. */
int64_t ggi_match3_appraise(const ggi_match3_appraiser *appraiser, const gg_match3 *game);

#endif
