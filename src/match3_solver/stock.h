/* One pass over a board, which sums up what its pieces cost and finds its specials. */
#ifndef GGI_MATCH3_SOLVER_STOCK_H
#define GGI_MATCH3_SOLVER_STOCK_H

#include "promise.h"

/* The pieces of one name. A large block is counted in each of its cells. */
typedef struct ggi_match3_holding {
    int64_t work;       /* the cost of breaking or delivering them all */
    int64_t least_work; /* the same, for the easiest one */
    int64_t obstruction;
    int32_t layers;
} ggi_match3_holding;

typedef struct ggi_match3_stock {
    ggi_match3_holding of[GGI_MATCH3_MAX_PIECES + 1];
    int64_t laid;   /* the hardness of the cells that have the floor to lay */
    int64_t danger; /* from the countdowns */
    ggi_match3_arsenal arsenal;
} ggi_match3_stock;

void ggi_match3_take_stock(ggi_match3_stock *stock, const ggi_match3_appraiser *appraiser,
                           const gg_match3 *game);

#endif
