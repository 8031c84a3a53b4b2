/* The values that tiles can have, and which tiles merge. Each merge rule has a ladder of values
 * that starts at the base, and a tile's rank is its rung on that ladder. */
#ifndef GGI_2048_LADDER_H
#define GGI_2048_LADDER_H

#include "rules.h"

ggi_2048_shape ggi_2048_shape_of(const gg_2048_rules *rules);

/* The value of a tile under any rule. The rank is from 1 to the shape's top rank. */
int64_t ggi_2048_rung(const ggi_2048_shape *shape, uint8_t rank);

/* The value of a gg_2048_cell. */
static inline int64_t ggi_2048_value(const ggi_2048_shape *shape, uint8_t rank) {
    if (!ggi_2048_is_tile(rank))
        return rank ? GG_2048_WALL : 0;
    if (shape->merge == GG_2048_MERGE_PAIRS)
        return (int64_t)shape->base << (rank - 1);
    return ggi_2048_rung(shape, rank);
}

/* The inverse. If no cell can have that value, it sets the error and returns false. */
bool ggi_2048_find_rank(const ggi_2048_shape *shape, int64_t value, uint8_t *rank, gg_error *error);

/* Of three cells in a row, how many become one tile, counting from the first; 1 if it does not
 * merge. That tile is one rank above the higher of the first two. The tests use & and |, because a
 * CPU cannot predict the branches of && and || here. */
static inline int ggi_2048_merging(const ggi_2048_shape *shape, uint8_t first, uint8_t second,
                                   uint8_t third) {
    int may_merge = (first != 0) & (first < shape->cap_rank);
    if (shape->merge == GG_2048_MERGE_PAIRS)
        return 1 + (may_merge & (first == second));
    if (shape->merge == GG_2048_MERGE_TRIPLES)
        return 1 + 2 * (may_merge & (first == second) & (first == third));
    int neighbors = (first == second + 1) | (second == first + 1) | (first + second == 2);
    return 1 + (may_merge & (second != 0) & (second < shape->cap_rank) & neighbors);
}

#endif
