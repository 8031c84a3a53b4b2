/* Which cells are neighbours. Of the rules, only the size and the topology matter here. */
#ifndef GGI_MINES_TOPOLOGY_H
#define GGI_MINES_TOPOLOGY_H

#include <gridgames/mines.h>

enum { GGI_MINES_MAX_NEIGHBORS = 8 };

/* Row-major indices, in rising order. No cell is listed twice, or as its own neighbour. */
typedef struct ggi_mines_neighbors {
    uint32_t count;
    uint32_t cells[GGI_MINES_MAX_NEIGHBORS];
} ggi_mines_neighbors;

static inline uint32_t ggi_mines_cell_count(const gg_mines_rules *rules) {
    return (uint32_t)rules->width * (uint32_t)rules->height;
}

/* The plain rule, which is right for every cell. Hot loops use fast_neighbors.h instead. */
void ggi_mines_list_neighbors(const gg_mines_rules *rules, int32_t x, int32_t y,
                              ggi_mines_neighbors *around);

/* The most neighbours that any cell of the board has. */
uint32_t ggi_mines_most_neighbors(const gg_mines_rules *rules);

#endif
