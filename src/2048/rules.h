/* The rules of 2048, and their form in ranks. */
#ifndef GGI_2048_RULES_H
#define GGI_2048_RULES_H

#include "../core/fields.h"

#include <gridgames/2048.h>

/* A cell is one byte: 0 is empty, rank 1 is the base tile, and each further rank doubles it. */
enum {
    GGI_2048_MAX_SIDE = 16,
    GGI_2048_MAX_CELLS = GGI_2048_MAX_SIDE * GGI_2048_MAX_SIDE,
    GGI_2048_MAX_RANK = 49,
    GGI_2048_WALL_RANK = 255
};

/* What sliding needs to know of the rules. */
typedef struct ggi_2048_shape {
    uint8_t width, height;
    uint8_t base;
    uint8_t cap_rank;    /* tiles of this rank or more do not merge */
    uint8_t target_rank; /* above GGI_2048_MAX_RANK if no tile can meet the target */
} ggi_2048_shape;

extern const ggi_schema ggi_2048_schema;

ggi_2048_shape ggi_2048_shape_of(const gg_2048_rules *rules);

static inline bool ggi_2048_is_tile(uint8_t rank) {
    return rank != 0 && rank != GGI_2048_WALL_RANK;
}

/* The value of a gg_2048_cell. */
static inline int64_t ggi_2048_value(int32_t base, uint8_t rank) {
    if (ggi_2048_is_tile(rank))
        return (int64_t)base << (rank - 1);
    return rank ? GG_2048_WALL : 0;
}

/* The inverse. False if no cell can have that value. */
bool ggi_2048_find_rank(int32_t base, int64_t value, uint8_t *rank);

#endif
