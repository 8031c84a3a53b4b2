/* The state that a player sees, from the phase of the board and the limits. */
#ifndef GGI_MATCH3_OUTCOME_H
#define GGI_MATCH3_OUTCOME_H

#include "goals.h"

/* -1 with no limit. Undoing an extension can leave less granted than was spent. */
static inline int64_t ggi_match3_time_left(const gg_match3 *game,
                                           const ggi_match3_position *position) {
    if (position->time_granted == 0)
        return -1;
    int64_t left = position->time_granted - game->time_spent;
    return left > 0 ? left : 0;
}

static inline bool ggi_match3_has_run_out(const gg_match3 *game,
                                          const ggi_match3_position *position) {
    return position->moves_left == 0 || ggi_match3_time_left(game, position) == 0;
}

static inline int32_t ggi_match3_state(const gg_match3 *game, const ggi_match3_position *position) {
    if (position->phase == GGI_MATCH3_CASCADING)
        return GG_STATE_RESOLVING;
    if (position->phase == GGI_MATCH3_WON)
        return GG_STATE_WON;
    if (position->phase == GGI_MATCH3_STUCK || ggi_match3_has_run_out(game, position))
        return ggi_match3_has_goals(&game->rules) ? GG_STATE_LOST : GG_STATE_OVER;
    return position->phase == GGI_MATCH3_DEAD ? GG_STATE_RESOLVING : GG_STATE_PLAYING;
}

static inline bool ggi_match3_is_in(const gg_match3 *game, int32_t state) {
    return ggi_match3_state(game, &game->position) == state;
}

static inline bool ggi_match3_has_ended(const gg_match3 *game) {
    return !ggi_match3_is_in(game, GG_STATE_PLAYING) && !ggi_match3_is_in(game, GG_STATE_RESOLVING);
}

#endif
