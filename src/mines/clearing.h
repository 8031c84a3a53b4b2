/* The cells that first_click keeps free of mines. Every other cell is a site: a place where a mine
 * may go. */
#ifndef GGI_MINES_CLEARING_H
#define GGI_MINES_CLEARING_H

#include "topology.h"

/* Row-major indices, in rising order. */
typedef struct ggi_mines_clearing {
    uint32_t count;
    uint32_t cells[GGI_MINES_MAX_NEIGHBORS + 1];
} ggi_mines_clearing;

ggi_mines_clearing ggi_mines_clearing_around(const gg_mines_rules *rules, uint32_t clicked);

#endif
