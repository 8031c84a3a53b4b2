#include "score.h"

int64_t ggi_match3_tile_price(const gg_match3 *game, int64_t count) {
    int64_t tier = (count < 3 ? 3 : count > 7 ? 7 : count) - 3;
    int64_t percent = 100 + (int64_t)game->rules.cascade_percent * game->position.steps;
    return game->rules.tile_points[tier] * percent / 100;
}

/* The price may hang on the whole step, so until that ends a SCORE holds a count of tiles. */
void ggi_match3_score_group(ggi_match3_sweep *sweep, int spot) {
    gg_match3 *game = sweep->game;
    int32_t tiles = sweep->group_tiles;
    sweep->group_tiles = 0;
    sweep->step_tiles += tiles;
    sweep->group_points += tiles * ggi_match3_tile_price(game, tiles);
    if (game->core.animated && tiles) {
        gg_event score = ggi_match3_event(game, GG_EVENT_SCORE, sweep->cue, spot);
        score.value = tiles;
        ggi_emit(&game->core, score);
    }
}

static void price_events(const ggi_match3_sweep *sweep) {
    const gg_match3 *game = sweep->game;
    gg_event *events = (gg_event *)game->core.events.data;
    bool by_group = game->rules.scoring == GG_MATCH3_BY_GROUP;
    int64_t shown = game->position.score;
    for (size_t i = sweep->events_before; i < ggi_event_count(&game->core); i++) {
        if (events[i].type != GG_EVENT_SCORE)
            continue;
        int64_t tiles = events[i].value;
        int64_t points = tiles * ggi_match3_tile_price(game, by_group ? tiles : sweep->step_tiles);
        events[i].value = ggi_add_saturating(shown, points) - shown;
        shown += events[i].value;
    }
}

void ggi_match3_score_sweep(ggi_match3_sweep *sweep) {
    gg_match3 *game = sweep->game;
    int64_t points = game->rules.scoring == GG_MATCH3_BY_GROUP
                         ? sweep->group_points
                         : sweep->step_tiles * ggi_match3_tile_price(game, sweep->step_tiles);
    ggi_match3_count_work(game, 10 * sweep->step_tiles);
    price_events(sweep);
    game->position.score = ggi_add_saturating(game->position.score, points);
}
