/* Looks for a safe cell by ever harder means, and guesses if there is none. */
#include "guess.h"
#include "solver.h"

static void advise_pattern(ggi_mines_advice *advice, int length) {
    advice->reason = length == 1   ? GG_MINES_REASON_ONE_NUMBER
                     : length == 2 ? GG_MINES_REASON_TWO_NUMBERS
                                   : GG_MINES_REASON_GROUP;
}

static bool find_pattern(gg_mines_solver *solver) {
    ggi_mines_advice *advice = &solver->advice;
    ggi_mines_pattern pair;
    int length = ggi_mines_shortest_pattern(&solver->patterns, &solver->board, &advice->cell);
    if (length) {
        advise_pattern(advice, length);
    } else if (ggi_mines_find_reduced_pair(&solver->patterns, &solver->work, &solver->board,
                                           &pair)) {
        *advice = (ggi_mines_advice){
            .reason = GG_MINES_REASON_GROUP, .cell = pair.cell, .numbers = pair.numbers};
    }
    return advice->reason != 0;
}

/* The smallest component tends to have the shortest proof. */
static bool find_group(ggi_mines_advice *advice, const ggi_mines_count *count) {
    uint32_t fewest = UINT32_MAX;
    for (uint32_t i = 0; i < count->component_count; i++) {
        const ggi_mines_component *component = &count->components[i];
        for (uint32_t j = 0; j < component->box_count && component->clue_count < fewest; j++) {
            const ggi_mines_box *box = &count->frontier.boxes[component->order[j]];
            if (box->safe) {
                advice->reason = GG_MINES_REASON_GROUP;
                advice->cell = count->puzzle->cells[box->spot - count->frontier.spots];
                fewest = component->clue_count;
            }
        }
    }
    for (uint32_t spot = 0; !advice->reason && count->frontier.safe_spots; spot++)
        if (count->frontier.spots[spot].box == GGI_MINES_SAFE_BOX)
            *advice = (ggi_mines_advice){.reason = GG_MINES_REASON_GROUP,
                                         .cell = count->puzzle->cells[spot]};
    return advice->reason != 0;
}

static gg_status use_odds(gg_mines_solver *solver, ggi_mines_count *count) {
    const ggi_mines_board *board = &solver->board;
    double *odds = ggi_mines_take(&solver->work, board->cell_count, sizeof *odds);
    if (!odds)
        return ggi_mines_shortage(&solver->work);
    ggi_mines_find_box_odds(count);
    ggi_mines_write_odds(count, board, odds);
    for (uint32_t cell = 0; cell < board->cell_count; cell++) {
        if (board->flags[cell] & GGI_MINES_UNKNOWN && odds[cell] == 0) {
            solver->advice = (ggi_mines_advice){.reason = GG_MINES_REASON_MINE_TOTAL, .cell = cell};
            return GG_OK;
        }
    }
    uint32_t cell = ggi_mines_guess(&solver->work, board, &solver->puzzle, odds);
    solver->advice = (ggi_mines_advice){
        .reason = GG_MINES_REASON_GUESS, .cell = cell, .probability = odds[cell]};
    return solver->work.out_of_memory ? GG_ERR_MEMORY : GG_OK;
}

static gg_status count_board(gg_mines_solver *solver, ggi_mines_count *count) {
    if (!ggi_mines_puzzle_read(&solver->puzzle, &solver->work, &solver->board))
        return ggi_mines_shortage(&solver->work);
    gg_status status = ggi_mines_count_components(count, &solver->work, &solver->puzzle);
    if (status != GG_OK)
        return status;
    ggi_mines_witness_renew(&solver->witness, &solver->board, count);
    return ggi_mines_count_total(count, &solver->work);
}

gg_status ggi_mines_advise(gg_mines_solver *solver) {
    ggi_mines_board *board = &solver->board;
    ggi_mines_advice *advice = &solver->advice;
    ggi_mines_patterns_update(&solver->patterns, board);
    bool is_possible = ggi_mines_witness_update(&solver->witness, board);
    ggi_mines_board_forget_changes(board);
    bool has_pattern = find_pattern(solver);
    if (has_pattern && is_possible)
        return GG_OK;

    ggi_mines_count count = {0};
    gg_status status = count_board(solver, &count);
    if (status != GG_OK && status != GG_ERR_LIMIT)
        return status;
    if (board->unknown == board->mines_left)
        return GG_REJECTED;
    if (has_pattern || find_group(advice, &count))
        return GG_OK;
    if (status == GG_OK)
        status = use_odds(solver, &count);
    if (status != GG_ERR_LIMIT)
        return status;
    *advice = (ggi_mines_advice){.reason = GG_MINES_REASON_GUESS, .estimated = true};
    advice->cell = ggi_mines_estimate_guess(board, &advice->probability);
    return GG_OK;
}
