/* A fast path for laying many mines. It draws all the sites first, and then counts the neighbours
 * of eight cells at a time, in one pass over the board. */
#ifndef GGI_MINES_FAST_SCATTER_H
#define GGI_MINES_FAST_SCATTER_H

#include "clearing.h"
#include "state.h"

/* With more cells to a mine than this, it is quicker to count around each mine. */
enum { GGI_MINES_SPARSEST_FAST_SCATTER = 64 };

/* A row must fill a word, and the generator must be a built-in one. */
static inline bool ggi_mines_can_scatter_fast(const gg_mines *game, const ggi_random *own) {
    const gg_mines_rules *rules = &game->rules;
    return (own || !game->core.host.random_below) && rules->width >= (int32_t)sizeof(uint64_t) &&
           rules->height >= 3 &&
           (uint32_t)rules->mines * GGI_MINES_SPARSEST_FAST_SCATTER >= ggi_mines_cell_count(rules);
}

/* Gives the layout that ggi_mines_scatter's plain rule gives. It overwrites the game's queue. */
void ggi_mines_scatter_fast(gg_mines *game, const ggi_mines_clearing *clearing, ggi_random *random);

#endif
