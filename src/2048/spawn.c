#include "spawn.h"

size_t ggi_2048_spawn(gg_2048 *game) {
    uint8_t *ranks = ggi_2048_ranks(&game->position);
    uint8_t empty_cells[GGI_2048_MAX_CELLS];
    uint32_t count = 0;
    for (size_t cell = 0, cells = ggi_cell_count(&game->core); cell < cells; cell++) {
        empty_cells[count] = (uint8_t)cell;
        count += ranks[cell] == 0;
    }
    if (count == 0)
        return GGI_2048_NO_SPAWN;
    size_t cell = empty_cells[ggi_draw(&game->core, count)];
    ranks[cell] = ggi_2048_draw_rank(game);
    return cell;
}
