#include "value.h"

#include "../match3/goals.h"
#include "../match3/outcome.h"
#include "maps.h"
#include "prices.h"
#include "stock.h"

#include <gridgames/match3_solver.h>

enum {
    SCORED_TILE = 100,
    GOAL_TILE = 120,      /* a tile of one colour is this for each colour that is dealt */
    MISSING_LAYER = 1300, /* of a piece that a goal counts, and that is still to come */
    MISSING_DELIVERY = 1700,
    ANY_GROWER = 160, /* percent of its growth */
    GROWTH_DUE = 120,
    GAINED_MOVE = 750,
    MOVES_TO_USE_SPECIALS = 8,
    MOST_PROMISE = 6500
};

/* A win is worth less for each move that it takes. */
enum { WIN = 20000, MOVE = 1000, DEFEAT = 50000 };

/* More points than this count no further, so that sums of values cannot overflow. */
#define MOST_POINTS_WEIGHED INT64_C(1000000000000)

int ggi_match3_appraiser_begin(ggi_match3_appraiser *appraiser, const gg_match3 *game,
                               bool minds_the_limit) {
    appraiser->first = game->position;
    appraiser->minds_the_limit = minds_the_limit;
    appraiser->has_only_points_to_win = !game->level.goal_count || ggi_match3_goals_are_met(game);
    ggi_match3_set_prices(&appraiser->prices, game);
    return ggi_match3_draw_maps(appraiser, game);
}

bool ggi_match3_is_as_good_as_won(const gg_match3 *game) {
    return (!game->rules.play_on || game->position.moves_left == 0) &&
           ggi_match3_goals_are_met(game);
}

static int64_t least_of(int64_t one, int64_t other) {
    return one < other ? one : other;
}

/* Points beyond the goal only break ties, unless there is nothing else to play for. */
static int64_t appraise_score(const ggi_match3_appraiser *appraiser, const gg_match3 *game) {
    const gg_match3_rules *rules = &game->rules;
    int64_t points = least_of(game->position.score - appraiser->first.score, MOST_POINTS_WEIGHED);
    int64_t needed = rules->goal_score - appraiser->first.score;
    int64_t counted = needed > 0                          ? least_of(points, needed)
                      : appraiser->has_only_points_to_win ? points
                                                          : 0;
    return (counted * SCORED_TILE + points) / (rules->tile_points[2] ? rules->tile_points[2] : 1);
}

static bool can_come(const ggi_match3_prices *prices, const gg_match3 *game, int number) {
    return ggi_match3_is_among(prices->offered, number) ||
           prices->of[number].makers & game->position.present;
}

/* The cost of a piece, or with `by_layer` of a layer, that is not yet on the board. It is more than
 * that of one that is, so that its coming is welcome. */
static int64_t cost_of_missing(const ggi_match3_appraiser *appraiser, const gg_match3 *game,
                               int number, bool by_layer) {
    const ggi_match3_piece *piece = ggi_match3_piece_of(game, number);
    if (piece->properties & GG_MATCH3_DELIVERED)
        return MISSING_DELIVERY + appraiser->maps.longest_distance;
    return MISSING_LAYER * (by_layer || piece->properties & GG_MATCH3_COLORED ? 1 : piece->count);
}

/* A goal that needs only some of the pieces takes the easiest, and then average ones. */
static int64_t cost_of_counted(const ggi_match3_appraiser *appraiser, const gg_match3 *game,
                               const ggi_match3_holding *holding, ggi_match3_aim aim,
                               int64_t left) {
    bool by_layer = aim.kind == GG_MATCH3_GOAL_LAYERS;
    int cells = ggi_match3_cells_of_piece(game, aim.subject);
    int64_t held = by_layer ? holding->layers / cells : game->position.on_board[aim.subject];
    int64_t work = holding->work / cells;
    if (held <= left)
        return work + (left - held) * cost_of_missing(appraiser, game, aim.subject, by_layer);
    if (by_layer)
        return work * left / held;
    return holding->least_work + (work - holding->least_work) * (left - 1) / (held - 1);
}

static int64_t cost_of_piece_goal(const ggi_match3_appraiser *appraiser, const gg_match3 *game,
                                  const ggi_match3_stock *stock, ggi_match3_aim aim, int64_t left) {
    const ggi_match3_prices *prices = &appraiser->prices;
    const ggi_match3_holding *holding = &stock->of[aim.subject];
    bool is_delivered = ggi_match3_is_among(game->level.summary.delivered, aim.subject);
    int64_t effort = is_delivered ? 100 : prices->of[aim.subject].effort;
    if (!ggi_match3_counts_down(aim.kind))
        return holding->work / ggi_match3_cells_of_piece(game, aim.subject) * effort / 100;
    bool has_died_out = !holding->layers && !can_come(prices, game, aim.subject);
    return cost_of_counted(appraiser, game, holding, aim, left) * effort / 100 +
           (has_died_out ? DEFEAT : 0);
}

static int64_t cost_of_goal(const ggi_match3_appraiser *appraiser, const gg_match3 *game,
                            const ggi_match3_stock *stock, int goal) {
    ggi_match3_aim aim = game->level.goals[goal];
    int64_t left = ggi_match3_goal_left(game, &game->position, goal);
    if (left <= 0)
        return 0;
    switch (aim.kind) {
    case GG_MATCH3_GOAL_SCORE:
        return 0;
    case GG_MATCH3_GOAL_COLOR:
        return left * GOAL_TILE * game->level.summary.palette_size;
    case GG_MATCH3_GOAL_FIRED:
        return ggi_match3_cost_of_firing(game, &stock->arsenal, aim, left);
    case GG_MATCH3_GOAL_FILL:
        return appraiser->maps.total_hardness - stock->laid;
    default:
        return cost_of_piece_goal(appraiser, game, stock, aim, left);
    }
}

/* Whether the move in flight will end with the piece acting, for lack of a hit. */
static bool is_about_to_grow(const gg_match3 *game, int number) {
    const ggi_match3_position *position = &game->position;
    return position->stage != GGI_MATCH3_NO_STAGE &&
           ggi_match3_is_among(game->level.summary.minding_hurts & ~position->hurt, number) &&
           position->moves_made % ggi_match3_piece_of(game, number)->every == 0;
}

/* What the pieces of one name cost, whether or not a goal wants them. */
static int64_t cost_of_nuisance(const ggi_match3_appraiser *appraiser, const gg_match3 *game,
                                const ggi_match3_holding *holding, int number) {
    const ggi_match3_price *price = &appraiser->prices.of[number];
    int64_t cost =
        holding->obstruction * price->hindrance / 100 + (int64_t)holding->layers * price->layer;
    return cost / ggi_match3_cells_of_piece(game, number) +
           price->growth * (ANY_GROWER + (is_about_to_grow(game, number) ? GROWTH_DUE : 0)) / 100;
}

/* A game that plays on with its goals met has no use for more time in which to lose. */
static int64_t worth_of_extensions(const ggi_match3_appraiser *appraiser, const gg_match3 *game) {
    if (appraiser->has_only_points_to_win && game->level.goal_count)
        return 0;
    const ggi_match3_position *first = &appraiser->first;
    const ggi_match3_position *now = &game->position;
    int64_t moves = first->moves_left < 0 ? 0
                                          : (now->moves_left - first->moves_left) +
                                                (now->moves_made - first->moves_made);
    int64_t ms = now->time_granted - first->time_granted;
    return GAINED_MOVE * least_of(moves, 10) +
           GAINED_MOVE * least_of(ms, 10 * GG_MATCH3_PLAYTEST_MOVE_MS) / GG_MATCH3_PLAYTEST_MOVE_MS;
}

/* Specials are no use without the moves to fire them. */
static int64_t worth_of_specials(const ggi_match3_appraiser *appraiser, const gg_match3 *game,
                                 const ggi_match3_arsenal *arsenal) {
    int64_t promise = least_of(ggi_match3_appraise_promise(appraiser, game, arsenal), MOST_PROMISE);
    int64_t moves = game->position.moves_left;
    if (appraiser->minds_the_limit && moves >= 0 && moves < MOVES_TO_USE_SPECIALS)
        return promise * moves / MOVES_TO_USE_SPECIALS;
    return promise;
}

/* On the last move, this is no worse than any other way not to win. */
static bool is_defeated(const gg_match3 *game) {
    const ggi_match3_position *position = &game->position;
    return position->moves_left != 0 &&
           (position->is_doomed || position->phase == GGI_MATCH3_STUCK ||
            position->phase == GGI_MATCH3_DECIDED);
}

int64_t ggi_match3_appraise(const ggi_match3_appraiser *appraiser, const gg_match3 *game) {
    const ggi_match3_position *position = &game->position;
    int64_t value = appraise_score(appraiser, game);
    if (ggi_match3_is_as_good_as_won(game))
        return value + WIN + MOST_PROMISE -
               MOVE * (position->moves_made - appraiser->first.moves_made);
    ggi_match3_stock stock;
    ggi_match3_take_stock(&stock, appraiser, game);
    for (int goal = 0; goal < game->level.goal_count; goal++)
        value -= cost_of_goal(appraiser, game, &stock, goal);
    for (ggi_match3_piece_set left = position->present; left; left &= left - 1)
        value -= cost_of_nuisance(appraiser, game, &stock.of[ggi_lowest_bit(left)],
                                  ggi_lowest_bit(left));
    return value + worth_of_extensions(appraiser, game) +
           worth_of_specials(appraiser, game, &stock.arsenal) - stock.danger -
           (is_defeated(game) ? DEFEAT : 0);
}
