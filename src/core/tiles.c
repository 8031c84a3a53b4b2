#include "tiles.h"

#include <string.h>

int32_t ggi_tiles_find(const uint32_t *ids, size_t cells, uint32_t id, size_t likely) {
    if (ids[likely] == id)
        return (int32_t)likely;
    for (size_t cell = 0; cell < cells; cell++)
        if (ids[cell] == id)
            return (int32_t)cell;
    return -1;
}

uint32_t ggi_tiles_issue(ggi_game *game) {
    ggi_tiles *tiles = ggi_tiles_of(game);
    if (tiles->issued < UINT32_MAX)
        return (uint32_t)++tiles->issued;
    /* The ids have wrapped, and an old tile may still hold the next one. Pinning the high half
     * keeps the counter itself from wrapping. */
    uint32_t id = (uint32_t)tiles->issued;
    do
        id++;
    while (id == 0 || ggi_tiles_find(tiles->ids, ggi_cell_count(game), id, 0) >= 0);
    tiles->issued = UINT64_C(1) << 32 | id;
    return id;
}

void ggi_tiles_number(ggi_game *game) {
    if (!game->extent.tiles || ggi_tiles_of(game)->issued)
        return;
    for (size_t cell = 0; cell < ggi_cell_count(game); cell++)
        if (game->ops->holds_tile(game, cell))
            ggi_tiles_of(game)->ids[cell] = ggi_tiles_issue(game);
}

void ggi_tiles_forget(ggi_game *game) {
    if (game->extent.tiles)
        memset(ggi_tiles_of(game), 0, ggi_tiles_size(ggi_cell_count(game)));
}
