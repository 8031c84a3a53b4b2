#include "things.h"

ggi_match3_choice ggi_match3_choose(gg_match3 *game, ggi_match3_draw_list list) {
    return ggi_match3_choices(game, list)[ggi_match3_pick(game, ggi_match3_choice_count(list))];
}

/* The kinds that a tile of that thing can have, with a bit for each. */
static unsigned kinds_of_thing(const gg_match3 *game, int thing) {
    switch (thing) {
    case GGI_MATCH3_THING_STRIPE:
        return GGI_MATCH3_STRIPES;
    case GGI_MATCH3_THING_ROW_STRIPE:
        return 1 << GG_MATCH3_ROW_STRIPE;
    case GGI_MATCH3_THING_COLUMN_STRIPE:
        return 1 << GG_MATCH3_COLUMN_STRIPE;
    case GGI_MATCH3_THING_WRAPPED:
        return GGI_MATCH3_WRAPPED_TILES;
    case GGI_MATCH3_THING_BOMB:
        return 1 << GG_MATCH3_COLOR_BOMB;
    case GGI_MATCH3_THING_SEEKER:
        return 1 << GG_MATCH3_SEEKER;
    default:
        if (thing <= GGI_MATCH3_MAX_PIECES &&
            !(ggi_match3_piece_of(game, thing)->properties & GG_MATCH3_COLORED))
            return 1 << GG_MATCH3_INGREDIENT;
        return 1 << GG_MATCH3_PLAIN;
    }
}

uint8_t ggi_match3_draw_kind(gg_match3 *game, int thing) {
    if (thing == GGI_MATCH3_THING_STRIPE)
        return ggi_draw(&game->core, 2) ? GG_MATCH3_COLUMN_STRIPE : GG_MATCH3_ROW_STRIPE;
    return (uint8_t)ggi_lowest_bit(kinds_of_thing(game, thing));
}

/* The colour that a thing names, or 0. */
static uint8_t color_of_thing(int thing) {
    return (uint8_t)(thing > GGI_MATCH3_THING_COLOR && thing < GGI_MATCH3_THING_PLAIN
                         ? thing - GGI_MATCH3_THING_COLOR
                         : 0);
}

ggi_match3_tile ggi_match3_make_tile(gg_match3 *game, ggi_match3_choice choice, uint8_t color) {
    ggi_match3_tile tile = {.color = color_of_thing(choice.thing),
                            .kind = ggi_match3_draw_kind(game, choice.thing)};
    if (choice.thing <= GGI_MATCH3_MAX_PIECES && ggi_match3_shown(choice.thing)) {
        tile.piece = choice.thing;
        tile.count = ggi_match3_count_of(game, choice);
    }
    if (!tile.color && ggi_match3_has_color(&game->rules, tile.kind))
        tile.color = color ? color : ggi_match3_draw_color(game);
    return tile;
}

int ggi_match3_count_on_board(const gg_match3 *game, int thing) {
    if (thing <= GGI_MATCH3_MAX_PIECES)
        return game->position.on_board[thing];
    ggi_match3_grid board = ggi_match3_board(game);
    unsigned kinds = kinds_of_thing(game, thing);
    uint8_t color = color_of_thing(thing);
    int count = 0;
    for (int spot = 0; spot < board.spots; spot++)
        count += ggi_match3_kind_is_in(kinds, board.kind[spot]) && !board.names[spot].piece &&
                 (!color || ggi_match3_color_at(&board, spot) == color);
    return count;
}
