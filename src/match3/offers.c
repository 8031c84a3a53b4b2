#include "offers.h"

#include "goals.h"

/* Whether the thing is delivered, has a goal, and the board holds all that its goals still need. */
static bool is_fully_supplied(const gg_match3 *game, ggi_match3_choice choice) {
    if (choice.thing > GGI_MATCH3_MAX_PIECES ||
        !ggi_match3_is_among(game->level.summary.delivered, choice.thing))
        return false;
    bool has_goal = false;
    for (int goal = 0; goal < game->level.goal_count; goal++) {
        ggi_match3_aim aim = game->level.goals[goal];
        if (aim.subject != choice.thing || !ggi_match3_is_about_a_piece(aim.kind))
            continue;
        if (ggi_match3_goal_left(game, &game->position, goal) >
            game->position.on_board[choice.thing])
            return false;
        has_goal = true;
    }
    return has_goal;
}

static bool repeats_a_thing(const ggi_match3_choice *choices, int index) {
    for (int earlier = 0; earlier < index; earlier++)
        if (choices[earlier].thing == choices[index].thing)
            return true;
    return false;
}

/* An offer of several things counts them together. */
static bool offer_is_due(gg_match3 *game, const ggi_match3_offer *offer) {
    const ggi_match3_choice *choices = ggi_match3_choices(game, offer->tiles);
    bool minds_the_board = offer->min || offer->max != GGI_MATCH3_NEVER;
    int on_board = 0;
    int moves_since = GGI_MATCH3_NEVER;
    for (int i = 0; i < ggi_match3_choice_count(offer->tiles); i++) {
        int moves = game->position.moves_since_given[choices[i].thing];
        moves_since = moves < moves_since ? moves : moves_since;
        if (minds_the_board && !repeats_a_thing(choices, i))
            on_board += ggi_match3_count_on_board(game, choices[i].thing);
    }
    if (on_board >= offer->max)
        return false;
    return on_board < offer->min || moves_since >= offer->every ||
           (offer->chance && ggi_draw(&game->core, 100) < offer->chance);
}

static int list_needed_choices(const gg_match3 *game, ggi_match3_draw_list list,
                               ggi_match3_choice *needed) {
    int count = 0;
    for (int i = 0; i < ggi_match3_choice_count(list); i++)
        if (!is_fully_supplied(game, ggi_match3_choices(game, list)[i]))
            needed[count++] = ggi_match3_choices(game, list)[i];
    return count;
}

static ggi_match3_choice choose_offer(gg_match3 *game, const ggi_match3_offer *offers) {
    for (int i = 0; i < GGI_MATCH3_MAX_OFFERS && offers[i].tiles; i++) {
        ggi_match3_choice needed[GGI_MATCH3_MAX_CHOICES];
        int count = list_needed_choices(game, offers[i].tiles, needed);
        if (count == 0 || !offer_is_due(game, &offers[i]))
            continue;
        ggi_match3_choice chosen = needed[ggi_match3_pick(game, count)];
        game->position.moves_since_given[chosen.thing] = 0;
        return chosen;
    }
    return (ggi_match3_choice){.thing = GGI_MATCH3_THING_PLAIN};
}

ggi_match3_tile ggi_match3_draw_offer(gg_match3 *game, int spot) {
    int source = ggi_match3_source_at(game, spot) - GGI_MATCH3_FIRST_SOURCE;
    ggi_match3_choice choice = {.thing = GGI_MATCH3_THING_PLAIN};
    if (source >= 0)
        choice = choose_offer(game, ggi_match3_definitions_of(game)->sources[source].offers);
    return ggi_match3_make_tile(game, choice, 0);
}

void ggi_match3_age_offers(gg_match3 *game) {
    uint16_t *moves = game->position.moves_since_given;
    for (int thing = 0; thing < GGI_MATCH3_THINGS; thing++)
        moves[thing] = (uint16_t)(moves[thing] + (moves[thing] < GGI_MATCH3_NEVER - 1));
}
