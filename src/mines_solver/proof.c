#include "proof.h"

#include <string.h>

enum { FEW_NUMBERS = 8, STEPS_PER_PROOF_CELL = 8 };

/* While cells are being included, those in the proof are marked as visited. */
static void include(gg_mines_solver *solver, uint32_t cell) {
    if (solver->board.flags[cell] & GGI_MINES_VISITED)
        return;
    solver->board.flags[cell] |= GGI_MINES_VISITED;
    solver->proof[solver->proof_length++] = cell;
}

static void clear_visits(gg_mines_solver *solver) {
    for (uint32_t i = 0; i < solver->proof_length; i++)
        solver->board.flags[solver->proof[i]] &= (uint8_t)~GGI_MINES_VISITED;
}

/* Includes a number that forces the mine: one already in, or else the one that forces most. A mine
 * that the player knows needs none. */
static void account_for_mine(gg_mines_solver *solver, uint32_t mine) {
    const ggi_mines_board *board = &solver->board;
    if (board->flags[mine] & GGI_MINES_EVIDENT)
        return;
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
    include_numbers_beside(solver, solver->answer.cell);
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
    const ggi_mines_answer *answer = &solver->answer;
    ggi_mines_neighbors numbers = answer->numbers;
    if (!solver->board.trusts_flags && solver->patterns.lengths[answer->cell])
        numbers =
            ggi_mines_explain_pattern(&solver->patterns, &solver->board, answer->cell).numbers;
    for (uint32_t i = 0; i < numbers.count; i++) {
        if (answer->reason == GG_MINES_REASON_GROUP)
            include_with_mines(solver, numbers.cells[i]);
        else
            include(solver, numbers.cells[i]);
    }
    if (!numbers.count)
        include_component(solver);
    if (answer->reason == GG_MINES_REASON_MINE_TOTAL)
        include_board(solver);
    clear_visits(solver);
}

/* Includes the known mines that can matter: all for the total, or else those beside the numbers. */
static void include_known_mines(gg_mines_solver *solver) {
    const ggi_mines_board *board = &solver->board;
    if (solver->answer.reason == GG_MINES_REASON_MINE_TOTAL) {
        for (uint32_t cell = 0; cell < board->cell_count; cell++)
            if (board->flags[cell] & GGI_MINES_EVIDENT)
                include(solver, cell);
    } else {
        for (uint32_t i = 0, numbers = solver->proof_length; i < numbers; i++) {
            ggi_mines_neighbors mines;
            ggi_mines_neighbors_with(board, solver->proof[i], GGI_MINES_EVIDENT, &mines);
            for (uint32_t j = 0; j < mines.count; j++)
                include(solver, mines.cells[j]);
        }
    }
    clear_visits(solver);
}

/* The proof as it would be without its cells from `first` up to but not including `end`. */
typedef struct shorter_proof {
    uint32_t first;
    uint32_t end;
} shorter_proof;

static bool keeps(shorter_proof trial, uint32_t place) {
    return place < trial.first || place >= trial.end;
}

/* Fills the puzzle with what that proof tells. Its mines are marked as visited meanwhile. */
static bool read_proof(gg_mines_solver *solver, shorter_proof trial) {
    ggi_mines_board *board = &solver->board;
    ggi_mines_puzzle *puzzle = &solver->puzzle;
    uint32_t numbers = 0;
    int32_t mines = 0;
    for (uint32_t i = 0; i < solver->proof_length; i++) {
        uint8_t *flags = &board->flags[solver->proof[i]];
        if (keeps(trial, i) && *flags & GGI_MINES_OPEN) {
            numbers++;
        } else if (keeps(trial, i)) {
            *flags |= GGI_MINES_VISITED;
            mines++;
        }
    }
    bool has_room = ggi_mines_puzzle_begin(puzzle, &solver->work, board, numbers);
    puzzle->mines = board->rules.mines - mines;
    puzzle->unknown = board->unknown - board->mines_left + puzzle->mines;
    for (uint32_t i = 0; has_room && puzzle->clue_count < numbers; i++)
        if (keeps(trial, i) && board->flags[solver->proof[i]] & GGI_MINES_OPEN)
            ggi_mines_puzzle_add_number(puzzle, board, solver->proof[i], GGI_MINES_VISITED);
    clear_visits(solver);
    return has_room;
}

/* Whether that proof still holds. Over budget it does not. This frees all scratch memory first. */
static bool still_holds(gg_mines_solver *solver, shorter_proof trial) {
    solver->work.scratch = (ggi_mines_scratch){0};
    if (!ggi_mines_spend(&solver->work, (uint64_t)STEPS_PER_PROOF_CELL * solver->proof_length) ||
        !read_proof(solver, trial))
        return false;
    ggi_mines_puzzle_suppose(&solver->puzzle, solver->answer.cell, !solver->answer.is_mine);
    ggi_mines_count count;
    gg_status status = ggi_mines_count_components(&count, &solver->work, &solver->puzzle);
    if (status == GG_OK && solver->answer.reason == GG_MINES_REASON_MINE_TOTAL)
        status = ggi_mines_count_total(&count, &solver->work);
    return status == GG_ERR_ARGUMENT;
}

static void drop(gg_mines_solver *solver, shorter_proof trial) {
    memmove(&solver->proof[trial.first], &solver->proof[trial.end],
            (solver->proof_length - trial.end) * sizeof *solver->proof);
    solver->proof_length -= trial.end - trial.first;
}

/* A component may be far larger than any proof needs, and too tangled to check whole. Returns how
 * many numbers are left. */
static uint32_t keep_near_numbers(gg_mines_solver *solver, uint32_t numbers) {
    for (uint32_t near = FEW_NUMBERS; near < numbers; near *= 2) {
        shorter_proof trial = {near, numbers};
        if (still_holds(solver, trial)) {
            drop(solver, trial);
            return near;
        }
    }
    return numbers;
}

/* Works back from `end` to `first`. It tries to drop a run of cells at once, and doubles the run
 * after each success. */
static void drop_spare_cells(gg_mines_solver *solver, uint32_t first, uint32_t end) {
    uint32_t run = 1;
    while (end > first && !solver->work.out_of_memory) {
        run = run < end - first ? run : end - first;
        shorter_proof trial = {end - run, end};
        if (still_holds(solver, trial)) {
            drop(solver, trial);
            end -= run;
            run *= 2;
        } else if (run > 1) {
            run /= 2;
        } else {
            end--;
        }
    }
}

/* A hint's known mines are the survived ones, which its proof uses but does not list. */
gg_status ggi_mines_prove(gg_mines_solver *solver) {
    int32_t reason = solver->answer.reason;
    solver->proof_length = 0;
    if (reason == GG_MINES_REASON_GUESS)
        return GG_OK;
    include_enough(solver);
    uint32_t numbers = solver->proof_length;
    include_known_mines(solver);
    uint32_t mines = solver->proof_length - numbers;
    if (reason == GG_MINES_REASON_GROUP)
        numbers = keep_near_numbers(solver, numbers);
    if (reason >= GG_MINES_REASON_GROUP)
        drop_spare_cells(solver, 0, numbers);
    if (solver->board.trusts_flags)
        drop_spare_cells(solver, solver->proof_length - mines, solver->proof_length);
    else
        solver->proof_length -= mines;
    return solver->work.out_of_memory ? GG_ERR_MEMORY : GG_OK;
}
