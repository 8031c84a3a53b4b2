/* A position with no safe cell, and the questions that a guess asks of it. A cell is doubtful if
 * its odds are neither 0 nor 1. */
#ifndef GGI_MINES_SOLVER_GUESS_POSITION_H
#define GGI_MINES_SOLVER_GUESS_POSITION_H

#include "probability.h"

/* Chances this close are the same but for rounding. */
#define GGI_MINES_ROUNDING 1e-9

typedef struct ggi_mines_guess_position {
    ggi_mines_work *work;
    const ggi_mines_board *board;
    const double *odds;      /* by cell */
    ggi_mines_puzzle puzzle; /* of the doubtful cells alone */
    ggi_mines_count count;   /* of that puzzle, up to stage two */
} ggi_mines_guess_position;

/* The first three fields must be set. Returns false if budget or memory runs short. */
bool ggi_mines_guess_position_init(ggi_mines_guess_position *stuck, const ggi_mines_puzzle *whole);

static inline bool ggi_mines_is_doubtful(const ggi_mines_guess_position *stuck, uint32_t cell) {
    return (stuck->odds[cell] > 0) & (stuck->odds[cell] < 1);
}

void ggi_mines_doubtful_neighbors(const ggi_mines_guess_position *stuck, uint32_t cell,
                                  ggi_mines_neighbors *found);

/* Counts a copy of the puzzle that has been given more clues, and finds the chance that they hold.
 * If that is 0, `count` is not valid. Returns false only if budget or memory runs short. */
bool ggi_mines_what_if(ggi_mines_guess_position *stuck, const ggi_mines_puzzle *supposed,
                       ggi_mines_count *count, double *chance);

#endif
