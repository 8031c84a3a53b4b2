/* Lists numbers that are sure to prove the hint, the nearest first, and then drops every one that
 * the proof can do without. */
#include "solver.h"

#include <string.h>

enum { FEW_NUMBERS = 8 };

static void include(gg_mines_solver *solver, uint32_t number) {
    if (solver->board.flags[number] & GGI_MINES_VISITED)
        return;
    solver->board.flags[number] |= GGI_MINES_VISITED;
    solver->proof[solver->proof_length++] = number;
}

/* Includes a number that forces the mine: one already in, or else the one that forces most. */
static void account_for_mine(gg_mines_solver *solver, uint32_t mine) {
    const ggi_mines_board *board = &solver->board;
    ggi_mines_neighbors numbers;
    ggi_mines_neighbors_with(board, mine, GGI_MINES_OPEN, &numbers);
    uint32_t best = 0;
    int8_t most = 0;
    for (uint32_t i = 0; i < numbers.count; i++) {
        ggi_mines_reading reading = board->readings[numbers.cells[i]];
        if (reading.number != reading.covered)
            continue;
        if (board->flags[numbers.cells[i]] & GGI_MINES_VISITED)
            return;
        if (reading.covered > most) {
            most = reading.covered;
            best = numbers.cells[i];
        }
    }
    include(solver, best);
}

static void include_with_mines(gg_mines_solver *solver, uint32_t number) {
    ggi_mines_neighbors mines;
    include(solver, number);
    ggi_mines_neighbors_with(&solver->board, number, GGI_MINES_FORCED, &mines);
    for (uint32_t i = 0; i < mines.count; i++)
        account_for_mine(solver, mines.cells[i]);
}

static void include_numbers_beside(gg_mines_solver *solver, uint32_t cell) {
    ggi_mines_neighbors numbers;
    ggi_mines_neighbors_with(&solver->board, cell, GGI_MINES_OPEN, &numbers);
    for (uint32_t i = 0; i < numbers.count; i++)
        include_with_mines(solver, numbers.cells[i]);
}

static void include_component(gg_mines_solver *solver) {
    include_numbers_beside(solver, solver->advice.cell);
    for (uint32_t next = 0; next < solver->proof_length; next++) {
        ggi_mines_neighbors cells;
        ggi_mines_neighbors_with(&solver->board, solver->proof[next], GGI_MINES_UNKNOWN, &cells);
        for (uint32_t i = 0; i < cells.count; i++)
            include_numbers_beside(solver, cells.cells[i]);
    }
}

static void include_board(gg_mines_solver *solver) {
    const ggi_mines_board *board = &solver->board;
    for (uint32_t cell = 0; cell < board->cell_count; cell++) {
        if (board->flags[cell] & GGI_MINES_FORCED)
            account_for_mine(solver, cell);
        else if (ggi_mines_is_clue(board->readings[cell]))
            include(solver, cell);
    }
}

static void include_enough(gg_mines_solver *solver) {
    const ggi_mines_advice *advice = &solver->advice;
    ggi_mines_neighbors numbers = advice->numbers;
    if (solver->patterns.lengths[advice->cell])
        numbers =
            ggi_mines_explain_pattern(&solver->patterns, &solver->board, advice->cell).numbers;
    for (uint32_t i = 0; i < numbers.count; i++) {
        if (advice->reason == GG_MINES_REASON_GROUP)
            include_with_mines(solver, numbers.cells[i]);
        else
            include(solver, numbers.cells[i]);
    }
    if (!numbers.count)
        include_component(solver);
    if (advice->reason == GG_MINES_REASON_MINE_TOTAL)
        include_board(solver);
    for (uint32_t i = 0; i < solver->proof_length; i++)
        solver->board.flags[solver->proof[i]] &= (uint8_t)~GGI_MINES_VISITED;
}

/* Whether the hinted cell is still safe when the proof's numbers from `first` up to but not
 * including `end` are left out. Over budget the answer is no. It frees all scratch memory first. */
static bool holds_without(gg_mines_solver *solver, uint32_t first, uint32_t end) {
    const ggi_mines_board *board = &solver->board;
    ggi_mines_puzzle *puzzle = &solver->puzzle;
    solver->work.scratch = (ggi_mines_scratch){0};
    if (!ggi_mines_puzzle_begin(puzzle, &solver->work, board, solver->proof_length - (end - first)))
        return false;
    puzzle->unknown += board->rules.mines - board->mines_left;
    puzzle->mines = board->rules.mines;
    for (uint32_t i = 0; i < solver->proof_length; i++) {
        if (i >= first && i < end)
            continue;
        ggi_mines_neighbors cells;
        ggi_mines_neighbors_with(board, solver->proof[i], GGI_MINES_COVERED, &cells);
        ggi_mines_puzzle_add(puzzle, &cells, board->readings[solver->proof[i]].number);
    }
    ggi_mines_puzzle_suppose(puzzle, solver->advice.cell, true);
    ggi_mines_count count;
    gg_status status = ggi_mines_count_components(&count, &solver->work, puzzle);
    if (status == GG_OK && solver->advice.reason == GG_MINES_REASON_MINE_TOTAL)
        status = ggi_mines_count_total(&count, &solver->work);
    return status == GG_ERR_ARGUMENT;
}

/* A component may be far larger than any proof needs, and too tangled to check whole. */
static void keep_near_numbers(gg_mines_solver *solver) {
    for (uint32_t near = FEW_NUMBERS; near < solver->proof_length; near *= 2)
        if (holds_without(solver, near, solver->proof_length))
            solver->proof_length = near;
}

/* Works from the far end of the list. It tries to drop a run of numbers at once, and doubles the
 * run after each success. */
static void drop_spare_numbers(gg_mines_solver *solver) {
    uint32_t run = 1;
    for (uint32_t end = solver->proof_length; end > 0 && !solver->work.out_of_memory;) {
        run = run < end ? run : end;
        if (holds_without(solver, end - run, end)) {
            memmove(&solver->proof[end - run], &solver->proof[end],
                    (solver->proof_length - end) * sizeof *solver->proof);
            solver->proof_length -= run;
            end -= run;
            run *= 2;
        } else if (run > 1) {
            run /= 2;
        } else {
            end--;
        }
    }
}

gg_status ggi_mines_prove(gg_mines_solver *solver) {
    solver->proof_length = 0;
    if (solver->advice.reason == GG_MINES_REASON_GUESS)
        return GG_OK;
    include_enough(solver);
    if (solver->advice.reason == GG_MINES_REASON_GROUP)
        keep_near_numbers(solver);
    if (solver->advice.reason >= GG_MINES_REASON_GROUP)
        drop_spare_numbers(solver);
    return solver->work.out_of_memory ? GG_ERR_MEMORY : GG_OK;
}
