#include "promise.h"

/* A special is worth less kept than well used, or it would be hoarded. */
enum {
    KEPT_STRIPE = 230,
    KEPT_WRAPPED = 600,
    KEPT_ARMED = 500,
    KEPT_BOMB = 1000,
    KEPT_SEEKER = 500,
    STRIPE_AIM = 30,    /* the percentage of the need along its line that is added */
    PAIR_TOUCHING = 35, /* the percentage of their worth that two specials gain */
    PAIR_NEAR = 8,
    COVERED_SPECIAL = 45
};

/* The cost of making and firing one for a goal, and percentages of that. */
enum {
    FIRED_STRIPE = 2000,
    FIRED_WRAPPED = 6500,
    FIRED_BOMB = 7500,
    FIRED_SEEKER = 1500,
    SAVED_BY_HAVING = 50,
    COST_OF_JOINING = 3500,
    SAVED_BY_TOUCHING = 70
};

static int32_t worth_alone(const ggi_match3_maps *maps, const gg_match3 *game, uint8_t kind,
                           int spot) {
    switch (kind) {
    case GG_MATCH3_ROW_STRIPE:
        return KEPT_STRIPE + maps->row_need[ggi_match3_y(game, spot)] / 100 * STRIPE_AIM;
    case GG_MATCH3_COLUMN_STRIPE:
        return KEPT_STRIPE + maps->column_need[ggi_match3_x(game, spot)] / 100 * STRIPE_AIM;
    case GG_MATCH3_WRAPPED:
        return KEPT_WRAPPED;
    case GG_MATCH3_WRAPPED_ARMED:
        return KEPT_ARMED;
    case GG_MATCH3_COLOR_BOMB:
        return KEPT_BOMB;
    default:
        return KEPT_SEEKER;
    }
}

static int cells_apart(const gg_match3 *game, int first, int second) {
    int across = ggi_match3_x(game, first) - ggi_match3_x(game, second);
    int down = ggi_match3_y(game, first) - ggi_match3_y(game, second);
    return (across < 0 ? -across : across) + (down < 0 ? -down : down);
}

/* An armed tile has fired already, and a covered one cannot be swapped. */
static bool is_at_hand(const ggi_match3_grid *board, int spot) {
    return board->kind[spot] != GG_MATCH3_WRAPPED_ARMED && !board->lock[spot];
}

/* How far the nearest other special is: of that family, or with 0 of any. It is 0 if there is none.
 */
static int distance_to_partner(const gg_match3 *game, const ggi_match3_arsenal *arsenal, int spot,
                               uint8_t family) {
    ggi_match3_grid board = ggi_match3_board(game);
    int nearest = 0;
    for (int i = 0; i < arsenal->count; i++) {
        int other = arsenal->spots[i];
        if (other == spot || !is_at_hand(&board, other) ||
            (family && ggi_match3_family(board.kind[other]) != family))
            continue;
        int apart = cells_apart(game, spot, other);
        nearest = !nearest || apart < nearest ? apart : nearest;
    }
    return nearest;
}

int64_t ggi_match3_appraise_promise(const ggi_match3_appraiser *appraiser, const gg_match3 *game,
                                    const ggi_match3_arsenal *arsenal) {
    ggi_match3_grid board = ggi_match3_board(game);
    int64_t promise = 0;
    for (int i = 0; i < arsenal->count; i++) {
        int spot = arsenal->spots[i];
        int percent = board.lock[spot] ? COVERED_SPECIAL : 100;
        int apart = is_at_hand(&board, spot) ? distance_to_partner(game, arsenal, spot, 0) : 0;
        percent += apart == 1 ? PAIR_TOUCHING : apart == 2 ? PAIR_NEAR : 0;
        promise +=
            (int64_t)worth_alone(&appraiser->maps, game, board.kind[spot], spot) * percent / 100;
    }
    return promise;
}

static int64_t cost_of_one(uint8_t family) {
    switch (family) {
    case GG_MATCH3_ROW_STRIPE:
        return FIRED_STRIPE;
    case GG_MATCH3_WRAPPED:
        return FIRED_WRAPPED;
    case GG_MATCH3_COLOR_BOMB:
        return FIRED_BOMB;
    default:
        return FIRED_SEEKER;
    }
}

static int64_t cost_of_several(const gg_match3 *game, const ggi_match3_arsenal *arsenal,
                               uint8_t family, int64_t needed) {
    ggi_match3_grid board = ggi_match3_board(game);
    int64_t held = 0;
    for (int i = 0; i < arsenal->count && held < needed; i++)
        held += is_at_hand(&board, arsenal->spots[i]) &&
                ggi_match3_family(board.kind[arsenal->spots[i]]) == family;
    return cost_of_one(family) * (100 * needed - SAVED_BY_HAVING * held) / 100;
}

/* What the closest two halves of a combo save. */
static int64_t saved_by_nearness(const gg_match3 *game, const ggi_match3_arsenal *arsenal,
                                 ggi_match3_aim aim) {
    ggi_match3_grid board = ggi_match3_board(game);
    int nearest = 0;
    for (int i = 0; i < arsenal->count; i++) {
        int spot = arsenal->spots[i];
        if (!is_at_hand(&board, spot) || ggi_match3_family(board.kind[spot]) != aim.subject)
            continue;
        int apart = distance_to_partner(game, arsenal, spot, aim.partner);
        nearest = apart && (!nearest || apart < nearest) ? apart : nearest;
    }
    return nearest ? 2 * COST_OF_JOINING * SAVED_BY_TOUCHING / 100 / (nearest + 1) : 0;
}

int64_t ggi_match3_cost_of_firing(const gg_match3 *game, const ggi_match3_arsenal *arsenal,
                                  ggi_match3_aim aim, int64_t left) {
    if (!aim.partner)
        return cost_of_several(game, arsenal, aim.subject, left);
    int64_t halves = aim.partner == aim.subject
                         ? cost_of_several(game, arsenal, aim.subject, 2 * left)
                         : cost_of_several(game, arsenal, aim.subject, left) +
                               cost_of_several(game, arsenal, aim.partner, left);
    return halves + COST_OF_JOINING * left - saved_by_nearness(game, arsenal, aim);
}
