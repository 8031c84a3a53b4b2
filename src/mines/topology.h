/* Which cells are neighbours. Of the rules, only the size and the topology matter here. */
#ifndef GGI_MINES_TOPOLOGY_H
#define GGI_MINES_TOPOLOGY_H

#include <gridgames/mines.h>

enum { GGI_MINES_MAX_NEIGHBORS = 8 };

/* Rising row-major indices. No cell is listed twice, or as its own neighbour. */
typedef struct ggi_mines_neighbors {
    uint32_t count;
    uint32_t cells[GGI_MINES_MAX_NEIGHBORS];
} ggi_mines_neighbors;

static inline uint32_t ggi_mines_cell_count(const gg_mines_rules *rules) {
    return (uint32_t)rules->width * (uint32_t)rules->height;
}

/* The definition, right for every cell. */
void ggi_mines_list_neighbors(const gg_mines_rules *rules, int32_t x, int32_t y,
                              ggi_mines_neighbors *around);

/* The same, with a short cut for the cells that touch no edge. */
static inline void ggi_mines_find_neighbors(const gg_mines_rules *rules, uint32_t cell,
                                            ggi_mines_neighbors *around) {
    uint32_t width = (uint32_t)rules->width;
    uint32_t x = cell % width;
    uint32_t y = cell / width;
    uint32_t above = cell - width;
    uint32_t below = cell + width;
    uint32_t shift = y % 2;
    if (x == 0 || y == 0 || x + 1 == width || y + 1 == (uint32_t)rules->height)
        ggi_mines_list_neighbors(rules, (int32_t)x, (int32_t)y, around);
    else if (rules->topology == GG_MINES_HEX)
        *around = (ggi_mines_neighbors){6,
                                        {above + shift - 1, above + shift, cell - 1, cell + 1,
                                         below + shift - 1, below + shift}};
    else
        *around = (ggi_mines_neighbors){
            8, {above - 1, above, above + 1, cell - 1, cell + 1, below - 1, below, below + 1}};
}

/* The most neighbours that any cell of the board has. */
uint32_t ggi_mines_most_neighbors(const gg_mines_rules *rules);

#endif
