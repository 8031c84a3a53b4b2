/* A fast path for checking that a view is possible, which every hint must do.
 *
 * The plain way is to count the layouts. Instead the solver keeps one layout that fits the numbers,
 * the witness, and mends it as cells open. It lives in the board's SUPPOSED flags, and never
 * changes an answer. */
#ifndef GGI_MINES_SOLVER_HINT_FAST_CHECK_H
#define GGI_MINES_SOLVER_HINT_FAST_CHECK_H

#include "probability.h"

enum { GGI_MINES_MOST_SUSPECTS = 1024 };

/* A number that the witness may not fit, in a stack that outlives backtracking. */
typedef struct ggi_mines_suspect {
    uint32_t cell;
    uint32_t below; /* 0 is the bottom */
} ggi_mines_suspect;

typedef struct ggi_mines_witness {
    bool fits_numbers;
    uint32_t flips_left;
    uint32_t suspect_count;
    ggi_mines_suspect suspects[GGI_MINES_MOST_SUSPECTS];
} ggi_mines_witness;

/* Mends the witness where the board has changed, with a bounded effort. True proves that the view
 * is possible; false proves nothing. */
bool ggi_mines_witness_update(ggi_mines_witness *witness, ggi_mines_board *board);

/* Takes a new witness from a finished first stage of the board's count. */
void ggi_mines_witness_renew(ggi_mines_witness *witness, ggi_mines_board *board,
                             ggi_mines_count *count);

#endif
