/* How promising a match-3 position looks without playing on. Values are integers, so that every
 * platform gives the same hints, and a plain tile's worth of progress is about 100. */
#ifndef GGI_MATCH3_SOLVER_VALUE_H
#define GGI_MATCH3_SOLVER_VALUE_H

#include "../match3/state.h"

enum { GGI_MATCH3_MAX_SPOTS = (GGI_MATCH3_MAX_SIDE + 1) * GGI_MATCH3_MAX_SIDE };

/* What holds for every position that follows from one game. */
typedef struct ggi_match3_appraiser {
    int64_t first_score, first_move;
    int64_t points_that_count; /* no more of them than the goal still needs */
    int64_t tile_price;
    int16_t layer_cost[GGI_MATCH3_MAX_SPOTS];      /* of jelly or crate: more where lines are few */
    int16_t ingredient_cost[GGI_MATCH3_MAX_SPOTS]; /* more the further it has to fall */
} ggi_match3_appraiser;

void ggi_match3_appraiser_begin(ggi_match3_appraiser *appraiser, const gg_match3 *game);

/* Progress towards the goals, or the score if there are none. */
int64_t ggi_match3_appraise_progress(const ggi_match3_appraiser *appraiser, const gg_match3 *game);

/* What the specials on the board are likely to add. */
int64_t ggi_match3_appraise_promise(const gg_match3 *game);

#endif
