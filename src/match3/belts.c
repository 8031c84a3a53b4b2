#include "belts.h"

#include "change.h"
#include "scratch.h"

#include <string.h>

bool ggi_match3_is_carried(const gg_match3 *game, int spot) {
    return ggi_match3_route_at(game, spot).belt != GGI_MATCH3_NOWHERE &&
           ggi_match3_is_open(game, spot);
}

int ggi_match3_next_on_belt(const gg_match3 *game, int spot) {
    do
        spot = ggi_match3_route_at(game, spot).belt;
    while (!ggi_match3_is_open(game, spot));
    return spot;
}

/* The event of a block or cover that a belt brings starts at the cell that it comes from. */
static void show_carried_layer(gg_match3 *game, uint32_t beat, int from, int to, int slot) {
    ggi_match3_grid board = ggi_match3_board(game);
    int coming = ggi_match3_piece_at(&board, from, slot);
    int going = ggi_match3_piece_at(&board, to, slot);
    if (!coming && !going)
        return;
    gg_event event =
        ggi_match3_layer_event(game, (ggi_match3_cue){beat, 0}, to, coming ? coming : going,
                               *ggi_match3_count_at(&board, from, slot));
    event.from_x = (int16_t)ggi_match3_x(game, from);
    event.from_y = (int16_t)ggi_match3_y(game, from);
    ggi_emit(&game->core, event);
}

static void show_belts(gg_match3 *game) {
    uint32_t beat = ggi_match3_next_beat(game);
    for (int from = 0; from < game->shape.spots; from++) {
        int to = ggi_match3_is_carried(game, from) ? ggi_match3_next_on_belt(game, from) : from;
        if (to == from)
            continue;
        uint16_t type = ggi_match3_are_neighbors(game, from, to) ? GG_EVENT_MOVE : GG_EVENT_JUMP;
        if (*ggi_match3_id(game, from))
            ggi_match3_show_move(game, (ggi_match3_motion){type, GG_MOTION_BELT, beat},
                                 *ggi_match3_id(game, from), from, to);
        show_carried_layer(game, beat, from, to, GG_MATCH3_SLOT_BLOCK);
        show_carried_layer(game, beat, from, to, GG_MATCH3_SLOT_COVER);
    }
}

/* The first cell of a belt hands on what it holds, and takes what was there, all the way round. */
void ggi_match3_advance_belts(gg_match3 *game) {
    uint8_t *has_moved =
        memset(ggi_match3_belt_room_of(game).has_moved, 0, (size_t)game->shape.spots);
    if (game->core.animated)
        show_belts(game);
    for (int first = 0; first < game->shape.spots; first++) {
        if (has_moved[first] || !ggi_match3_is_carried(game, first))
            continue;
        ggi_match3_stir(game, first);
        for (int spot = ggi_match3_next_on_belt(game, first); spot != first;
             spot = ggi_match3_next_on_belt(game, spot)) {
            ggi_match3_exchange_contents(game, first, spot);
            ggi_match3_stir(game, spot);
            has_moved[spot] = true;
        }
    }
}
