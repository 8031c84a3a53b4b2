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

/* Nearly every event is about a tile, so these are written straight into the list. Returns NULL if
 * there is no room, which the action's commit will notice. */
static inline gg_event *add_tile_event(gg_match3 *game, uint16_t type, ggi_match3_cue cue, int spot,
                                       uint32_t id) {
    gg_event *event = ggi_add_event(&game->core);
    if (!event)
        return NULL;
    event->type = type;
    event->beat = cue.beat;
    event->group = cue.group;
    event->tile = id;
    event->x = event->from_x = (int16_t)ggi_match3_x(game, spot);
    event->y = event->from_y = (int16_t)ggi_match3_y(game, spot);
    return event;
}

gg_event *ggi_match3_show_tile(gg_match3 *game, uint16_t type, ggi_match3_cue cue, int spot) {
    ggi_match3_grid board = ggi_match3_board(game);
    gg_event *event = add_tile_event(game, type, cue, spot, *ggi_match3_id(game, spot));
    if (!event)
        return NULL;
    event->value = ggi_match3_color_at(&board, spot);
    event->kind = board.kind[spot];
    event->piece = board.names[spot].piece;
    event->other = board.names[spot].count;
    return event;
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
    gg_event *move = add_tile_event(game, motion.type, (ggi_match3_cue){motion.beat, 0}, to, id);
    if (!move)
        return;
    move->kind = motion.kind;
    move->from_x = (int16_t)ggi_match3_x(game, from);
    move->from_y = (int16_t)ggi_match3_y(game, from);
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
