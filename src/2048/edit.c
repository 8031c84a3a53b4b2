/* Editing a 2048 board, and the causes for which an edit is refused. */
#include "../core/game.h"
#include "../core/status.h"
#include "judge.h"
#include "view.h"

#include <string.h>

static gg_status rank_cell(const gg_2048 *game, int32_t x, int32_t y, const gg_2048_cell *cell,
                           uint8_t *rank, gg_error *error) {
    if (!game || !cell)
        return GGI_FAIL(error, GG_ERR_ARGUMENT, "%s is NULL", game ? "cell" : "game");
    if (!ggi_on_board(&game->core, x, y))
        return GGI_FAIL(error, GG_ERR_ARGUMENT, "(%d, %d) is off the board, which is %d by %d",
                        (int)x, (int)y, game->shape.width, game->shape.height);
    if (ggi_2048_find_rank(&game->shape, cell->value, rank, error))
        return GG_OK;
    ggi_error_append(error, "; the cell is (%d, %d)", (int)x, (int)y);
    return GG_ERR_ARGUMENT;
}

static gg_status rank_board(const gg_2048 *game, const gg_2048_cell *cells, size_t count,
                            uint8_t *ranks, gg_error *error) {
    if (!game || !cells)
        return GGI_FAIL(error, GG_ERR_ARGUMENT, "%s is NULL", game ? "cells" : "game");
    if (count != ggi_cell_count(&game->core))
        return GGI_FAIL(error, GG_ERR_ARGUMENT, "count is %zu; the board has %zu cells", count,
                        ggi_cell_count(&game->core));
    gg_status status = GG_OK;
    for (int32_t y = 0; status == GG_OK && y < game->core.height; y++)
        for (int32_t x = 0; status == GG_OK && x < game->core.width; x++)
            status = rank_cell(game, x, y, cells++, ranks++, error);
    return status;
}

gg_status gg_2048_validate_board(const gg_2048 *game, const gg_2048_cell *cells, size_t count,
                                 gg_error *error) {
    uint8_t ranks[GGI_2048_MAX_CELLS];
    gg_status status = rank_board(game, cells, count, ranks, error);
    return status == GG_OK ? ggi_succeed(error) : status;
}

gg_status gg_2048_validate_cell(const gg_2048 *game, int32_t x, int32_t y, const gg_2048_cell *cell,
                                gg_error *error) {
    uint8_t rank;
    gg_status status = rank_cell(game, x, y, cell, &rank, error);
    return status == GG_OK ? ggi_succeed(error) : status;
}

gg_status gg_2048_set_board(gg_2048 *game, const gg_2048_cell *cells, size_t count) {
    uint8_t ranks[GGI_2048_MAX_CELLS];
    if (rank_board(game, cells, count, ranks, NULL) != GG_OK)
        return ggi_refuse((ggi_game *)game, GG_ERR_ARGUMENT);
    gg_status status = ggi_new_game_begin(&game->core);
    if (status != GG_OK)
        return status;
    memcpy(ggi_2048_start_ranks(game), ranks, count);
    return ggi_new_game_finish(&game->core);
}

/* A tile that only changes its value keeps its id. */
static void show_new_cell(gg_2048 *game, size_t cell, const ggi_2048_picture *shown) {
    uint32_t *id = &ggi_tiles_of(&game->core)->ids[cell];
    if (!ggi_2048_is_tile(ggi_2048_ranks(&game->position)[cell]))
        *id = 0;
    else if (*id == 0)
        *id = ggi_tiles_issue(&game->core);
    ggi_2048_show_edit(game, shown);
}

gg_status gg_2048_set_cell(gg_2048 *game, int32_t x, int32_t y, const gg_2048_cell *cell) {
    if (ggi_is_recording(game))
        return ggi_recorded_cell(game, x, y, cell);
    uint8_t rank;
    if (rank_cell(game, x, y, cell, &rank, NULL) != GG_OK)
        return ggi_refuse((ggi_game *)game, GG_ERR_ARGUMENT);
    if (!ggi_2048_begin(game))
        return GG_ERR_MEMORY;
    ggi_2048_picture shown;
    bool animated = game->core.animated;
    if (animated)
        ggi_2048_take_picture(game, &game->position, &shown);
    size_t index = ggi_cell_at(&game->core, x, y);
    ggi_2048_ranks(&game->position)[index] = rank;
    ggi_2048_judge(game);
    if (animated)
        show_new_cell(game, index, &shown);
    return ggi_commit_joined(&game->core);
}
