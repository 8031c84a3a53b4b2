#include "hint.h"

#include "analysis.h"

static void set_pattern_reason(ggi_mines_answer *answer, int length) {
    answer->reason = length == 1   ? GG_MINES_REASON_ONE_NUMBER
                     : length == 2 ? GG_MINES_REASON_TWO_NUMBERS
                                   : GG_MINES_REASON_GROUP;
}

static bool find_pattern(gg_mines_solver *solver) {
    ggi_mines_answer *answer = &solver->answer;
    ggi_mines_pattern pair;
    int length = ggi_mines_shortest_pattern(&solver->patterns, &solver->board, &answer->cell);
    if (length) {
        set_pattern_reason(answer, length);
    } else if (ggi_mines_find_reduced_pair(&solver->patterns, &solver->work, &solver->board,
                                           &pair)) {
        *answer = (ggi_mines_answer){
            .reason = GG_MINES_REASON_GROUP, .cell = pair.cell, .numbers = pair.numbers};
    }
    return answer->reason != 0;
}

/* The smallest component tends to have the shortest proof. */
static bool find_group(ggi_mines_answer *answer, const ggi_mines_count *count) {
    uint32_t fewest = UINT32_MAX;
    for (uint32_t i = 0; i < count->component_count; i++) {
        const ggi_mines_component *component = &count->components[i];
        for (uint32_t j = 0; j < component->box_count && component->clue_count < fewest; j++) {
            const ggi_mines_box *box = &count->frontier.boxes[component->order[j]];
            if (box->safe) {
                answer->reason = GG_MINES_REASON_GROUP;
                answer->cell = count->puzzle->cells[box->spot - count->frontier.spots];
                fewest = component->clue_count;
            }
        }
    }
    for (uint32_t spot = 0; !answer->reason && count->frontier.safe_spots; spot++)
        if (count->frontier.spots[spot].box == GGI_MINES_SAFE_BOX)
            *answer = (ggi_mines_answer){.reason = GG_MINES_REASON_GROUP,
                                         .cell = count->puzzle->cells[spot]};
    return answer->reason != 0;
}

static bool find_safe_by_total(gg_mines_solver *solver, const double *odds) {
    const ggi_mines_board *board = &solver->board;
    for (uint32_t cell = 0; cell < board->cell_count; cell++) {
        if (board->flags[cell] & GGI_MINES_UNKNOWN && odds[cell] == 0) {
            solver->answer = (ggi_mines_answer){.reason = GG_MINES_REASON_MINE_TOTAL, .cell = cell};
            return true;
        }
    }
    return false;
}

gg_status ggi_mines_find_hint(gg_mines_solver *solver) {
    bool is_possible = ggi_mines_take_in_changes(solver);
    bool has_pattern = find_pattern(solver);
    if (has_pattern && is_possible)
        return GG_OK;

    ggi_mines_count count = {0};
    gg_status status = ggi_mines_count_board(solver, &count);
    if (status != GG_OK && status != GG_ERR_LIMIT)
        return status;
    if (ggi_mines_nothing_is_left_to_open(&solver->board))
        return GG_REJECTED;
    if (has_pattern || find_group(&solver->answer, &count))
        return GG_OK;
    const double *odds = status == GG_OK ? ggi_mines_find_odds(solver, &count) : NULL;
    if (odds && find_safe_by_total(solver, odds))
        return GG_OK;
    return ggi_mines_answer_with_guess(solver, odds);
}
