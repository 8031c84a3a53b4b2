/* Where a game stands after a change. */
#ifndef GGI_MATCH3_JUDGE_H
#define GGI_MATCH3_JUDGE_H

#include "outcome.h"

/* Finds the matches and sets the phase. A board at rest goes on to the next stage of its move that
 * has work; after the last, the legal swaps are found. */
void ggi_match3_judge(gg_match3 *game);

/* Ends the game in that state, whatever its goals say. A win may still have a finale to play. */
void ggi_match3_decide(gg_match3 *game, int32_t state);

#endif
