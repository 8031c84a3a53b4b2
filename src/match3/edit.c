/* Setting a board or one cell. */
#include "../core/game.h"
#include "../core/status.h"
#include "cells.h"
#include "judge.h"
#include "survey.h"
#include "view.h"
#include "view_position.h"
#include "view_progress.h"

/* Callers may name a built-in piece by its number, or as 0. */
static uint8_t admitted_name(const gg_match3 *game, bool is_occupied, uint8_t name,
                             uint8_t built_in) {
    return is_occupied && ggi_match3_defines_pieces(game) && name != built_in ? name : 0;
}

static void admit_names(const gg_match3 *game, gg_match3_cell *cell) {
    cell->floor = admitted_name(game, cell->jelly, cell->floor, GG_MATCH3_PIECE_JELLY);
    cell->cover = admitted_name(game, cell->lock, cell->cover, GG_MATCH3_PIECE_LOCK);
    cell->piece = admitted_name(game, cell->kind || cell->crate, cell->piece,
                                cell->crate ? GG_MATCH3_PIECE_CRATE : GG_MATCH3_PIECE_INGREDIENT);
    if (!cell->kind || !cell->piece)
        cell->count = 0;
    else if (!cell->count && cell->piece <= game->level.piece_count)
        cell->count = ggi_match3_piece_of(game, cell->piece)->count;
}

/* Brings a caller's cell into the form that a board holds, and returns what is wrong with it, or
 * NULL. On a start board an empty open cell is dealt, and so is the colour of a piece. */
static const char *admit_cell(const gg_match3 *game, gg_match3_cell *cell, bool deals) {
    if (cell->color > game->rules.colors)
        return "a cell has a colour that the game lacks";
    if (cell->kind == GG_MATCH3_EMPTY && cell->color)
        cell->kind = GG_MATCH3_PLAIN;
    admit_names(game, cell);
    if (cell->kind < GGI_MATCH3_KINDS && ggi_match3_is_undealt(game, *cell) &&
        !(deals && cell->piece))
        return "a tile of that kind needs a colour";
    if (deals && cell->kind == GG_MATCH3_EMPTY && cell->terrain == GG_MATCH3_OPEN && !cell->crate)
        cell->kind = GG_MATCH3_PLAIN;
    if (cell->kind < GGI_MATCH3_KINDS && !ggi_match3_has_color(&game->rules, cell->kind))
        cell->color = 0;
    return ggi_match3_cell_fault(game, *cell);
}

gg_status gg_match3_validate_board(const gg_match3 *game, const gg_match3_cell *cells, size_t count,
                                   gg_error *error) {
    if (!game || !cells)
        return GGI_FAIL(error, GG_ERR_ARGUMENT, "the game or its cells are NULL");
    if (count != ggi_cell_count(&game->core))
        return GGI_FAIL(error, GG_ERR_ARGUMENT, "the board has %zu cells, but %zu were given",
                        ggi_cell_count(&game->core), count);
    ggi_match3_census census = {0};
    for (int y = 0; y < game->core.height; y++) {
        for (int x = 0; x < game->core.width; x++) {
            gg_match3_cell cell = *cells++;
            const char *fault = admit_cell(game, &cell, true);
            if (fault)
                return GGI_FAIL(error, GG_ERR_ARGUMENT, "%s; see cell (%d, %d)", fault, x, y);
            ggi_match3_census_add(&census, game, x, y, cell);
        }
    }
    return ggi_match3_level_fault(game, &census, error) ? GG_ERR_ARGUMENT : ggi_succeed(error);
}

gg_status gg_match3_set_board(gg_match3 *game, const gg_match3_cell *cells, size_t count) {
    if (gg_match3_validate_board(game, cells, count, NULL) != GG_OK)
        return ggi_refuse((ggi_game *)game, GG_ERR_ARGUMENT);
    gg_status status = ggi_new_game_begin(&game->core);
    if (status != GG_OK)
        return status;
    ggi_match3_grid start = ggi_match3_start_board(game);
    for (size_t i = 0; i < count; i++) {
        gg_match3_cell cell = cells[i];
        admit_cell(game, &cell, true);
        ggi_match3_put_cell(&start, ggi_match3_spot_of(game, i), cell);
    }
    return ggi_new_game_finish(&game->core);
}

/* The floor and the tag of a large block's cell may change, but not the block. */
static const char *large_block_edit_fault(const gg_match3 *game, gg_match3_cell old,
                                          gg_match3_cell cell) {
    bool is_involved =
        ggi_match3_holds_large_block(game, old) || ggi_match3_holds_large_block(game, cell);
    return is_involved && (old.piece != cell.piece || old.crate != cell.crate)
               ? "a block of several cells cannot be changed one cell at a time"
               : NULL;
}

gg_status gg_match3_validate_cell(const gg_match3 *game, int32_t x, int32_t y,
                                  const gg_match3_cell *cell, gg_error *error) {
    if (!game || !cell)
        return GGI_FAIL(error, GG_ERR_ARGUMENT, "the game or the cell is NULL");
    if (!ggi_on_board(&game->core, x, y))
        return GGI_FAIL(error, GG_ERR_ARGUMENT, "cell (%d, %d) is off the board", (int)x, (int)y);
    gg_match3_cell admitted = *cell;
    const char *fault = admit_cell(game, &admitted, false);
    if (!fault)
        fault = large_block_edit_fault(
            game, ggi_match3_cell_in(game, &game->position, ggi_match3_spot(game, x, y)), admitted);
    if (fault)
        return GGI_FAIL(error, GG_ERR_ARGUMENT, "%s", fault);
    return ggi_match3_has_ended(game) ? GGI_FAIL(error, GG_REJECTED, "the game has ended")
                                      : ggi_succeed(error);
}

static void edit_cell(gg_match3 *game, int spot, gg_match3_cell cell) {
    ggi_match3_grid board = ggi_match3_board(game);
    ggi_match3_position before = game->position;
    gg_match3_cell replaced = ggi_match3_cell_in(game, &game->position, spot);
    ggi_match3_put_cell(&board, spot, cell);
    ggi_match3_arrivals(game)[spot] = 0;
    ggi_match3_survey(game);
    ggi_match3_judge(game);
    if (!game->core.animated)
        return;
    ggi_match3_show_edit(game, spot, replaced);
    ggi_match3_show_progress(game, &before);
}

gg_status gg_match3_set_cell(gg_match3 *game, int32_t x, int32_t y, const gg_match3_cell *cell) {
    if (ggi_is_recording(game))
        return ggi_recorded_cell(game, x, y, cell);
    gg_status status = gg_match3_validate_cell(game, x, y, cell, NULL);
    if (status != GG_OK)
        return ggi_refuse((ggi_game *)game, status);
    if (!ggi_match3_begin(game))
        return GG_ERR_MEMORY;
    gg_match3_cell admitted = *cell;
    admit_cell(game, &admitted, false);
    edit_cell(game, ggi_match3_spot(game, x, y), admitted);
    return ggi_commit_joined(&game->core);
}
