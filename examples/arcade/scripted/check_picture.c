#include "../../common/motion.h"
#include "checks.h"

#include <gridgames/gridgames.h>

static void check_tile(const struct scene *scene, point at, uint32_t id, int kind, int64_t value) {
    const struct tile *tile = scene_tile_at(scene, at);
    REQUIRE((tile ? tile->id : 0) == id);
    if (!tile)
        return;
    REQUIRE(tile->kind == kind && tile->value == value);
    REQUIRE(distance(tile_position(scene, tile), vector_to(at)) < 0.1f);
}

/* With every cell's tile accounted for, this leaves no room for a stray one. */
static void check_no_tile_is_hidden(const struct scene *scene) {
    for (int i = 0; i < scene->tile_count; i++) {
        const struct tile *tile = &scene->tiles[i];
        REQUIRE(tile->is_gone ||
                (scene_contains(scene, tile->cell) && scene_tile_at(scene, tile->cell) == tile));
    }
}

static void check_2048(const struct scene *scene, const gg_2048 *game) {
    gg_2048_progress progress;
    for (int i = 0; i < scene_cell_count(scene); i++) {
        point at = scene_point(scene, i);
        gg_2048_cell cell;
        REQUIRE(gg_2048_get_cell(game, at.x, at.y, &cell) == GG_OK);
        check_tile(scene, at, cell.tile, 0, cell.value);
        REQUIRE(scene->cells[i].layers[GG_LAYER_WALL] == (cell.value == GG_2048_WALL));
    }
    REQUIRE(gg_2048_get_progress(game, &progress, sizeof progress) == GG_OK);
    REQUIRE(scene->goals[0].left == !progress.target_reached);
    REQUIRE(scene->score == gg_2048_score(game) && scene->state == gg_2048_state(game));
}

static void check_mines(const struct scene *scene, const gg_mines *game) {
    for (int i = 0; i < scene_cell_count(scene); i++) {
        point at = scene_point(scene, i);
        gg_mines_cell cell;
        REQUIRE(gg_mines_get_cell(game, at.x, at.y, &cell) == GG_OK);
        REQUIRE(scene->cells[i].kind == cell.kind && scene->cells[i].adjacent == cell.adjacent);
    }
    REQUIRE(scene_mines_left(scene) == gg_mines_remaining(game));
    REQUIRE(scene->state == gg_mines_state(game));
}

static void check_layers(const uint8_t *layers, const gg_match3_cell *cell) {
    REQUIRE(layers[GG_LAYER_WALL] == (cell->terrain == GG_MATCH3_WALL));
    REQUIRE(layers[GG_LAYER_HOLE] == (cell->terrain == GG_MATCH3_HOLE));
    REQUIRE(layers[GG_LAYER_CRATE] == cell->crate && layers[GG_LAYER_JELLY] == cell->jelly);
    REQUIRE(layers[GG_LAYER_LOCK] == cell->lock && layers[GG_LAYER_TAG] == cell->tag);
}

static int own_piece(int piece) {
    return piece >= FIRST_OWN_PIECE ? piece : 0;
}

static void check_pieces(const struct scene *scene, point at, const gg_match3_cell *cell) {
    const uint8_t *pieces = scene_cell(scene, at)->pieces;
    const struct tile *tile = scene_tile_at(scene, at);
    REQUIRE(own_piece(pieces[GG_LAYER_JELLY]) == cell->floor);
    REQUIRE(own_piece(pieces[GG_LAYER_LOCK]) == cell->cover);
    REQUIRE(own_piece(tile ? tile->piece : pieces[GG_LAYER_CRATE]) == cell->piece);
    REQUIRE((tile ? tile->count : 0) == cell->count);
}

static void check_match3(const struct scene *scene, const gg_match3 *game) {
    gg_match3_progress progress;
    for (int i = 0; i < scene_cell_count(scene); i++) {
        point at = scene_point(scene, i);
        gg_match3_cell cell;
        REQUIRE(gg_match3_get_cell(game, at.x, at.y, &cell) == GG_OK);
        check_tile(scene, at, cell.tile, cell.kind, cell.color);
        check_layers(scene->cells[i].layers, &cell);
        check_pieces(scene, at, &cell);
    }
    REQUIRE(gg_match3_get_progress(game, &progress, sizeof progress) == GG_OK);
    for (uint32_t goal = 0; goal < progress.goal_count; goal++)
        REQUIRE(scene->goals[goal].left == progress.goals[goal].left);
    REQUIRE(scene->goal_count == (int)progress.goal_count);
    REQUIRE(scene->counters[GG_COUNTER_MOVES_LEFT] == progress.moves_left);
    REQUIRE(scene->counters[GG_COUNTER_TIME_LEFT_MS] == progress.time_left_ms);
    REQUIRE(larger((int)scene->counters[GG_COUNTER_STARS], 0) == progress.stars);
    REQUIRE(scene->score == gg_match3_score(game) && scene->state == gg_match3_state(game));
}

void check_picture(const struct table *table) {
    const struct scene *scene = scene_of(table);
    REQUIRE(scene->width > 0 && scene->height > 0);
    check_no_tile_is_hidden(scene);
    if (table->play.deal.kind == GG_GAME_2048)
        check_2048(scene, gg_game_as_2048(table->play.game));
    else if (table->play.deal.kind == GG_GAME_MINES)
        check_mines(scene, gg_game_as_mines(table->play.game));
    else
        check_match3(scene, gg_game_as_match3(table->play.game));
}
