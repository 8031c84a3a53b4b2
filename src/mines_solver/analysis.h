/* The steps that hints and advice share. Each works on the board as it was last read. */
#ifndef GGI_MINES_SOLVER_ANALYSIS_H
#define GGI_MINES_SOLVER_ANALYSIS_H

#include "state.h"

/* Brings the patterns and the witness up to date. True proves that some layout fits the view;
 * after false, only a count can tell. */
bool ggi_mines_take_in_changes(gg_mines_solver *solver);

/* Runs the first two stages of a count of the whole board. `count` must be all zero. */
gg_status ggi_mines_count_board(gg_mines_solver *solver, ggi_mines_count *count);

/* Every cell's odds from a count that succeeded, or NULL if budget or memory runs short. */
const double *ggi_mines_find_odds(gg_mines_solver *solver, ggi_mines_count *count);

/* Makes the best guess the answer. If `odds` is NULL it is an estimate. Fails only for memory. */
gg_status ggi_mines_answer_with_guess(gg_mines_solver *solver, const double *odds);

static inline bool ggi_mines_nothing_is_left_to_open(const ggi_mines_board *board) {
    return board->unknown == board->mines_left;
}

#endif
