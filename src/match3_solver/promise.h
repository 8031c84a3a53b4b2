/* What the specials on the board are likely to add. */
#ifndef GGI_MATCH3_SOLVER_PROMISE_H
#define GGI_MATCH3_SOLVER_PROMISE_H

#include "appraiser.h"

/* A board with more specials than this needs no more. */
enum { GGI_MATCH3_SPECIALS_WEIGHED = 16 };

typedef struct ggi_match3_arsenal {
    int count;
    int16_t spots[GGI_MATCH3_SPECIALS_WEIGHED];
} ggi_match3_arsenal;

/* Their worth as weapons, alone and in pairs. */
int64_t ggi_match3_appraise_promise(const ggi_match3_appraiser *appraiser, const gg_match3 *game,
                                    const ggi_match3_arsenal *arsenal);

/* The cost of what is left of a goal for firing specials, given those at hand. */
int64_t ggi_match3_cost_of_firing(const gg_match3 *game, const ggi_match3_arsenal *arsenal,
                                  ggi_match3_aim aim, int64_t left);

#endif
