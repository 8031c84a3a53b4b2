/* Reading a Minesweeper board, and giving it a layout. */
#include "../core/bytes.h"
#include "../core/game.h"
#include "../core/status.h"
#include "fast_ending.h"
#include "layout.h"

#include <string.h>

int32_t gg_mines_state(const gg_mines *game) {
    return game ? game->position.state : GG_STATE_INVALID;
}

int32_t gg_mines_remaining(const gg_mines *game) {
    return game ? game->rules.mines - game->position.flags : 0;
}

int32_t gg_mines_lives_left(const gg_mines *game) {
    return game ? ggi_mines_lives_left(game) : 0;
}

gg_status gg_mines_neighbors(const gg_mines *game, int32_t x, int32_t y, uint32_t *indices,
                             size_t capacity, size_t *count) {
    if (!game || !ggi_on_board(&game->core, x, y) || !ggi_output_is_valid(indices, capacity, count))
        return GG_ERR_ARGUMENT;
    ggi_mines_neighbors around;
    ggi_mines_list_neighbors(&game->rules, x, y, &around);
    gg_status status = ggi_output_status(indices, capacity, around.count, count);
    if (status == GG_OK && indices)
        memcpy(indices, around.cells, around.count * sizeof *indices);
    return status;
}

gg_status gg_mines_get_board(const gg_mines *game, gg_mines_cell *cells, size_t count) {
    gg_status status = ggi_check_board_output((const ggi_game *)game, cells, count);
    for (size_t cell = 0; status == GG_OK && cell < ggi_cell_count(&game->core); cell++)
        cells[cell] = ggi_mines_cell(game, cell);
    return status;
}

gg_status gg_mines_get_cell(const gg_mines *game, int32_t x, int32_t y, gg_mines_cell *cell) {
    if (!game || !cell || !ggi_on_board(&game->core, x, y))
        return GG_ERR_ARGUMENT;
    *cell = ggi_mines_cell(game, ggi_cell_at(&game->core, x, y));
    return GG_OK;
}

gg_status gg_mines_get_layout(const gg_mines *game, uint8_t *is_mine, size_t count) {
    gg_status status = ggi_check_board_output((const ggi_game *)game, is_mine, count);
    if (status == GG_OK && !game->position.is_laid)
        return GG_REJECTED;
    for (size_t cell = 0; status == GG_OK && cell < ggi_cell_count(&game->core); cell++)
        is_mine[cell] = ggi_mines_is_mine(game, cell);
    return status;
}

uint64_t gg_mines_hash(const gg_mines *game) {
    if (!game)
        return 0;
    uint64_t hash = ggi_hash_board_size(&game->core);
    for (size_t cell = 0; cell < ggi_cell_count(&game->core); cell++)
        hash = ggi_hash(hash, ggi_mines_kinds(game)[cell] + 8u * ggi_mines_layout(game)[cell]);
    hash = ggi_hash(hash, (uint64_t)game->rules.mines);
    return ggi_hash(hash, (uint64_t)game->position.state);
}

gg_status gg_mines_validate_layout(const gg_mines *game, const uint8_t *is_mine, size_t count,
                                   gg_error *error) {
    if (!game || !is_mine)
        return GGI_FAIL(error, GG_ERR_ARGUMENT, "the %s is NULL", game ? "layout" : "game");
    if (count != ggi_cell_count(&game->core))
        return GGI_FAIL(
            error, GG_ERR_ARGUMENT, "the layout has %zu cells, but a %d by %d board has %zu", count,
            (int)game->rules.width, (int)game->rules.height, ggi_cell_count(&game->core));
    if (!memchr(is_mine, 0, count))
        return GGI_FAIL(error, GG_ERR_ARGUMENT, "every cell is a mine; one must be safe");
    return ggi_succeed(error);
}

gg_status gg_mines_set_layout(gg_mines *game, const uint8_t *is_mine, size_t count) {
    if (gg_mines_validate_layout(game, is_mine, count, NULL) != GG_OK)
        return ggi_refuse((ggi_game *)game, GG_ERR_ARGUMENT);
    gg_status status = ggi_new_game_begin(&game->core);
    if (status != GG_OK)
        return status;
    memset(ggi_mines_layout(game), 0, count);
    memset(ggi_mines_start_kinds(game), GG_MINES_COVERED, count);
    memset(ggi_mines_ending_index(game), 0, ggi_mines_ending_index_size(count));
    game->layout_is_given = true;
    game->rules.first_click = GG_MINES_FIRST_ANY;
    game->rules.mines = 0;
    for (uint32_t cell = 0; cell < count; cell++) {
        if (is_mine[cell]) {
            ggi_mines_toggle(game, cell);
            game->rules.mines++;
        }
    }
    return ggi_new_game_finish(&game->core);
}
