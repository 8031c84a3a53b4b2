/* The solver's fast path: a 4 by 4 board packed at four bits a cell, in reading order from the low
 * end, and slid and appraised a row at a time from a table. It gives the plain code's values. */
#ifndef GGI_2048_SOLVER_FAST_4X4_H
#define GGI_2048_SOLVER_FAST_4X4_H

#include "appraise.h"

enum { GGI_2048_PACKED_SIDE = 4, GGI_2048_PACKED_CELLS = 16, GGI_2048_PACKED_MAX_RANK = 15 };

/* Four cells in a line. A tally is stored as value * 64 + room, so one addition sums both. */
typedef struct ggi_2048_row {
    uint16_t slid[2];                       /* to the left, and to the right */
    int32_t as_row[GGI_2048_PACKED_SIDE];   /* the tally in each row of the board */
    int32_t as_column[GGI_2048_LINE_KINDS]; /* and in each kind of column */
} ggi_2048_row;

typedef struct ggi_2048_rows {
    const ggi_2048_prices *prices;
    uint8_t cap_rank;
    ggi_2048_row table[1 << 16];
} ggi_2048_rows;

/* What the last layer of a search needs to know besides the board. */
typedef struct ggi_2048_stakes {
    int64_t loss;        /* the value of a board with no move */
    int64_t least_alive; /* the least value of any other board, which keeps it above a loss */
} ggi_2048_stakes;

#define GGI_2048_NO_MOVE INT64_MIN

/* The value of a board whose best move is worth `best`, which may be GGI_2048_NO_MOVE. */
static inline int64_t ggi_2048_outlook(const ggi_2048_stakes *stakes, int64_t best) {
    if (best == GGI_2048_NO_MOVE)
        return stakes->loss;
    return best > stakes->least_alive ? best : stakes->least_alive;
}

/* The lowest bit of each empty cell. */
static inline uint64_t ggi_2048_packed_empties(uint64_t board) {
    board |= board >> 1;
    return ~(board | board >> 2) & 0x1111111111111111u;
}

/* The prices must outlive the rows. */
void ggi_2048_set_rows(ggi_2048_rows *rows, const ggi_2048_prices *prices, uint8_t cap_rank);

uint64_t ggi_2048_pack(const uint8_t *ranks);
uint64_t ggi_2048_packed_slide(const ggi_2048_rows *rows, uint64_t board, int32_t direction);
int64_t ggi_2048_packed_appraise(const ggi_2048_rows *rows, uint64_t board);

/* Sums the outlooks of the boards made by spawning `rank` in each empty cell. */
int64_t ggi_2048_packed_last_layer(const ggi_2048_rows *rows, const ggi_2048_stakes *stakes,
                                   uint64_t board, unsigned rank);

#endif
