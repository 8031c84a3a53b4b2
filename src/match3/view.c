#include "view.h"

#include "pieces.h"

gg_match3_cell ggi_match3_cell_in(const gg_match3 *game, const ggi_match3_position *position,
                                  int spot) {
    ggi_match3_grid grid = ggi_match3_grid_at(game, position, game->shape.planes);
    gg_match3_cell cell = ggi_match3_cell_at(&grid, spot);
    cell.tile = ggi_match3_ids_in(game, position)[ggi_match3_cell_of(game, spot)];
    return cell;
}

gg_event ggi_match3_event(const gg_match3 *game, uint16_t type, ggi_match3_cue cue, int spot) {
    int16_t x = (int16_t)ggi_match3_x(game, spot);
    int16_t y = (int16_t)ggi_match3_y(game, spot);
    return (gg_event){.type = type,
                      .beat = cue.beat,
                      .x = x,
                      .y = y,
                      .from_x = x,
                      .from_y = y,
                      .group = cue.group};
}

gg_event ggi_match3_event_of(const gg_match3 *game, uint16_t type, ggi_match3_cue cue, int spot,
                             gg_match3_cell cell) {
    gg_event event = ggi_match3_event(game, type, cue, spot);
    event.tile = cell.tile;
    event.value = cell.color;
    event.kind = cell.kind;
    event.piece = cell.piece;
    event.other = cell.count;
    return event;
}

gg_event ggi_match3_tile_event(const gg_match3 *game, uint16_t type, ggi_match3_cue cue, int spot) {
    return ggi_match3_event_of(game, type, cue, spot,
                               ggi_match3_cell_in(game, &game->position, spot));
}

gg_event ggi_match3_layer_event(const gg_match3 *game, ggi_match3_cue cue, int spot, int piece,
                                int count) {
    static const uint16_t layers[GGI_MATCH3_SLOTS] = {[GG_MATCH3_SLOT_FLOOR] = GG_LAYER_JELLY,
                                                      [GG_MATCH3_SLOT_BLOCK] = GG_LAYER_CRATE,
                                                      [GG_MATCH3_SLOT_COVER] = GG_LAYER_LOCK};
    gg_event event = ggi_match3_event(game, GG_EVENT_LAYER, cue, spot);
    event.kind = layers[ggi_match3_slot_of(game, piece)];
    event.value = count;
    event.piece = ggi_match3_shown(piece);
    return event;
}

void ggi_match3_show_tile(gg_match3 *game, uint16_t type, ggi_match3_cue cue, int spot) {
    ggi_emit(&game->core, ggi_match3_tile_event(game, type, cue, spot));
}

void ggi_match3_show_removal(gg_match3 *game, ggi_match3_cue cue, int spot) {
    ggi_match3_show_tile(game, GG_EVENT_REMOVE, cue, spot);
    *ggi_match3_id(game, spot) = 0;
}

void ggi_match3_show_new_tile(gg_match3 *game, ggi_match3_cue cue, int spot) {
    *ggi_match3_id(game, spot) = ggi_tiles_issue(&game->core);
    ggi_match3_show_tile(game, GG_EVENT_SPAWN, cue, spot);
}

void ggi_match3_show_move(gg_match3 *game, ggi_match3_motion motion, uint32_t id, int from,
                          int to) {
    gg_event move = ggi_match3_event(game, motion.type, (ggi_match3_cue){motion.beat, 0}, to);
    move.kind = motion.kind;
    move.tile = id;
    move.from_x = (int16_t)ggi_match3_x(game, from);
    move.from_y = (int16_t)ggi_match3_y(game, from);
    ggi_emit(&game->core, move);
}

void ggi_match3_show_swap(gg_match3 *game, uint16_t kind, uint32_t beat, int first, int second) {
    const int spots[2] = {first, second};
    int back = kind == GG_MOTION_SWAP_BACK;
    for (int i = 0; i < 2; i++)
        ggi_match3_show_move(game, (ggi_match3_motion){GG_EVENT_MOVE, kind, beat},
                             *ggi_match3_id(game, spots[i]), spots[i != back], spots[i == back]);
}

void ggi_match3_show_trigger(gg_match3 *game, ggi_match3_cue cue, int spot, int piece,
                             int trigger) {
    gg_event event = ggi_match3_event(game, GG_EVENT_TRIGGER, cue, spot);
    event.kind = (uint16_t)trigger;
    event.piece = (uint32_t)piece;
    ggi_emit(&game->core, event);
}

uint32_t ggi_match3_show_shuffle(gg_match3 *game) {
    uint32_t beat = ggi_next_beat(&game->core);
    ggi_emit(&game->core, (gg_event){.type = GG_EVENT_SHUFFLE, .beat = beat});
    return beat + 1;
}
