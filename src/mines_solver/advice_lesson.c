#include "advice_lesson.h"

#include "advice_patterns.h"
#include "analysis.h"

/* Some searches for two numbers are free, so that any budget finds them on an ordinary board. More
 * may take up to a quarter of the budget. The flags use three searches for each cell at the most,
 * and the advice itself one. */
enum { FREE_PAIR_SEARCHES = 1024, STEPS_PER_PAIR_SEARCH = 1024, PAIR_SEARCHES_PER_CELL = 4 };

ggi_mines_lesson ggi_mines_lesson_begin(gg_mines_solver *solver, const gg_mines_cell *view) {
    uint64_t wanted = PAIR_SEARCHES_PER_CELL * (uint64_t)solver->board.unknown;
    uint64_t affordable = FREE_PAIR_SEARCHES + solver->work.steps_left / 4 / STEPS_PER_PAIR_SEARCH;
    uint64_t granted = wanted < affordable ? wanted : affordable;
    if (granted > FREE_PAIR_SEARCHES)
        ggi_mines_spend(&solver->work, (granted - FREE_PAIR_SEARCHES) * STEPS_PER_PAIR_SEARCH);
    else
        granted = FREE_PAIR_SEARCHES;
    return (ggi_mines_lesson){.solver = solver, .view = view, .pair_searches_left = granted};
}

static gg_status forgive_limit(const ggi_mines_work *work, gg_status status) {
    if (work->out_of_memory)
        return GG_ERR_MEMORY;
    return status == GG_ERR_LIMIT ? GG_OK : status;
}

gg_status ggi_mines_lesson_count(ggi_mines_lesson *lesson) {
    if (lesson->is_counted)
        return GG_OK;
    lesson->is_counted = true;
    gg_status status = ggi_mines_count_board(lesson->solver, &lesson->count);
    if (status == GG_OK)
        lesson->odds = ggi_mines_find_odds(lesson->solver, &lesson->count);
    return forgive_limit(&lesson->solver->work, status);
}

gg_status ggi_mines_lesson_recount(ggi_mines_lesson *lesson) {
    gg_mines_solver *solver = lesson->solver;
    const ggi_mines_board *board = &solver->board;
    ggi_mines_puzzle *puzzle = &lesson->recounted;
    puzzle->spot_of = solver->puzzle.spot_of;
    if (!ggi_mines_puzzle_begin(puzzle, &solver->work, board, solver->puzzle.clue_count))
        return forgive_limit(&solver->work, GG_OK);
    for (uint32_t cell = 0; cell < board->cell_count; cell++)
        if (ggi_mines_is_clue(board->readings[cell]))
            ggi_mines_puzzle_add_number(puzzle, board, cell, GGI_MINES_FORCED | GGI_MINES_EVIDENT);
    return forgive_limit(&solver->work,
                         ggi_mines_count_components(&lesson->count, &solver->work, puzzle));
}

static bool may_seek_pair(ggi_mines_lesson *lesson) {
    if (lesson->pair_searches_left == 0)
        return false;
    lesson->pair_searches_left--;
    return true;
}

/* A count that was too short of budget to list its components has no boxes to read. */
static bool decide_by_group(const ggi_mines_count *count, uint32_t cell, ggi_mines_answer *answer) {
    if (!count->components || !ggi_mines_is_spot(count->puzzle, cell))
        return false;
    const ggi_mines_box *box = ggi_mines_box_of(count, count->puzzle->spot_of[cell]);
    answer->is_mine = box->mined;
    return box->safe || box->mined;
}

static bool decide_by_total(const double *odds, uint32_t cell, ggi_mines_answer *answer) {
    answer->is_mine = odds && odds[cell] == 1;
    return answer->is_mine || (odds && odds[cell] == 0);
}

bool ggi_mines_lesson_decide(ggi_mines_lesson *lesson, uint32_t cell, int32_t reason,
                             ggi_mines_answer *answer) {
    const ggi_mines_board *board = &lesson->solver->board;
    *answer = (ggi_mines_answer){.reason = reason, .cell = cell};
    switch (reason) {
    case GG_MINES_REASON_ONE_NUMBER:
        return ggi_mines_decide_by_one_number(board, cell, answer);
    case GG_MINES_REASON_TWO_NUMBERS:
        return may_seek_pair(lesson) && ggi_mines_decide_by_two_numbers(board, cell, answer);
    case GG_MINES_REASON_GROUP:
        return decide_by_group(&lesson->count, cell, answer);
    default:
        return decide_by_total(lesson->odds, cell, answer);
    }
}
