#include "analysis.h"

#include "guess.h"

bool ggi_mines_take_in_changes(gg_mines_solver *solver) {
    ggi_mines_patterns_update(&solver->patterns, &solver->board);
    bool is_possible = ggi_mines_witness_update(&solver->witness, &solver->board);
    ggi_mines_board_forget_changes(&solver->board);
    return is_possible;
}

gg_status ggi_mines_count_board(gg_mines_solver *solver, ggi_mines_count *count) {
    if (!ggi_mines_puzzle_read(&solver->puzzle, &solver->work, &solver->board))
        return ggi_mines_shortage(&solver->work);
    gg_status status = ggi_mines_count_components(count, &solver->work, &solver->puzzle);
    if (status != GG_OK)
        return status;
    ggi_mines_witness_renew(&solver->witness, &solver->board, count);
    return ggi_mines_count_total(count, &solver->work);
}

const double *ggi_mines_find_odds(gg_mines_solver *solver, ggi_mines_count *count) {
    double *odds = ggi_mines_take(&solver->work, solver->board.cell_count, sizeof *odds);
    if (odds) {
        ggi_mines_find_box_odds(count);
        ggi_mines_write_odds(count, &solver->board, odds);
    }
    return odds;
}

gg_status ggi_mines_answer_with_guess(gg_mines_solver *solver, const double *odds) {
    ggi_mines_answer *answer = &solver->answer;
    *answer = (ggi_mines_answer){.reason = GG_MINES_REASON_GUESS, .estimated = !odds};
    if (odds) {
        answer->cell = ggi_mines_guess(&solver->work, &solver->board, &solver->puzzle, odds);
        answer->probability = odds[answer->cell];
    } else {
        answer->cell = ggi_mines_estimate_guess(&solver->board, &answer->probability);
    }
    return solver->work.out_of_memory ? GG_ERR_MEMORY : GG_OK;
}
