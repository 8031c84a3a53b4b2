/* A hint refuses an impossible view, however easy a safe cell is to see. To spare it a count each
 * time, the solver keeps one layout that fits the numbers, the witness, and mends it as cells open.
 * It lives in the board's SUPPOSED flags, and has no bearing on any answer. */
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

/* Takes in what has changed on the board, with a small effort. True proves the view possible. */
bool ggi_mines_witness_update(ggi_mines_witness *witness, ggi_mines_board *board);

/* Takes a new witness from a complete survey of the board. */
void ggi_mines_witness_renew(ggi_mines_witness *witness, ggi_mines_board *board,
                             ggi_mines_count *count);

#endif
