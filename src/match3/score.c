#include "score.h"

/* The price of a tile may hang on the whole step. Until that ends, a SCORE holds only the points
 * for pieces, and keeps the count of tiles in `other`. */
void ggi_match3_score_group(ggi_match3_sweep *sweep, int spot) {
    gg_match3 *game = sweep->game;
    int32_t tiles = sweep->group_tiles;
    if (game->core.animated && (tiles || sweep->group_piece_points)) {
        gg_event score = ggi_match3_event(game, GG_EVENT_SCORE, sweep->cue, spot);
        score.value = sweep->group_piece_points;
        score.other = (uint32_t)tiles;
        ggi_emit(&game->core, score);
    }
    sweep->step_tiles += tiles;
    sweep->step_piece_points += sweep->group_piece_points;
    sweep->points_by_group += tiles * ggi_match3_tile_price(game, tiles);
    sweep->group_tiles = 0;
    sweep->group_piece_points = 0;
}

static void price_events(const ggi_match3_sweep *sweep) {
    const gg_match3 *game = sweep->game;
    gg_event *events = (gg_event *)game->core.events.data;
    bool by_group = game->rules.scoring == GG_MATCH3_BY_GROUP;
    int64_t shown = game->position.score;
    for (size_t i = sweep->events_before; i < ggi_event_count(&game->core); i++) {
        if (events[i].type != GG_EVENT_SCORE)
            continue;
        int64_t tiles = events[i].other;
        int64_t points = events[i].value +
                         tiles * ggi_match3_tile_price(game, by_group ? tiles : sweep->step_tiles);
        events[i].other = 0;
        events[i].value = ggi_add_saturating(shown, points) - shown;
        shown += events[i].value;
    }
}

void ggi_match3_score_sweep(ggi_match3_sweep *sweep) {
    gg_match3 *game = sweep->game;
    int64_t points = game->rules.scoring == GG_MATCH3_BY_GROUP
                         ? sweep->points_by_group
                         : sweep->step_tiles * ggi_match3_tile_price(game, sweep->step_tiles);
    ggi_match3_count_work(game, 10 * sweep->step_tiles);
    price_events(sweep);
    game->position.score =
        ggi_add_saturating(game->position.score, points + sweep->step_piece_points);
}
