/* The limits, and the state that a player sees. */
#ifndef GGI_MATCH3_OUTCOME_H
#define GGI_MATCH3_OUTCOME_H

#include "state.h"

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

/* Adds to the limits that the game has. One that was about to be judged then plays on. */
static inline void ggi_match3_extend_limits(gg_match3 *game, int64_t moves, int64_t ms) {
    ggi_match3_position *position = &game->position;
    int64_t time_left = ggi_match3_time_left(game, position);
    if (position->moves_left >= 0)
        position->moves_left = ggi_add_saturating(position->moves_left, moves);
    if (time_left >= 0)
        position->time_granted = ggi_add_saturating(game->time_spent + time_left, ms);
    if (!ggi_match3_has_run_out(game, position))
        position->ending_steps = 0;
}

/* How a game ends that is not won. */
static inline uint8_t ggi_match3_failure(const gg_match3 *game) {
    return game->level.goal_count ? GG_STATE_LOST : GG_STATE_OVER;
}

static inline int32_t ggi_match3_state(const gg_match3 *game, const ggi_match3_position *position) {
    switch (position->phase) {
    case GGI_MATCH3_READY:
        return ggi_match3_has_run_out(game, position) ? position->state_at_limit : GG_STATE_PLAYING;
    case GGI_MATCH3_DEAD:
        return ggi_match3_has_run_out(game, position) ? position->state_at_limit
                                                      : GG_STATE_RESOLVING;
    case GGI_MATCH3_STUCK:
        return ggi_match3_failure(game);
    case GGI_MATCH3_WON:
        return GG_STATE_WON;
    case GGI_MATCH3_DECIDED:
        return position->verdict;
    default:
        return GG_STATE_RESOLVING;
    }
}

static inline bool ggi_match3_is_playing(const gg_match3 *game) {
    return game->position.phase == GGI_MATCH3_READY &&
           !ggi_match3_has_run_out(game, &game->position);
}

static inline bool ggi_match3_is_resolving(const gg_match3 *game) {
    return game->position.phase == GGI_MATCH3_CASCADING ||
           ggi_match3_state(game, &game->position) == GG_STATE_RESOLVING;
}

static inline bool ggi_match3_has_ended(const gg_match3 *game) {
    return !ggi_match3_is_playing(game) && !ggi_match3_is_resolving(game);
}

/* Whether the game waits for a move, or for the first step after one. */
static inline bool ggi_match3_is_before_first_step(const gg_match3 *game) {
    const ggi_match3_position *position = &game->position;
    return !ggi_match3_has_ended(game) && !position->steps && !position->has_stepped &&
           !position->ending_steps && !ggi_match3_is_winding_down(game);
}

#endif
