/* How promising a 2048 board looks without searching. It is all integers, so that every platform
 * gives the same hints. */
#ifndef GGI_2048_SOLVER_APPRAISE_H
#define GGI_2048_SOLVER_APPRAISE_H

#include "../2048/rules.h"

/* What is looked for in each row and column. */
enum {
    GGI_2048_CLUTTER,   /* cost: any tile */
    GGI_2048_BULK,      /* cost: any tile, more steeply by rank, so that merging pays */
    GGI_2048_BURIAL,    /* cost: a tile that is not at an end */
    GGI_2048_ROUGHNESS, /* cost: the gap in rank from one tile to the next */
    GGI_2048_DISORDER,  /* cost: the lesser of the line's rises and its falls */
    GGI_2048_PAIR,      /* gain: tiles that can merge */
    GGI_2048_STAIR,     /* gain: two tiles that one more merge or tile would let merge */
    GGI_2048_FEATURES
};

enum { GGI_2048_EDGE_LINE, GGI_2048_INNER_LINE, GGI_2048_LINE_KINDS };

/* Big tiles belong in the top left corner, and smaller ones in a chain that winds away from it. A
 * board of any size is divided into this many zones each way. */
enum { GGI_2048_ZONES = 4 };

/* Room is the empty cells and the pairs, summed over every row and column. This much is plenty. */
enum { GGI_2048_AMPLE_ROOM = 63 };

/* A feature's weight in each kind of line at rank 6, and the power of the rank that it grows by. */
typedef struct ggi_2048_weight {
    int32_t in_line[GGI_2048_LINE_KINDS];
    int32_t power_percent;
} ggi_2048_weight;

typedef struct ggi_2048_weights {
    ggi_2048_weight features[GGI_2048_FEATURES];
    int32_t straying[GGI_2048_ZONES][GGI_2048_ZONES]; /* the cost of a tile, by zone */
    int32_t straying_power_percent;
    int32_t crowding;         /* the cost of having no room */
    int32_t crowding_percent; /* how much of it is left after each unit of room */
    int32_t loss;             /* the cost of losing, which grows with rank as disorder does */
} ggi_2048_weights;

/* The weights, worked out for every rank. */
typedef struct ggi_2048_prices {
    int64_t features[GGI_2048_LINE_KINDS][GGI_2048_FEATURES][GGI_2048_MAX_RANK + 1];
    int64_t straying[GGI_2048_ZONES][GGI_2048_ZONES][GGI_2048_MAX_RANK + 1];
    int64_t crowding[GGI_2048_AMPLE_ROOM + 1];
    int64_t loss[GGI_2048_MAX_RANK + 1]; /* by the highest rank on the board */
} ggi_2048_prices;

typedef struct ggi_2048_tally {
    int64_t value;
    int room;
} ggi_2048_tally;

enum { GGI_2048_MERGE_RULES = GG_2048_MERGE_FIBONACCI + 1 };

extern const ggi_2048_weights ggi_2048_tuned_weights[GGI_2048_MERGE_RULES];

void ggi_2048_set_prices(ggi_2048_prices *prices, const ggi_2048_weights *weights);

/* Appraises a row or column: `length` cells, `stride` apart. */
ggi_2048_tally ggi_2048_appraise_line(const ggi_2048_prices *prices, const ggi_2048_shape *shape,
                                      int kind, const uint8_t *ranks, int stride, int length);

/* What the tiles of row `y` cost for where they are. */
int64_t ggi_2048_straying(const ggi_2048_prices *prices, const ggi_2048_shape *shape, int y,
                          const uint8_t *row);

int64_t ggi_2048_appraise(const ggi_2048_prices *prices, const ggi_2048_shape *shape,
                          const uint8_t *ranks);

/* What a board with that tally over all its lines is worth. */
static inline int64_t ggi_2048_worth(const ggi_2048_prices *prices, ggi_2048_tally tally) {
    return tally.value -
           prices->crowding[tally.room < GGI_2048_AMPLE_ROOM ? tally.room : GGI_2048_AMPLE_ROOM];
}

/* The first two lines and the last have a zone each, and all between share one. */
static inline int ggi_2048_zone(int n, int lines) {
    if (n < 2)
        return n;
    return n == lines - 1 ? GGI_2048_ZONES - 1 : 2;
}

static inline int ggi_2048_line_kind(int n, int lines) {
    return n == 0 || n == lines - 1 ? GGI_2048_EDGE_LINE : GGI_2048_INNER_LINE;
}

#endif
