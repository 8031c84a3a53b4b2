#include "prices.h"

#include "../match3/effects.h"
#include "../match3/goals.h"

#include <string.h>

/* What effects are worth. */
enum {
    GIFT_OF_A_CELL = 110,   /* that is struck blindly */
    GIFT_OF_A_TARGET = 500, /* that is sought, or hit by name */
    GIFT_OF_A_SPECIAL = 2600,
    GIFT_OF_A_MOVE = 800,
    GIFT_OF_A_PIECE = 600, /* that a goal counts */
    HARM_OF_A_PIECE = 140, /* that none does */
    MOST_GIFT = 10000
};

/* Percentages, and the costs of a layer. */
enum {
    BLAST_ONLY_EFFORT = 170,
    TILE_HINDRANCE = 45,
    COVER_HINDRANCE = 80,
    GIFT_FORESEEN = 140,
    GROWTH_FORESEEN = 90,
    FLOOR_IN_THE_WAY = 300
};

static void note_goals(ggi_match3_prices *prices, const gg_match3 *game) {
    for (int goal = 0; goal < game->level.goal_count; goal++) {
        ggi_match3_aim aim = game->level.goals[goal];
        if (!ggi_match3_is_about_a_piece(aim.kind) ||
            !ggi_match3_goal_left(game, &game->position, goal))
            continue;
        if (aim.kind == GG_MATCH3_GOAL_FILL)
            prices->floor_to_lay = aim.subject;
        else
            prices->wanted |= ggi_match3_only(aim.subject);
        if (ggi_match3_counts_down(aim.kind))
            prices->counted |= ggi_match3_only(aim.subject);
    }
}

static ggi_match3_piece_set pieces_in_draw(const gg_match3 *game, ggi_match3_draw_list list) {
    ggi_match3_piece_set pieces = 0;
    for (int i = 0; i < ggi_match3_choice_count(list); i++)
        if (ggi_match3_choices(game, list)[i].thing <= GGI_MATCH3_MAX_PIECES)
            pieces |= ggi_match3_only(ggi_match3_choices(game, list)[i].thing);
    return pieces;
}

static void note_offers(ggi_match3_prices *prices, const gg_match3 *game) {
    const ggi_match3_source *sources = ggi_match3_definitions_of(game)->sources;
    for (int source = 0; source < game->level.source_count; source++)
        for (int i = 0; i < GGI_MATCH3_MAX_OFFERS; i++)
            prices->offered |= pieces_in_draw(game, sources[source].offers[i].tiles);
}

static void note_effect(ggi_match3_prices *prices, const gg_match3 *game, int actor,
                        ggi_match3_effect effect) {
    const ggi_match3_effect_type *type = ggi_match3_effect_type_of(effect.type);
    if (type->traits & GGI_MATCH3_PLACES)
        for (ggi_match3_piece_set made = pieces_in_draw(game, effect.operand); made;
             made &= made - 1)
            prices->of[ggi_lowest_bit(made)].makers |= ggi_match3_only(actor);
    if (type->traits & GGI_MATCH3_COUNTS_DOWN)
        prices->lasting &= ~ggi_match3_only(actor);
    if (type->form == GGI_MATCH3_FORM_TARGET)
        prices->lasting &= ~ggi_match3_only(effect.times);
}

static void note_effects(ggi_match3_prices *prices, const gg_match3 *game, int number) {
    const ggi_match3_piece *piece = ggi_match3_piece_of(game, number);
    for (int trigger = 0; piece->triggers >> trigger; trigger++)
        for (int i = 0; i < ggi_match3_effect_count(piece, trigger); i++)
            note_effect(prices, game, number, piece->effects[trigger][i]);
}

/* The average over the choices. */
static int32_t worth_of_draw(const ggi_match3_prices *prices, const gg_match3 *game,
                             ggi_match3_draw_list list) {
    int count = ggi_match3_choice_count(list);
    int32_t worth = 0;
    for (int i = 0; i < count; i++) {
        int thing = ggi_match3_choices(game, list)[i].thing;
        if (thing >= GGI_MATCH3_THING_STRIPE)
            worth += GIFT_OF_A_SPECIAL;
        else if (ggi_match3_is_among(prices->counted, thing) || thing == prices->floor_to_lay)
            worth += GIFT_OF_A_PIECE;
        else if (thing <= GGI_MATCH3_MAX_PIECES)
            worth -= HARM_OF_A_PIECE;
    }
    return count ? worth / count : 0;
}

static int32_t worth_of_strike(const gg_match3 *game, ggi_match3_effect effect) {
    if (effect.times)
        return GIFT_OF_A_TARGET * game->position.on_board[effect.times];
    int cells = ggi_match3_effect_width(effect) * ggi_match3_effect_height(effect);
    return GIFT_OF_A_CELL * (cells < game->position.open_cells ? cells : game->position.open_cells);
}

static int32_t worth_of_effect(const ggi_match3_prices *prices, const gg_match3 *game,
                               ggi_match3_effect effect) {
    const ggi_match3_effect_type *type = ggi_match3_effect_type_of(effect.type);
    int times = effect.times ? effect.times : 1;
    if (type->traits & GGI_MATCH3_PLACES)
        return times * worth_of_draw(prices, game, effect.operand);
    if (type->traits & GGI_MATCH3_EXTENDS)
        return GIFT_OF_A_MOVE;
    if (!(type->traits & GGI_MATCH3_STRIKES))
        return 0;
    if (type->form == GGI_MATCH3_FORM_TARGET)
        return worth_of_strike(game, effect);
    return times * (GIFT_OF_A_TARGET + worth_of_draw(prices, game, effect.operand));
}

static int32_t worth_of_trigger(const ggi_match3_prices *prices, const gg_match3 *game,
                                const ggi_match3_piece *piece, int trigger) {
    int32_t worth = 0;
    for (int i = 0; i < ggi_match3_effect_count(piece, trigger); i++)
        worth += worth_of_effect(prices, game, piece->effects[trigger][i]);
    return worth > MOST_GIFT ? MOST_GIFT : worth < -MOST_GIFT ? -MOST_GIFT : worth;
}

static int32_t hindrance_of(const ggi_match3_prices *prices, const ggi_match3_piece *piece,
                            int number) {
    switch (piece->slot) {
    case GG_MATCH3_SLOT_FLOOR:
        return 0;
    case GG_MATCH3_SLOT_TILE:
        return piece->properties & (GG_MATCH3_COLORED | GG_MATCH3_DELIVERED) ||
                       prices->of[number].gift > 0
                   ? 0
                   : TILE_HINDRANCE;
    default:
        return piece->slot == GG_MATCH3_SLOT_COVER ? COVER_HINDRANCE : 100;
    }
}

/* A gift that is several hits away is paid for layer by layer. One that is a single hit away needs
 * no price, since the position after that hit shows it. */
static int32_t cost_of_a_layer(const ggi_match3_prices *prices, const gg_match3 *game, int number) {
    const ggi_match3_piece *piece = ggi_match3_piece_of(game, number);
    const ggi_match3_price *price = &prices->of[number];
    if (piece->properties & GG_MATCH3_COLORED)
        return 0;
    int32_t cost = price->growth * GROWTH_FORESEEN / 100 / piece->every;
    if (piece->count > 1 && price->gift > 0)
        cost += price->gift * GIFT_FORESEEN / 100 / piece->count;
    if (piece->slot == GG_MATCH3_SLOT_FLOOR && prices->floor_to_lay &&
        number != prices->floor_to_lay)
        cost += FLOOR_IN_THE_WAY;
    return cost;
}

static void price_piece(ggi_match3_prices *prices, const gg_match3 *game, int number) {
    const ggi_match3_piece *piece = ggi_match3_piece_of(game, number);
    ggi_match3_price *price = &prices->of[number];
    const unsigned by_a_match = GG_MATCH3_HURT_BY_MATCH | GG_MATCH3_HURT_BESIDE | GG_MATCH3_COLORED;
    bool is_easy = piece->slot == GG_MATCH3_SLOT_FLOOR || piece->properties & by_a_match;
    int32_t brought = worth_of_trigger(prices, game, piece, GG_MATCH3_TRIGGER_UNHURT) +
                      worth_of_trigger(prices, game, piece, GG_MATCH3_TRIGGER_TURN);
    price->effort = is_easy && !piece->only_color ? 100 : BLAST_ONLY_EFFORT;
    price->gift = worth_of_trigger(prices, game, piece, GG_MATCH3_TRIGGER_BROKEN);
    price->growth = brought < 0 ? -brought : 0;
    price->hindrance = hindrance_of(prices, piece, number);
    price->layer = cost_of_a_layer(prices, game, number);
}

static bool is_hurt_by_play(const ggi_match3_piece *piece) {
    if (piece->slot == GG_MATCH3_SLOT_FLOOR)
        return !(piece->properties & GG_MATCH3_SPREADS);
    return ggi_match3_has_trigger(piece, GG_MATCH3_TRIGGER_SWAPPED) ||
           piece->properties & (GG_MATCH3_HURT_BY_MATCH | GG_MATCH3_HURT_BESIDE |
                                GG_MATCH3_HURT_BY_BLAST | GG_MATCH3_COLORED | GG_MATCH3_DELIVERED);
}

void ggi_match3_set_prices(ggi_match3_prices *prices, const gg_match3 *game) {
    int count = game->level.piece_count;
    memset(prices, 0, sizeof *prices);
    note_goals(prices, game);
    note_offers(prices, game);
    for (int number = 1; number <= count; number++)
        if (!is_hurt_by_play(ggi_match3_piece_of(game, number)))
            prices->lasting |= ggi_match3_only(number);
    for (int number = 1; number <= count; number++)
        note_effects(prices, game, number);
    for (int number = 1; number <= count; number++)
        price_piece(prices, game, number);
}
