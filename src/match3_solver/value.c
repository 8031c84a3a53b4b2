#include "value.h"

#include "../match3/goals.h"

/* The cost of what is still to do. */
enum {
    TILE = 100,              /* a tile's points; a tile of one colour is this for each colour */
    LAYER = 300,             /* of jelly or crate, when that is a goal */
    EACH_MISSING_LINE = 200, /* on top, for a layer that is harder to reach */
    HINDRANCE = 150,         /* any layer of crate or lock */
    INGREDIENT = 1000,
    INGREDIENT_ROW = 800
};

/* A special is worth less kept than well used, or it would be hoarded. */
enum { STRIPE = 700, WRAPPED = 1000, BOMB = 2500, COMBO = 400, MOVES_TO_USE_SPECIALS = 8 };

/* A win is worth less for each move that it takes. */
enum { WIN = 20000, MOVE = 1000 };

static bool is_open(const gg_match3 *game, int x, int y) {
    return ggi_on_board(&game->core, x, y) &&
           ggi_match3_board(game).terrain[ggi_match3_spot(game, x, y)] == GG_MATCH3_OPEN;
}

/* Of the six lines of three through a cell, those that the board's shape rules out. */
static int count_missing_lines(const gg_match3 *game, int x, int y) {
    int missing = 0;
    for (int from = -2; from <= 0; from++) {
        bool across = true;
        bool down = true;
        for (int i = from; i < from + 3; i++) {
            across = across && is_open(game, x + i, y);
            down = down && is_open(game, x, y + i);
        }
        missing += !across + !down;
    }
    return missing;
}

static void price_column(ggi_match3_appraiser *appraiser, const gg_match3 *game, int x) {
    int rows_below = 0;
    for (int y = game->core.height - 1; y >= 0; y--) {
        int spot = ggi_match3_spot(game, x, y);
        appraiser->layer_cost[spot] =
            (int16_t)(LAYER + EACH_MISSING_LINE * count_missing_lines(game, x, y));
        appraiser->ingredient_cost[spot] = (int16_t)(INGREDIENT + INGREDIENT_ROW * rows_below);
        rows_below += is_open(game, x, y);
    }
}

void ggi_match3_appraiser_begin(ggi_match3_appraiser *appraiser, const gg_match3 *game) {
    const gg_match3_rules *rules = &game->rules;
    appraiser->first_score = game->position.score;
    appraiser->first_move = game->position.moves_made;
    appraiser->points_that_count =
        game->level.goal_count ? rules->goal_score - game->position.score : INT64_MAX;
    appraiser->tile_price = rules->tile_points[2] > 0 ? rules->tile_points[2] : 1;
    for (int x = 0; x < game->core.width; x++)
        price_column(appraiser, game, x);
}

/* Points beyond the goal only break ties. */
static int64_t appraise_score(const ggi_match3_appraiser *appraiser, const gg_match3 *game) {
    int64_t points = game->position.score - appraiser->first_score;
    int64_t counted = points < appraiser->points_that_count ? points : appraiser->points_that_count;
    return ((counted > 0 ? counted * TILE : 0) + points) / appraiser->tile_price;
}

static int64_t weigh_layers(const ggi_match3_appraiser *appraiser, const uint8_t *layers,
                            int spots) {
    int64_t cost = 0;
    for (int spot = 0; spot < spots; spot++)
        cost += layers[spot] * appraiser->layer_cost[spot];
    return cost;
}

static int64_t work_left(const ggi_match3_appraiser *appraiser, const gg_match3 *game) {
    const ggi_match3_position *position = &game->position;
    ggi_match3_grid board = ggi_match3_board(game);
    int64_t cost = (int64_t)HINDRANCE * position->crates_left;
    for (int spot = 0; spot < board.spots; spot++)
        cost += HINDRANCE * board.lock[spot];
    bool wants_ingredients = false;
    for (int goal = 0; goal < game->level.goal_count; goal++) {
        int kind = game->level.goals[goal].kind;
        wants_ingredients |= kind == GG_MATCH3_GOAL_INGREDIENTS && position->goals_left[goal];
        if (kind == GG_MATCH3_GOAL_COLOR)
            cost += (int64_t)TILE * game->rules.colors * position->goals_left[goal];
    }
    if (game->rules.goal_jelly)
        cost += weigh_layers(appraiser, board.jelly, board.spots);
    if (game->rules.goal_crates)
        cost += weigh_layers(appraiser, board.crate, board.spots);
    for (int spot = 0; wants_ingredients && spot < board.spots; spot++)
        if (board.kind[spot] == GG_MATCH3_INGREDIENT)
            cost += appraiser->ingredient_cost[spot];
    return cost;
}

int64_t ggi_match3_appraise_progress(const ggi_match3_appraiser *appraiser, const gg_match3 *game) {
    int64_t value = appraise_score(appraiser, game);
    if (ggi_match3_goals_are_met(game))
        return value + WIN - MOVE * (game->position.moves_made - appraiser->first_move);
    return value - work_left(appraiser, game);
}

static int promise_at(const ggi_match3_grid *board, int spot) {
    uint8_t kind = board->kind[spot];
    if (!ggi_match3_is_special(kind))
        return 0;
    bool pairs = ggi_match3_is_special(board->kind[spot + 1]) ||
                 ggi_match3_is_special(board->kind[spot + board->stride]);
    int alone = kind == GG_MATCH3_COLOR_BOMB ? BOMB : ggi_match3_is_stripe(kind) ? STRIPE : WRAPPED;
    return pairs ? alone + COMBO : alone;
}

int64_t ggi_match3_appraise_promise(const gg_match3 *game) {
    if (ggi_match3_goals_are_met(game))
        return 0;
    ggi_match3_grid board = ggi_match3_board(game);
    int64_t promise = 0;
    for (int spot = 0; spot < board.spots; spot++)
        promise += promise_at(&board, spot);
    promise = promise < WIN / 2 ? promise : WIN / 2; /* it never outweighs winning */
    int64_t moves = game->position.moves_left;
    if (moves >= 0 && moves < MOVES_TO_USE_SPECIALS)
        return promise * moves / MOVES_TO_USE_SPECIALS;
    return promise;
}
