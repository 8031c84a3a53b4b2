/* Reading a 2048 board. */
#include "../core/game.h"
#include "../core/sized.h"
#include "judge.h"

int32_t gg_2048_state(const gg_2048 *game) {
    return game ? ggi_2048_state(game, &game->position) : GG_STATE_INVALID;
}

uint32_t gg_2048_legal_mask(const gg_2048 *game) {
    return game ? game->position.legal : 0;
}

int64_t gg_2048_score(const gg_2048 *game) {
    return game ? game->position.score : 0;
}

gg_status gg_2048_get_progress(const gg_2048 *game, gg_2048_progress *progress, size_t size) {
    if (!game)
        return GG_ERR_ARGUMENT;
    const ggi_2048_position *position = &game->position;
    uint8_t highest = ggi_2048_highest_rank(ggi_2048_ranks(position), ggi_cell_count(&game->core));
    gg_2048_progress ours = {.target_reached = position->target_reached,
                             .moves_made = position->moves_made,
                             .largest_tile = ggi_2048_value(&game->shape, highest)};
    return ggi_sized_write(progress, size, &ours, sizeof ours);
}

static gg_2048_cell cell_of_2048(const gg_2048 *game, size_t cell) {
    uint8_t rank = ggi_2048_ranks(&game->position)[cell];
    return (gg_2048_cell){.value = ggi_2048_value(&game->shape, rank),
                          .tile = ggi_tiles_of(&game->core)->ids[cell]};
}

gg_status gg_2048_get_board(const gg_2048 *game, gg_2048_cell *cells, size_t count) {
    gg_status status = ggi_check_board_output((const ggi_game *)game, cells, count);
    for (size_t cell = 0; status == GG_OK && cell < ggi_cell_count(&game->core); cell++)
        cells[cell] = cell_of_2048(game, cell);
    return status;
}

gg_status gg_2048_get_cell(const gg_2048 *game, int32_t x, int32_t y, gg_2048_cell *cell) {
    if (!game || !cell || !ggi_on_board(&game->core, x, y))
        return GG_ERR_ARGUMENT;
    *cell = cell_of_2048(game, ggi_cell_at(&game->core, x, y));
    return GG_OK;
}

uint64_t gg_2048_hash(const gg_2048 *game) {
    if (!game)
        return 0;
    uint64_t hash = ggi_hash_board_size(&game->core);
    for (size_t cell = 0; cell < ggi_cell_count(&game->core); cell++)
        hash = ggi_hash(hash, (uint64_t)cell_of_2048(game, cell).value);
    hash = ggi_hash(hash, (uint64_t)game->position.score);
    hash = ggi_hash(hash, (uint64_t)game->position.moves_made);
    return ggi_hash(hash, game->position.target_reached);
}
