/* What one call for advice has found out so far, and what that proves about any cell. */
#ifndef GGI_MINES_SOLVER_ADVICE_LESSON_H
#define GGI_MINES_SOLVER_ADVICE_LESSON_H

#include "state.h"

typedef struct ggi_mines_lesson {
    gg_mines_solver *solver;
    const gg_mines_cell *view;
    uint64_t pair_searches_left; /* one for each cell that two numbers are sought for */
    bool is_counted;
    ggi_mines_count count;
    ggi_mines_puzzle recounted; /* the puzzle of `count`, after a recount */
    const double *odds;         /* NULL before the count, and if the budget gave none */
} ggi_mines_lesson;

/* A lost game shows some of the player's flags as wrong, which the solver must not know. */
static inline bool ggi_mines_has_flag(gg_mines_cell cell) {
    return (cell.kind == GG_MINES_FLAG) | (cell.kind == GG_MINES_WRONG_FLAG);
}

/* Sets aside the budget for the pair searches. So the count has the same budget whether it comes
 * before them, to check the view, or after. */
ggi_mines_lesson ggi_mines_lesson_begin(gg_mines_solver *solver, const gg_mines_cell *view);

/* Counts the board and finds the odds, unless that has been done. Running out of budget is no
 * failure: fewer cells are then decided. */
gg_status ggi_mines_lesson_count(ggi_mines_lesson *lesson);

/* Counts the numbers again, with the evident mines taken as given. Fails as a count does. */
gg_status ggi_mines_lesson_recount(ggi_mines_lesson *lesson);

/* Whether that reason decides a covered cell, and if so sets the answer. The reasons from
 * GG_MINES_REASON_GROUP on need the count. */
bool ggi_mines_lesson_decide(ggi_mines_lesson *lesson, uint32_t cell, int32_t reason,
                             ggi_mines_answer *answer);

#endif
