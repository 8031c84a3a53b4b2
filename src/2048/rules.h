/* The rules of 2048, and their form in ranks. */
#ifndef GGI_2048_RULES_H
#define GGI_2048_RULES_H

#include "../core/fields.h"

#include <gridgames/2048.h>

/* A cell is one byte: 0 is empty, rank 1 is the base tile, and each merge makes the next rank. */
enum {
    GGI_2048_MAX_SIDE = 16,
    GGI_2048_MAX_CELLS = GGI_2048_MAX_SIDE * GGI_2048_MAX_SIDE,
    GGI_2048_TOP_OF_PAIRS = 49,
    GGI_2048_MAX_RANK = 91, /* the top of the longest ladder: Fibonacci numbers from 1 */
    GGI_2048_WALL_RANK = 255
};

/* What sliding needs to know of the rules. */
typedef struct ggi_2048_shape {
    uint8_t width, height;
    uint8_t base;
    uint8_t merge;       /* a GG_2048_MERGE_ constant */
    uint8_t top_rank;    /* of the largest tile */
    uint8_t cap_rank;    /* tiles of this rank or more do not merge */
    uint8_t target_rank; /* above top_rank if no tile can meet the target */
} ggi_2048_shape;

extern const ggi_schema ggi_2048_schema;

static inline bool ggi_2048_is_tile(uint8_t rank) {
    return rank != 0 && rank != GGI_2048_WALL_RANK;
}

#endif
