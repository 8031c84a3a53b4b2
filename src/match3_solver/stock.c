#include "stock.h"

#include <string.h>

enum {
    DELIVERY = 850, /* the cost of a piece that is still to leave, besides its way */
    ANY_COUNTDOWN = 190,
    COUNTDOWN_URGENCY = 4500, /* divided by the moves that it has left */
    COUNTDOWN_RUN_OUT = 50000
};

/* The end of the move in flight is still to take its count. */
static int64_t moves_before_zero(const gg_match3 *game, const ggi_match3_piece *piece, int count) {
    int64_t moves_ended = game->position.moves_made - (game->position.stage != GGI_MATCH3_NO_STAGE);
    int64_t ends = (int64_t)count * piece->every - moves_ended % piece->every;
    return ends - (game->position.moves_made - moves_ended);
}

/* A coloured tile goes with one hit. Any other countdown takes a hit for each layer, which also
 * brings it nearer to zero, so each of its layers is as urgent as the rest. */
static int64_t danger_of(const ggi_match3_appraiser *appraiser, const gg_match3 *game,
                         const ggi_match3_piece *piece, int count, int covers) {
    if (!ggi_match3_has_trigger(piece, GG_MATCH3_TRIGGER_ZERO))
        return (int64_t)COUNTDOWN_URGENCY / 2 * (count + covers);
    int64_t moves = moves_before_zero(game, piece, count);
    int64_t moves_left = game->position.moves_left;
    if (appraiser->minds_the_limit && moves_left >= 0 && moves >= moves_left && moves > 0)
        return 0;
    if (moves <= 0)
        return COUNTDOWN_RUN_OUT;
    if (!(piece->properties & GG_MATCH3_COLORED))
        return (int64_t)COUNTDOWN_URGENCY / 4 * (count + covers + 1);
    return (ANY_COUNTDOWN + COUNTDOWN_URGENCY / moves) * (2 + covers) / 2;
}

static inline void hold(ggi_match3_stock *stock, const ggi_match3_appraiser *appraiser,
                        const gg_match3 *game, const ggi_match3_grid *board, int spot, int slot) {
    const ggi_match3_maps *maps = &appraiser->maps;
    const ggi_match3_summary *summary = &game->level.summary;
    int number = ggi_match3_piece_at(board, spot, slot);
    int count = ggi_match3_layers_at(board, spot, slot);
    int layers = slot == GG_MATCH3_SLOT_TILE && board->kind[spot] == GG_MATCH3_PLAIN ? 1 : count;
    int64_t work = ggi_match3_is_among(summary->delivered & appraiser->prices.wanted, number)
                       ? DELIVERY + maps->distance[spot]
                       : layers * maps->hardness[spot];
    ggi_match3_holding *holding = &stock->of[number];
    holding->least_work =
        !holding->layers || work < holding->least_work ? work : holding->least_work;
    holding->work += work;
    holding->layers += layers;
    holding->obstruction += (int64_t)layers * maps->obstruction[spot];
    if (number == appraiser->prices.floor_to_lay)
        stock->laid += maps->hardness[spot];
    if (ggi_match3_is_among(summary->countdowns, number))
        stock->danger += danger_of(appraiser, game, ggi_match3_piece_of(game, number), count,
                                   slot == GG_MATCH3_SLOT_COVER ? 0 : board->lock[spot]);
}

void ggi_match3_take_stock(ggi_match3_stock *stock, const ggi_match3_appraiser *appraiser,
                           const gg_match3 *game) {
    ggi_match3_grid board = ggi_match3_board(game);
    ggi_match3_arsenal *arsenal = &stock->arsenal;
    memset(stock->of, 0, (game->level.piece_count + 1u) * sizeof *stock->of);
    stock->laid = stock->danger = arsenal->count = 0;
    for (int spot = 0; spot < board.spots; spot++) {
        uint8_t kind = board.kind[spot];
        if (board.jelly[spot])
            hold(stock, appraiser, game, &board, spot, GG_MATCH3_SLOT_FLOOR);
        if (board.lock[spot])
            hold(stock, appraiser, game, &board, spot, GG_MATCH3_SLOT_COVER);
        if (board.crate[spot])
            hold(stock, appraiser, game, &board, spot, GG_MATCH3_SLOT_BLOCK);
        else if (kind == GG_MATCH3_INGREDIENT || (kind && board.names[spot].piece))
            hold(stock, appraiser, game, &board, spot, GG_MATCH3_SLOT_TILE);
        else if (ggi_match3_is_special(kind) && arsenal->count < GGI_MATCH3_SPECIALS_WEIGHED)
            arsenal->spots[arsenal->count++] = (int16_t)spot;
    }
}
