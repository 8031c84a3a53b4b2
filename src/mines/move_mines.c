/* Moving the hidden mines in a way that the player cannot see. */
#include "fast_neighbors.h"
#include "layout.h"

static bool fits_cell(const gg_mines *game, const uint8_t *is_mine, uint32_t cell) {
    gg_mines_cell seen = ggi_mines_cell(game, cell);
    if (seen.kind != GG_MINES_OPEN)
        return seen.kind != GG_MINES_SURVIVED || is_mine[cell];
    ggi_mines_neighbors around;
    int adjacent = 0;
    ggi_mines_find_neighbors(&game->rules, cell, &around);
    for (uint32_t i = 0; i < around.count; i++)
        adjacent += is_mine[around.cells[i]] != 0;
    return !is_mine[cell] && adjacent == seen.adjacent;
}

static bool fits_view(const gg_mines *game, const uint8_t *is_mine) {
    int32_t mines = 0;
    for (uint32_t cell = 0; cell < ggi_mines_cell_count(&game->rules); cell++) {
        if (!fits_cell(game, is_mine, cell))
            return false;
        mines += is_mine[cell] != 0;
    }
    return mines == game->rules.mines;
}

gg_status gg_mines_move_mines(gg_mines *game, const uint8_t *is_mine, size_t count) {
    if (ggi_is_recording(game))
        return ggi_recorded_layout(game, is_mine, count);
    if (!game || !is_mine || count != ggi_cell_count(&game->core))
        return ggi_refuse((ggi_game *)game, GG_ERR_ARGUMENT);
    const ggi_mines_position *position = &game->position;
    if (!position->is_laid || position->state != GG_STATE_PLAYING || game->layout_is_given)
        return ggi_refuse(&game->core, GG_REJECTED);
    if (!fits_view(game, is_mine))
        return ggi_refuse(&game->core, GG_ERR_ARGUMENT);
    if (!ggi_begin(&game->core, position, sizeof *position))
        return GG_ERR_MEMORY;
    if (ggi_touch(&game->core, ggi_mines_layout(game), count))
        for (uint32_t cell = 0; cell < count; cell++)
            if (ggi_mines_is_mine(game, cell) != (is_mine[cell] != 0))
                ggi_mines_toggle(game, cell);
    return ggi_commit_joined(&game->core);
}
