#include "place.h"

#include "blast.h"
#include "tally.h"
#include "things.h"

bool ggi_match3_is_still_there(const ggi_match3_sweep *sweep, const ggi_match3_actor *actor) {
    int slot = ggi_match3_slot_of(sweep->game, actor->piece);
    return ggi_match3_piece_at(&sweep->board, actor->spot, slot) == actor->piece &&
           !ggi_match3_was_placed(sweep, actor->spot, slot);
}

/* A special that waits to fire is as good as gone, so nothing can cover it. */
static bool can_be_covered(const ggi_match3_sweep *sweep, int spot) {
    const ggi_match3_grid *board = &sweep->board;
    if (board->crate[spot])
        return !ggi_match3_is_large(ggi_match3_piece_of(
            sweep->game, ggi_match3_piece_at(board, spot, GG_MATCH3_SLOT_BLOCK)));
    bool may_be_waiting = ggi_match3_is_special(board->kind[spot]) &&
                          ggi_match3_is_struck(sweep, spot) &&
                          !ggi_match3_was_placed(sweep, spot, GG_MATCH3_SLOT_TILE);
    return board->kind[spot] && !may_be_waiting;
}

static bool has_room_in_slot(const ggi_match3_sweep *sweep, int spot, int slot) {
    const ggi_match3_grid *board = &sweep->board;
    if (slot == GG_MATCH3_SLOT_FLOOR)
        return !board->jelly[spot];
    if (slot == GG_MATCH3_SLOT_COVER)
        return !board->lock[spot] && can_be_covered(sweep, spot);
    return board->kind[spot] ? ggi_match3_is_plain_and_loose(board, spot) : !board->crate[spot];
}

/* `color` is that of the tile that the thing follows, if that has already gone. */
static void place_thing(ggi_match3_sweep *sweep, int spot, ggi_match3_choice choice,
                        uint8_t color) {
    gg_match3 *game = sweep->game;
    const ggi_match3_grid *board = &sweep->board;
    int slot = ggi_match3_slot_of(game, choice.thing);
    if (!has_room_in_slot(sweep, spot, slot))
        return;
    if (slot == GG_MATCH3_SLOT_TILE) {
        ggi_match3_tile tile =
            ggi_match3_make_tile(game, choice, board->color[spot] ? board->color[spot] : color);
        ggi_match3_change_tile(game, sweep->cue, spot, tile);
    } else {
        if (slot == GG_MATCH3_SLOT_BLOCK && board->kind[spot])
            ggi_match3_remove_tile(game, board, sweep->cue, spot);
        ggi_match3_tally(
            game, sweep->cue, spot,
            (ggi_match3_deed){.type = GGI_MATCH3_LAYS, .subject = choice.thing, .amount = 1});
        ggi_match3_lay(game, sweep->cue, spot, choice.thing, ggi_match3_count_of(game, choice));
    }
    ggi_match3_note_arrival(game, spot, choice.thing);
    sweep->marks[spot] |= (uint8_t)(ggi_match3_placed_mark(slot) |
                                    (slot == GG_MATCH3_SLOT_FLOOR ? 0 : GGI_MATCH3_STRUCK));
}

/* An actor that is still there gives way, unbroken, to a thing that needs its place. */
static bool gives_way(const ggi_match3_sweep *sweep, const ggi_match3_actor *actor, int thing) {
    uint8_t part = ggi_match3_placed_mark(ggi_match3_slot_of(sweep->game, actor->piece));
    bool is_held = part == GGI_MATCH3_CONTENTS_PLACED && sweep->board.lock[actor->spot];
    return part == ggi_match3_placed_mark(ggi_match3_slot_of(sweep->game, thing)) && !is_held &&
           ggi_match3_is_still_there(sweep, actor);
}

void ggi_match3_leave(ggi_match3_sweep *sweep, const ggi_match3_actor *actor,
                      ggi_match3_draw_list things) {
    gg_match3 *game = sweep->game;
    ggi_match3_area own = ggi_match3_area_of(game, actor->spot, actor->piece);
    for (int y = own.top; y <= own.bottom; y++) {
        for (int x = own.left; x <= own.right; x++) {
            ggi_match3_choice choice = ggi_match3_choose(game, things);
            if (gives_way(sweep, actor, choice.thing))
                ggi_match3_set_count(game, sweep->cue, actor->spot,
                                     ggi_match3_slot_of(game, actor->piece), 0);
            place_thing(sweep, ggi_match3_spot(game, x, y), choice, actor->color);
        }
    }
}

static bool can_leave_thing(const ggi_match3_sweep *sweep, const ggi_match3_actor *actor,
                            int thing) {
    const gg_match3 *game = sweep->game;
    ggi_match3_area own = ggi_match3_area_of(game, actor->spot, actor->piece);
    for (int y = own.top; y <= own.bottom; y++)
        for (int x = own.left; x <= own.right; x++)
            if (has_room_in_slot(sweep, ggi_match3_spot(game, x, y),
                                 ggi_match3_slot_of(game, thing)))
                return true;
    return gives_way(sweep, actor, thing);
}

bool ggi_match3_can_leave(const ggi_match3_sweep *sweep, const ggi_match3_actor *actor,
                          ggi_match3_draw_list things) {
    for (int i = 0; i < ggi_match3_choice_count(things); i++)
        if (can_leave_thing(sweep, actor, ggi_match3_choices(sweep->game, things)[i].thing))
            return true;
    return false;
}

static bool are_all_floors(const gg_match3 *game, ggi_match3_draw_list things) {
    for (int i = 0; i < ggi_match3_choice_count(things); i++)
        if (ggi_match3_slot_of(game, ggi_match3_choices(game, things)[i].thing) !=
            GG_MATCH3_SLOT_FLOOR)
            return false;
    return true;
}

static bool can_be_put_on(const ggi_match3_sweep *sweep, int spot, ggi_match3_draw_list things) {
    return ggi_match3_is_plain_and_loose(&sweep->board, spot) &&
           !ggi_match3_was_placed(sweep, spot, GG_MATCH3_SLOT_TILE) &&
           ggi_match3_route_at(sweep->game, spot).belt == GGI_MATCH3_NOWHERE &&
           !(sweep->board.jelly[spot] && are_all_floors(sweep->game, things));
}

static int distance_outside(int value, int low, int high) {
    return value < low ? low - value : value > high ? value - high : 0;
}

/* Counts the cells that can take the things and lie that many orthogonal steps from the actor. If
 * `cells` is not NULL, it gets them in reading order. */
static int list_ring(const ggi_match3_sweep *sweep, const ggi_match3_actor *actor,
                     ggi_match3_draw_list things, int distance, int16_t *cells) {
    const gg_match3 *game = sweep->game;
    ggi_match3_area own = ggi_match3_area_of(game, actor->spot, actor->piece);
    ggi_match3_area bounds = ggi_match3_widen(game, own, distance, distance);
    int count = 0;
    for (int y = bounds.top; y <= bounds.bottom; y++) {
        int across = distance - distance_outside(y, own.top, own.bottom);
        int leap = across ? own.right - own.left + 2 * across : 1;
        for (int x = own.left - across; x <= own.right + across; x += leap) {
            if (!ggi_on_board(&game->core, x, y) ||
                !can_be_put_on(sweep, ggi_match3_spot(game, x, y), things))
                continue;
            if (cells)
                cells[count] = (int16_t)ggi_match3_spot(game, x, y);
            count++;
        }
    }
    return count;
}

static int farthest_ring(const gg_match3 *game, int times) {
    return times ? game->core.width + game->core.height - 2 : 1;
}

void ggi_match3_put(ggi_match3_sweep *sweep, const ggi_match3_actor *actor,
                    ggi_match3_draw_list things, int times) {
    gg_match3 *game = sweep->game;
    int16_t *cells = ggi_match3_sweep_room_of(game).cells;
    int left = times ? times : 1;
    for (int distance = 1; left && distance <= farthest_ring(game, times); distance++) {
        for (int count = list_ring(sweep, actor, things, distance, cells); left && count; left--) {
            int chosen = ggi_match3_pick(game, count);
            int spot = cells[chosen];
            cells[chosen] = cells[--count];
            place_thing(sweep, spot, ggi_match3_choose(game, things), 0);
        }
    }
}

bool ggi_match3_can_put(const ggi_match3_sweep *sweep, const ggi_match3_actor *actor,
                        ggi_match3_draw_list things, int times) {
    for (int distance = 1; distance <= farthest_ring(sweep->game, times); distance++)
        if (list_ring(sweep, actor, things, distance, NULL))
            return true;
    return false;
}
