#include "view_progress.h"

#include "goals.h"
#include "outcome.h"

static void show_goal(gg_match3 *game, uint32_t beat, int number, int64_t left) {
    gg_match3_goal goal = ggi_match3_name_goal(game, number);
    int16_t subject = (int16_t)(goal.color ? goal.color : goal.special);
    ggi_emit(&game->core, (gg_event){.type = GG_EVENT_GOAL,
                                     .kind = (uint16_t)goal.kind,
                                     .beat = beat,
                                     .other = (uint32_t)number,
                                     .x = subject,
                                     .y = goal.partner,
                                     .from_x = subject,
                                     .from_y = goal.partner,
                                     .value = left,
                                     .piece = (uint32_t)goal.piece});
}

/* A counter that the game lacks is -1, as is every counter of a new view. */
static int64_t counter_of(const gg_match3 *game, const ggi_match3_position *position, int kind) {
    if (!position)
        return -1;
    if (kind == GG_COUNTER_STARS)
        return game->rules.stars[0] ? ggi_match3_stars_for(&game->rules, position->score) : -1;
    return kind == GG_COUNTER_MOVES_LEFT ? position->moves_left
                                         : ggi_match3_time_left(game, position);
}

static void show_counter(gg_match3 *game, uint32_t beat, int kind, int64_t shown) {
    int64_t value = counter_of(game, &game->position, kind);
    if (value != shown)
        ggi_emit(&game->core, (gg_event){.type = GG_EVENT_COUNTER,
                                         .kind = (uint16_t)kind,
                                         .beat = beat,
                                         .value = value});
}

/* They share the beat of the last event, so that a view does not wait a beat for them. */
void ggi_match3_show_progress(gg_match3 *game, const ggi_match3_position *shown) {
    const ggi_match3_position *position = &game->position;
    uint32_t beat = ggi_next_beat(&game->core);
    beat -= beat > 0;
    for (int goal = 0; goal < game->level.goal_count; goal++) {
        int64_t left = ggi_match3_goal_left(game, position, goal);
        if (!shown || left != ggi_match3_goal_left(game, shown, goal))
            show_goal(game, beat, goal, left);
    }
    for (int kind = GG_COUNTER_MOVES_LEFT; kind <= GG_COUNTER_STARS; kind++)
        show_counter(game, beat, kind, counter_of(game, shown, kind));
    if (position->stage == GGI_MATCH3_FINALE && position->phase != GGI_MATCH3_WON &&
        (!shown || shown->stage != GGI_MATCH3_FINALE))
        ggi_emit(&game->core, (gg_event){.type = GG_EVENT_FINALE, .beat = beat});
    ggi_emit_state(&game->core, beat, shown ? ggi_match3_state(game, shown) : GG_STATE_PLAYING,
                   ggi_match3_state(game, position));
}

void ggi_match3_show_tick(gg_match3 *game, int64_t time_left, int32_t state) {
    show_counter(game, 0, GG_COUNTER_TIME_LEFT_MS, time_left);
    ggi_emit_state(&game->core, 0, state, ggi_match3_state(game, &game->position));
}
