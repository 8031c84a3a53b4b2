/* The fast path for the classic board: packed, and slid and appraised a row at a time from a table
 * of every row. It gives the plain path's values. */
#ifndef GGI_2048_SOLVER_FAST_4X4_H
#define GGI_2048_SOLVER_FAST_4X4_H

#include "search.h"

/* Four cells in a line. A tally is stored as value * 64 + room, so one addition sums both. */
typedef struct ggi_2048_row {
    uint16_t slid[2];                       /* to the left, and to the right */
    int32_t as_row[GGI_2048_PACKED_SIDE];   /* the tally in each row of the board */
    int32_t as_column[GGI_2048_LINE_KINDS]; /* and in each kind of column */
} ggi_2048_row;

typedef struct ggi_2048_rows {
    const ggi_2048_prices *prices;
    ggi_2048_row table[GGI_2048_PACKED_ROWS];
} ggi_2048_rows;

/* The prices must outlive the rows. */
void ggi_2048_set_rows(ggi_2048_rows *rows, const ggi_2048_prices *prices,
                       const ggi_2048_shape *shape);

/* It uses the search's `rows`. */
extern const ggi_2048_path ggi_2048_table_path;

#endif
