/* A position with no safe cell, and the questions that a guess asks of it. */
#ifndef GGI_MINES_SOLVER_GUESS_DILEMMA_H
#define GGI_MINES_SOLVER_GUESS_DILEMMA_H

#include "probability.h"

/* Chances this close are the same but for rounding. */
#define GGI_MINES_ROUNDING 1e-9

typedef struct ggi_mines_dilemma {
    ggi_mines_work *work;
    const ggi_mines_board *board;
    const double *odds;      /* by cell */
    ggi_mines_puzzle puzzle; /* of the doubtful cells alone */
    ggi_mines_count count;   /* of that, weighed */
} ggi_mines_dilemma;

/* The first three fields must be set. */
bool ggi_mines_dilemma_init(ggi_mines_dilemma *dilemma, const ggi_mines_puzzle *whole);

static inline bool ggi_mines_is_doubtful(const ggi_mines_dilemma *dilemma, uint32_t cell) {
    return (dilemma->odds[cell] > 0) & (dilemma->odds[cell] < 1);
}

void ggi_mines_gather_doubtful(const ggi_mines_dilemma *dilemma, uint32_t cell,
                               ggi_mines_neighbors *found);

/* Weighs a copy of the puzzle that has taken more clues, and finds the chance that they hold. If it
 * is 0 the count is not to be read. Fails only for a shortage. */
bool ggi_mines_what_if(ggi_mines_dilemma *dilemma, const ggi_mines_puzzle *supposed,
                       ggi_mines_count *count, double *chance);

#endif
