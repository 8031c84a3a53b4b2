/* A fast path for the neighbours of a cell that touches no edge: they lie at fixed distances. */
#ifndef GGI_MINES_FAST_NEIGHBORS_H
#define GGI_MINES_FAST_NEIGHBORS_H

#include "topology.h"

#include <stdbool.h>

static inline bool ggi_mines_is_inner(const gg_mines_rules *rules, uint32_t x, uint32_t y) {
    return x != 0 && y != 0 && x + 1 != (uint32_t)rules->width && y + 1 != (uint32_t)rules->height;
}

/* Gives what ggi_mines_list_neighbors gives, for any cell. */
static inline void ggi_mines_find_neighbors(const gg_mines_rules *rules, uint32_t cell,
                                            ggi_mines_neighbors *around) {
    uint32_t width = (uint32_t)rules->width;
    uint32_t x = cell % width;
    uint32_t y = cell / width;
    uint32_t above = cell - width;
    uint32_t below = cell + width;
    uint32_t shift = y % 2;
    if (!ggi_mines_is_inner(rules, x, y))
        ggi_mines_list_neighbors(rules, (int32_t)x, (int32_t)y, around);
    else if (rules->topology == GG_MINES_HEX)
        *around = (ggi_mines_neighbors){6,
                                        {above + shift - 1, above + shift, cell - 1, cell + 1,
                                         below + shift - 1, below + shift}};
    else
        *around = (ggi_mines_neighbors){
            8, {above - 1, above, above + 1, cell - 1, cell + 1, below - 1, below, below + 1}};
}

#endif
