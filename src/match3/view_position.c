#include "view_position.h"

#include "view.h"
#include "view_progress.h"

enum { CELL_LAYERS = GG_LAYER_TAG + 1 };

typedef struct cell_layer {
    uint8_t value, piece;
} cell_layer;

static cell_layer layer_of(gg_match3_cell cell, int layer) {
    const cell_layer layers[CELL_LAYERS] = {
        [GG_LAYER_WALL] = {cell.terrain == GG_MATCH3_WALL, 0},
        [GG_LAYER_HOLE] = {cell.terrain == GG_MATCH3_HOLE, 0},
        [GG_LAYER_CRATE] = {cell.crate, cell.crate ? cell.piece : 0},
        [GG_LAYER_JELLY] = {cell.jelly, cell.floor},
        [GG_LAYER_LOCK] = {cell.lock, cell.cover},
        [GG_LAYER_TAG] = {cell.tag, 0}};
    return layers[layer];
}

/* A layer that goes still names its piece. */
static void show_layers(gg_match3 *game, int spot, gg_match3_cell shown) {
    gg_match3_cell cell = ggi_match3_cell_in(game, &game->position, spot);
    for (int layer = 0; layer < CELL_LAYERS; layer++) {
        cell_layer before = layer_of(shown, layer);
        cell_layer after = layer_of(cell, layer);
        if (after.value == before.value && after.piece == before.piece)
            continue;
        gg_event event = ggi_match3_event(game, GG_EVENT_LAYER, (ggi_match3_cue){0}, spot);
        event.kind = (uint16_t)layer;
        event.value = after.value;
        event.piece = after.value ? after.piece : before.piece;
        ggi_emit(&game->core, event);
    }
}

static void show_difference(gg_match3 *game, uint32_t beat, int spot, gg_match3_cell shown) {
    gg_match3_cell cell = ggi_match3_cell_in(game, &game->position, spot);
    if (cell.color != shown.color || cell.kind != shown.kind || cell.piece != shown.piece ||
        cell.count != shown.count)
        ggi_match3_show_tile(game, GG_EVENT_CHANGE, (ggi_match3_cue){beat, 0}, spot);
}

static void show_former_tile_going(gg_match3 *game, int spot, gg_match3_cell former) {
    gg_event event = ggi_match3_event(game, GG_EVENT_REMOVE, (ggi_match3_cue){0}, spot);
    event.tile = former.tile;
    event.value = former.color;
    event.kind = former.kind;
    event.piece = former.piece;
    event.other = former.count;
    ggi_emit(&game->core, event);
}

void ggi_match3_show_edit(gg_match3 *game, int spot, gg_match3_cell shown) {
    bool has_tile = ggi_match3_board(game).kind[spot];
    if (shown.tile && !has_tile) {
        show_former_tile_going(game, spot, shown);
        *ggi_match3_id(game, spot) = 0;
    }
    show_layers(game, spot, shown);
    if (has_tile && shown.tile)
        show_difference(game, 0, spot, shown);
    else if (has_tile)
        ggi_match3_show_new_tile(game, (ggi_match3_cue){0}, spot);
}

static size_t count_layers_at(const ggi_match3_grid *board, int spot) {
    int count = !!board->terrain[spot] + !!board->crate[spot] + !!board->jelly[spot] +
                !!board->lock[spot] + !!board->tag[spot];
    return (size_t)count;
}

size_t ggi_match3_count_described(const ggi_game *core) {
    const gg_match3 *game = (const gg_match3 *)core;
    ggi_match3_grid board = ggi_match3_board(game);
    size_t count = (size_t)game->level.goal_count + GGI_MATCH3_OTHER_PROGRESS_EVENTS + 1;
    for (int spot = 0; spot < board.spots; spot++)
        count += (board.kind[spot] != GG_MATCH3_EMPTY) + count_layers_at(&board, spot);
    return count;
}

void ggi_match3_describe(ggi_game *core) {
    gg_match3 *game = (gg_match3 *)core;
    ggi_match3_grid board = ggi_match3_board(game);
    for (int spot = 0; spot < board.spots; spot++)
        if (count_layers_at(&board, spot))
            show_layers(game, spot, (gg_match3_cell){0});
    for (size_t cell = 0; cell < ggi_cell_count(core); cell++)
        if (ggi_tiles_of(core)->ids[cell])
            ggi_match3_show_tile(game, GG_EVENT_SPAWN, (ggi_match3_cue){0},
                                 ggi_match3_spot_of(game, cell));
    ggi_emit_score(core, 0, 0, game->position.score);
    ggi_match3_show_progress(game, NULL);
}

/* The spot of a tile in a position, trying `likely` first. */
static int spot_of_tile(const gg_match3 *game, const ggi_match3_position *position, uint32_t id,
                        size_t likely) {
    int32_t cell =
        ggi_tiles_find(ggi_match3_ids_in(game, position), ggi_cell_count(&game->core), id, likely);
    return cell < 0 ? GGI_MATCH3_NOWHERE : ggi_match3_spot_of(game, (size_t)cell);
}

static void show_departures(gg_match3 *game, const ggi_match3_position *shown) {
    for (size_t cell = 0; cell < ggi_cell_count(&game->core); cell++) {
        int spot = ggi_match3_spot_of(game, cell);
        gg_match3_cell old = ggi_match3_cell_in(game, shown, spot);
        if (old.tile && spot_of_tile(game, &game->position, old.tile, cell) == GGI_MATCH3_NOWHERE)
            show_former_tile_going(game, spot, old);
        show_layers(game, spot, old);
    }
}

static void show_arrivals(gg_match3 *game, uint32_t beat, const ggi_match3_position *shown) {
    for (size_t cell = 0; cell < ggi_cell_count(&game->core); cell++) {
        uint32_t id = ggi_tiles_of(&game->core)->ids[cell];
        if (!id)
            continue;
        int spot = ggi_match3_spot_of(game, cell);
        int from = spot_of_tile(game, shown, id, cell);
        if (from == GGI_MATCH3_NOWHERE) {
            ggi_match3_show_tile(game, GG_EVENT_SPAWN, (ggi_match3_cue){beat, 0}, spot);
            continue;
        }
        if (from != spot)
            ggi_match3_show_move(game, (ggi_match3_motion){GG_EVENT_MOVE, GG_MOTION_SLIDE, beat},
                                 id, from, spot);
        show_difference(game, beat, spot, ggi_match3_cell_in(game, shown, from));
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
    ggi_match3_show_progress(game, shown);
}
