#include "view.h"

#include "outcome.h"

enum { LAYERS = GG_LAYER_TAG + 1 };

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

static gg_event tile_event(const gg_match3 *game, uint16_t type, ggi_match3_cue cue, int spot,
                           gg_match3_cell cell) {
    gg_event event = ggi_match3_event(game, type, cue, spot);
    event.tile = cell.tile;
    event.value = cell.color;
    event.kind = cell.kind;
    return event;
}

static gg_match3_cell cell_in(const gg_match3 *game, const ggi_match3_position *position,
                              int spot) {
    ggi_match3_grid grid = ggi_match3_grid_at(game, position, game->shape.planes);
    const ggi_tiles *tiles = (const void *)((const uint8_t *)position + game->shape.tiles);
    gg_match3_cell cell = ggi_match3_cell_at(&grid, spot);
    cell.tile = tiles->ids[ggi_match3_cell_of(game, spot)];
    return cell;
}

void ggi_match3_show_tile(gg_match3 *game, uint16_t type, ggi_match3_cue cue, int spot) {
    ggi_emit(&game->core, tile_event(game, type, cue, spot, cell_in(game, &game->position, spot)));
}

void ggi_match3_show_removal(gg_match3 *game, ggi_match3_cue cue, int spot) {
    ggi_match3_show_tile(game, GG_EVENT_REMOVE, cue, spot);
    *ggi_match3_id(game, spot) = 0;
}

void ggi_match3_show_new_tile(gg_match3 *game, uint32_t beat, int spot, int entry_row) {
    *ggi_match3_id(game, spot) = ggi_tiles_issue(&game->core);
    gg_event spawn = tile_event(game, GG_EVENT_SPAWN, (ggi_match3_cue){beat, 0}, spot,
                                cell_in(game, &game->position, spot));
    spawn.from_y = (int16_t)entry_row;
    ggi_emit(&game->core, spawn);
}

void ggi_match3_show_move(gg_match3 *game, uint32_t beat, uint32_t id, int from, int to) {
    gg_event move = ggi_match3_event(game, GG_EVENT_MOVE, (ggi_match3_cue){beat, 0}, to);
    move.tile = id;
    move.from_x = (int16_t)ggi_match3_x(game, from);
    move.from_y = (int16_t)ggi_match3_y(game, from);
    ggi_emit(&game->core, move);
}

void ggi_match3_show_layer(gg_match3 *game, ggi_match3_cue cue, int spot, int layer,
                           uint8_t value) {
    gg_event event = ggi_match3_event(game, GG_EVENT_LAYER, cue, spot);
    event.kind = (uint16_t)layer;
    event.value = value;
    ggi_emit(&game->core, event);
}

uint32_t ggi_match3_show_shuffle(gg_match3 *game) {
    uint32_t beat = ggi_next_beat(&game->core);
    ggi_emit(&game->core, (gg_event){.type = GG_EVENT_SHUFFLE, .beat = beat});
    return beat + 1;
}

static uint8_t layer_of(gg_match3_cell cell, int layer) {
    const uint8_t values[LAYERS] = {[GG_LAYER_WALL] = cell.terrain == GG_MATCH3_WALL,
                                    [GG_LAYER_HOLE] = cell.terrain == GG_MATCH3_HOLE,
                                    [GG_LAYER_CRATE] = cell.crate,
                                    [GG_LAYER_JELLY] = cell.jelly,
                                    [GG_LAYER_LOCK] = cell.lock,
                                    [GG_LAYER_TAG] = cell.tag};
    return values[layer];
}

static void show_layers(gg_match3 *game, int spot, gg_match3_cell shown) {
    gg_match3_cell cell = cell_in(game, &game->position, spot);
    for (int layer = 0; layer < LAYERS; layer++)
        if (layer_of(cell, layer) != layer_of(shown, layer))
            ggi_match3_show_layer(game, (ggi_match3_cue){0}, spot, layer, layer_of(cell, layer));
}

static void show_change(gg_match3 *game, uint32_t beat, int spot, gg_match3_cell shown) {
    gg_match3_cell cell = cell_in(game, &game->position, spot);
    if (cell.color != shown.color || cell.kind != shown.kind)
        ggi_match3_show_tile(game, GG_EVENT_CHANGE, (ggi_match3_cue){beat, 0}, spot);
}

void ggi_match3_show_edit(gg_match3 *game, int spot, gg_match3_cell shown) {
    bool has_tile = ggi_match3_board(game).kind[spot];
    if (shown.tile && !has_tile) {
        ggi_emit(&game->core, tile_event(game, GG_EVENT_REMOVE, (ggi_match3_cue){0}, spot, shown));
        *ggi_match3_id(game, spot) = 0;
    }
    show_layers(game, spot, shown);
    if (has_tile && shown.tile)
        show_change(game, 0, spot, shown);
    else if (has_tile)
        ggi_match3_show_new_tile(game, 0, spot, ggi_match3_y(game, spot));
}

/* They share the beat of the last event, so that a view does not wait a beat for them. */
void ggi_match3_show_outcome(gg_match3 *game, const ggi_match3_position *shown) {
    uint32_t beat = ggi_next_beat(&game->core);
    beat -= beat > 0;
    int64_t before[GGI_MATCH3_MAX_GOALS] = {0};
    int64_t after[GGI_MATCH3_MAX_GOALS];
    ggi_match3_goals_left(game, shown, before);
    uint32_t goals = ggi_match3_goals_left(game, &game->position, after);
    for (uint32_t goal = 0; goal < goals; goal++)
        ggi_emit_goal(&game->core, beat, goal, before[goal], after[goal]);
    ggi_emit_state(&game->core, beat, ggi_match3_state(game, shown),
                   ggi_match3_state(game, &game->position));
}

size_t ggi_match3_count_described(const ggi_game *core) {
    const gg_match3 *game = (const gg_match3 *)core;
    ggi_match3_grid board = ggi_match3_board(game);
    int64_t left[GGI_MATCH3_MAX_GOALS];
    size_t count = ggi_match3_goals_left(game, &game->position, left);
    for (int spot = 0; spot < board.spots; spot++) {
        count += board.kind[spot] != GG_MATCH3_EMPTY;
        for (int layer = 0; layer < LAYERS; layer++)
            count += layer_of(ggi_match3_cell_at(&board, spot), layer) != 0;
    }
    return count + (game->position.score != 0) + !ggi_match3_is_in(game, GG_STATE_PLAYING);
}

void ggi_match3_describe(ggi_game *core) {
    gg_match3 *game = (gg_match3 *)core;
    for (size_t cell = 0; cell < ggi_cell_count(core); cell++)
        show_layers(game, ggi_match3_spot_of(game, cell), (gg_match3_cell){0});
    for (size_t cell = 0; cell < ggi_cell_count(core); cell++)
        if (ggi_tiles_of(core)->ids[cell])
            ggi_match3_show_tile(game, GG_EVENT_SPAWN, (ggi_match3_cue){0},
                                 ggi_match3_spot_of(game, cell));
    int64_t left[GGI_MATCH3_MAX_GOALS];
    uint32_t goals = ggi_match3_goals_left(game, &game->position, left);
    for (uint32_t goal = 0; goal < goals; goal++)
        ggi_emit_goal(core, 0, goal, -1, left[goal]);
    ggi_emit_score(core, 0, 0, game->position.score);
    ggi_emit_state(core, 0, GG_STATE_PLAYING, ggi_match3_state(game, &game->position));
}

/* The spot of a tile in a position, trying `likely` first. */
static int find_tile(const gg_match3 *game, const ggi_match3_position *position, uint32_t id,
                     size_t likely) {
    const ggi_tiles *tiles = (const void *)((const uint8_t *)position + game->shape.tiles);
    int32_t cell = ggi_tiles_find(tiles->ids, ggi_cell_count(&game->core), id, likely);
    return cell < 0 ? GGI_MATCH3_NOWHERE : ggi_match3_spot_of(game, (size_t)cell);
}

static void show_departures(gg_match3 *game, const ggi_match3_position *shown) {
    for (size_t cell = 0; cell < ggi_cell_count(&game->core); cell++) {
        int spot = ggi_match3_spot_of(game, cell);
        gg_match3_cell old = cell_in(game, shown, spot);
        if (old.tile && find_tile(game, &game->position, old.tile, cell) == GGI_MATCH3_NOWHERE)
            ggi_emit(&game->core,
                     tile_event(game, GG_EVENT_REMOVE, (ggi_match3_cue){0}, spot, old));
        show_layers(game, spot, old);
    }
}

static void show_arrivals(gg_match3 *game, uint32_t beat, const ggi_match3_position *shown) {
    for (size_t cell = 0; cell < ggi_cell_count(&game->core); cell++) {
        uint32_t id = ggi_tiles_of(&game->core)->ids[cell];
        if (!id)
            continue;
        int spot = ggi_match3_spot_of(game, cell);
        int from = find_tile(game, shown, id, cell);
        if (from == GGI_MATCH3_NOWHERE) {
            ggi_match3_show_tile(game, GG_EVENT_SPAWN, (ggi_match3_cue){beat, 0}, spot);
            continue;
        }
        if (from != spot)
            ggi_match3_show_move(game, beat, id, from, spot);
        show_change(game, beat, spot, cell_in(game, shown, from));
    }
}

/* A whole cascade is undone or redone in two beats: what goes, then what moves or comes. */
void ggi_match3_retrace(ggi_game *core, ggi_step step, bool undoing) {
    (void)undoing;
    gg_match3 *game = (gg_match3 *)core;
    const ggi_match3_position *shown = ggi_step_replaced(step);
    show_departures(game, shown);
    uint32_t beat = ggi_next_beat(core);
    show_arrivals(game, beat, shown);
    ggi_emit_score(core, beat, shown->score, game->position.score);
    ggi_match3_show_outcome(game, shown);
}
