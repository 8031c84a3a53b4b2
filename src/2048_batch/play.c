/* Moving and observing the games of a batch, a block at a time. */
#include "state.h"

#include <string.h>

/* How many games the block that starts at `first` holds. */
static size_t games_in_block(const gg_2048_batch *batch, size_t first) {
    size_t left = batch->count - first;
    return left < GGI_2048_BLOCK_GAMES ? left : GGI_2048_BLOCK_GAMES;
}

/* Copies `size` bytes for each game. A copy of constant length is a few instructions, and all
 * blocks but the last are full. */
static inline void copy_for_games(void *target, const void *source, size_t games, size_t size) {
    if (games == GGI_2048_BLOCK_GAMES)
        memcpy(target, source, GGI_2048_BLOCK_GAMES * size);
    else
        memcpy(target, source, games * size);
}

/* The directions are 0 to 3, so any other byte sets a bit above the lowest two. */
static bool are_directions(const uint8_t *directions, size_t count) {
    uint8_t bits = 0;
    for (size_t index = 0; index < count; index++)
        bits |= directions[index];
    return bits <= GG_LEFT;
}

gg_status gg_2048_batch_step(gg_2048_batch *batch, const uint8_t *directions, uint32_t *gained) {
    if (!batch || !directions || !are_directions(directions, batch->count))
        return GG_ERR_ARGUMENT;
    ggi_2048_bytes padded = {0};
    uint32_t points[GGI_2048_BLOCK_GAMES];
    for (size_t first = 0; first < batch->count; first += GGI_2048_BLOCK_GAMES) {
        ggi_2048_block *block = ggi_2048_block_of(batch, first);
        size_t games = games_in_block(batch, first);
        const uint8_t *chosen = directions + first;
        if (games < GGI_2048_BLOCK_GAMES)
            chosen = memcpy(padded, chosen, games);
        batch->engine->slide(&batch->rules, block->ranks, games, block->legal, chosen,
                             gained ? points : NULL);
        batch->engine->finish(&batch->rules, block, games, chosen);
        if (gained)
            copy_for_games(gained + first, points, games, sizeof *points);
    }
    return GG_OK;
}

gg_status gg_2048_batch_observe(const gg_2048_batch *batch, uint8_t *ranks, uint8_t *legal) {
    if (!batch)
        return GG_ERR_ARGUMENT;
    size_t cells = ggi_cell_count(&batch->scratch->core);
    for (size_t first = 0; first < batch->count; first += GGI_2048_BLOCK_GAMES) {
        const ggi_2048_block *block = ggi_2048_block_of(batch, first);
        size_t games = games_in_block(batch, first);
        if (ranks)
            batch->engine->list(block->ranks, cells, games, ranks + first * cells, cells);
        if (legal)
            copy_for_games(legal + first, block->legal, games, 1);
    }
    return GG_OK;
}

/* Slides a copy of the block that starts at `first`, and fills in its part of the outputs. */
static void list_afterstates(const gg_2048_batch *batch, size_t first, uint8_t direction,
                             uint8_t *ranks, uint32_t *gained) {
    const ggi_2048_block *block = ggi_2048_block_of(batch, first);
    size_t games = games_in_block(batch, first);
    size_t cells = ggi_cell_count(&batch->scratch->core);
    size_t slot = 4 * first + direction;
    ggi_2048_bytes directions, slid[GGI_2048_MAX_CELLS];
    uint32_t points[GGI_2048_BLOCK_GAMES];
    memset(directions, direction, sizeof directions);
    memcpy(slid, block->ranks, batch->block_size - sizeof *block);
    batch->engine->slide(&batch->rules, slid, games, block->legal, directions,
                         gained ? points : NULL);
    if (ranks)
        batch->engine->list((const ggi_2048_bytes *)slid, cells, games, ranks + slot * cells,
                            4 * cells);
    for (size_t game = 0; gained && game < games; game++)
        gained[slot + 4 * game] = points[game];
}

gg_status gg_2048_batch_afterstates(const gg_2048_batch *batch, uint8_t *ranks, uint32_t *gained) {
    if (!batch)
        return GG_ERR_ARGUMENT;
    for (size_t first = 0; first < batch->count; first += GGI_2048_BLOCK_GAMES)
        for (int direction = GG_UP; direction <= GG_LEFT; direction++)
            list_afterstates(batch, first, (uint8_t)direction, ranks, gained);
    return GG_OK;
}
