/* Tile ids, which let a view follow a tile from its spawn to its removal. */
#ifndef GGI_CORE_TILES_H
#define GGI_CORE_TILES_H

#include "state.h"

/* Part of the state, at ggi_extent.tiles. All zero in a headless game, which never writes it. */
typedef struct ggi_tiles {
    uint64_t issued; /* the last id is its low half */
    uint32_t ids[];  /* row-major; 0 in a cell with no tile */
} ggi_tiles;

static inline size_t ggi_tiles_size(size_t cells) {
    return ggi_aligned(sizeof(ggi_tiles) + cells * sizeof(uint32_t));
}

static inline ggi_tiles *ggi_tiles_of(const ggi_game *game) {
    return (ggi_tiles *)((const uint8_t *)game + game->extent.tiles);
}

/* An id that is not 0 and not on the board. */
uint32_t ggi_tiles_issue(ggi_game *game);

/* The cell of `ids` that holds `id`, trying `likely` first; or -1. */
int32_t ggi_tiles_find(const uint32_t *ids, size_t cells, uint32_t id, size_t likely);

/* Gives ids, in reading order, to a game that has none yet. */
void ggi_tiles_number(ggi_game *game);

void ggi_tiles_forget(ggi_game *game);

#endif
