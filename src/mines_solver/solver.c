/* The solver's public functions. */
#include "../core/bytes.h"
#include "../core/game.h"
#include "../core/sized.h"
#include "../core/status.h"
#include "../mines/state.h"
#include "advice.h"
#include "hint.h"
#include "proof.h"
#include "sample.h"
#include "zini.h"

#include <string.h>

/* A frontier that is too wide to count takes all the memory that it may, so by default the bytes
 * are held lower than the steps. */
enum { DEFAULT_BYTES = 1 << 26, DEFAULT_BYTES_PER_CELL = 512, DEFAULT_STEPS_PER_BYTE = 8 };

/* The arrays lie after the handle, the widest elements first, with one to spare in each. */
enum { BYTES_PER_CELL = 3 * sizeof(uint32_t) + sizeof(ggi_mines_reading) + 4 };

static size_t block_size(const gg_mines_rules *rules) {
    return sizeof(gg_mines_solver) + (size_t)BYTES_PER_CELL * (ggi_mines_cell_count(rules) + 1);
}

static void place_arrays(gg_mines_solver *solver) {
    size_t length = ggi_mines_cell_count(&solver->board.rules) + 1;
    solver->proof = (uint32_t *)(solver + 1);
    solver->puzzle.spot_of = solver->proof + length;
    solver->board.changed = solver->puzzle.spot_of + length;
    solver->board.readings = (ggi_mines_reading *)(solver->board.changed + length);
    solver->board.shown = (int8_t *)(solver->board.readings + length);
    solver->board.flags = (uint8_t *)(solver->board.shown + length);
    solver->patterns.lengths = solver->board.flags + length;
    solver->patterns.overlap = solver->patterns.lengths + length;
}

/* A view may come from any program, so the first click need not have had room. */
static gg_status read_solvers_rules(gg_mines_rules *rules, const gg_mines_rules *given,
                                    gg_error *error) {
    gg_status status = ggi_rules_read_fields(&ggi_mines_schema, rules, given, error);
    if (status != GG_OK)
        return status;
    gg_mines_rules relaxed = *rules;
    relaxed.first_click = GG_MINES_FIRST_ANY;
    return ggi_rules_read(&ggi_mines_schema, &(gg_mines_rules){0}, &relaxed, error);
}

gg_status gg_mines_solver_create(const gg_mines_rules *rules, const gg_host *host,
                                 gg_mines_solver **solver, gg_error *error) {
    gg_mines_rules own_rules;
    gg_host own_host;
    gg_status status = ggi_handle_clear(solver, error);
    if (status == GG_OK)
        status = read_solvers_rules(&own_rules, rules, error);
    if (status == GG_OK)
        status = ggi_host_read(&own_host, host, error);
    if (status != GG_OK)
        return status;
    size_t size = block_size(&own_rules);
    gg_mines_solver *made = ggi_allocate(&own_host, size);
    if (!made)
        return GGI_FAIL(error, GG_ERR_MEMORY, "out of memory: the solver needs %zu bytes", size);
    memset(made, 0, size);
    made->work.host = own_host;
    made->board.rules = own_rules;
    place_arrays(made);
    ggi_mines_board_init(&made->board);
    *solver = made;
    return ggi_succeed(error);
}

gg_status gg_mines_solver_create_for(const gg_mines *game, const gg_host *host,
                                     gg_mines_solver **solver, gg_error *error) {
    if (game)
        return gg_mines_solver_create(&game->rules, host, solver, error);
    gg_status status = ggi_handle_clear(solver, error);
    return status == GG_OK ? GGI_FAIL(error, GG_ERR_ARGUMENT, "the game is NULL") : status;
}

void gg_mines_solver_destroy(gg_mines_solver *solver) {
    if (!solver)
        return;
    ggi_mines_work_release(&solver->work);
    ggi_release(&solver->work.host, solver, block_size(&solver->board.rules));
}

gg_status gg_mines_solver_set_budget(gg_mines_solver *solver, uint64_t budget) {
    if (!solver)
        return GG_ERR_ARGUMENT;
    solver->budget = budget;
    return GG_OK;
}

static void begin_work(gg_mines_solver *solver) {
    uint64_t bytes = DEFAULT_BYTES + (uint64_t)DEFAULT_BYTES_PER_CELL * solver->board.cell_count;
    if (solver->budget)
        ggi_mines_work_begin(&solver->work, solver->budget, solver->budget);
    else
        ggi_mines_work_begin(&solver->work, DEFAULT_STEPS_PER_BYTE * bytes, bytes);
}

static bool is_on_solvers_board(const gg_mines_solver *solver, int32_t x, int32_t y) {
    return solver && x >= 0 && x < solver->board.rules.width && y >= 0 &&
           y < solver->board.rules.height;
}

/* Forgets the last answer, and reads the view if the call's arguments are all valid. */
static bool read_solvers_view(gg_mines_solver *solver, const gg_mines_cell *view, size_t count,
                              bool others_are_valid) {
    if (!solver)
        return false;
    solver->answer = (ggi_mines_answer){0};
    solver->has_proof = false;
    begin_work(solver);
    return view && others_are_valid && count == solver->board.cell_count &&
           ggi_mines_board_read(&solver->board, view);
}

static gg_status begin_analysis(gg_mines_solver *solver, const gg_mines_cell *view, size_t count,
                                bool others_are_valid) {
    bool is_read = read_solvers_view(solver, view, count, others_are_valid);
    return is_read && !ggi_mines_is_contradicted(&solver->board) ? GG_OK : GG_ERR_ARGUMENT;
}

/* A call that fails leaves nothing to prove. */
static gg_status withdraw_answer(gg_mines_solver *solver, gg_status status) {
    solver->answer.reason = 0;
    return status;
}

gg_status gg_mines_solver_probabilities(gg_mines_solver *solver, const gg_mines_cell *view,
                                        size_t count, double *probabilities) {
    gg_status status = begin_analysis(solver, view, count, probabilities != NULL);
    if (status != GG_OK)
        return status;
    if (!ggi_mines_puzzle_read(&solver->puzzle, &solver->work, &solver->board))
        return ggi_mines_shortage(&solver->work);
    ggi_mines_count layouts;
    status = ggi_mines_count_layouts(&layouts, &solver->work, &solver->puzzle);
    if (status != GG_OK)
        return status;
    ggi_mines_find_box_odds(&layouts);
    ggi_mines_write_odds(&layouts, &solver->board, probabilities);
    return GG_OK;
}

gg_status gg_mines_solver_hint(gg_mines_solver *solver, const gg_mines_cell *view, size_t count,
                               gg_mines_hint *hint, size_t size) {
    gg_status status = begin_analysis(solver, view, count, hint && ggi_size_is_possible(size));
    if (status != GG_OK)
        return status;
    status = ggi_mines_find_hint(solver);
    if (status != GG_OK)
        return withdraw_answer(solver, status);
    const ggi_mines_answer *answer = &solver->answer;
    gg_mines_hint ours = {.x = (int32_t)answer->cell % solver->board.rules.width,
                          .y = (int32_t)answer->cell / solver->board.rules.width,
                          .reason = answer->reason,
                          .probability = answer->probability,
                          .estimated = answer->estimated};
    return ggi_sized_write(hint, size, &ours, sizeof ours);
}

gg_status gg_mines_solver_advise(gg_mines_solver *solver, const gg_mines_cell *view, size_t count,
                                 int32_t near_x, int32_t near_y, gg_mines_advice *advice,
                                 size_t size) {
    bool others_are_valid =
        is_on_solvers_board(solver, near_x, near_y) && advice && ggi_size_is_possible(size);
    gg_status status = begin_analysis(solver, view, count, others_are_valid);
    if (status != GG_OK)
        return status;
    int32_t action;
    status = ggi_mines_advise(solver, view, near_x, near_y, &action);
    if (status != GG_OK)
        return withdraw_answer(solver, status);
    const ggi_mines_answer *answer = &solver->answer;
    gg_mines_advice ours = {.action = action,
                            .x = (int32_t)answer->cell % solver->board.rules.width,
                            .y = (int32_t)answer->cell / solver->board.rules.width,
                            .reason = answer->reason,
                            .estimated = answer->estimated,
                            .probability = answer->is_mine ? 1 : answer->probability};
    return ggi_sized_write(advice, size, &ours, sizeof ours);
}

gg_status gg_mines_solver_proof(gg_mines_solver *solver, uint32_t *indices, size_t capacity,
                                size_t *count) {
    if (!solver || !ggi_output_is_valid(indices, capacity, count))
        return GG_ERR_ARGUMENT;
    *count = 0;
    if (!solver->answer.reason)
        return GG_REJECTED;
    if (!solver->has_proof) {
        begin_work(solver);
        gg_status status = ggi_mines_prove(solver);
        if (status != GG_OK)
            return status;
        solver->has_proof = true;
    }
    if (indices && capacity >= solver->proof_length)
        memcpy(indices, solver->proof, solver->proof_length * sizeof *indices);
    return ggi_output_status(indices, capacity, solver->proof_length, count);
}

gg_status gg_mines_solver_sample(gg_mines_solver *solver, const gg_mines_cell *view, size_t count,
                                 int32_t x, int32_t y, int32_t wish, uint64_t seed,
                                 uint8_t *is_mine) {
    bool others_are_valid = is_on_solvers_board(solver, x, y) && wish >= GG_MINES_WISH_ANY &&
                            wish <= GG_MINES_WISH_MINE && is_mine;
    if (!read_solvers_view(solver, view, count, others_are_valid))
        return GG_ERR_ARGUMENT;
    uint32_t cell = (uint32_t)(y * solver->board.rules.width + x);
    return ggi_mines_sample(solver, cell, wish, seed, is_mine);
}

gg_status gg_mines_solver_zini(gg_mines_solver *solver, const uint8_t *is_mine, size_t count,
                               int32_t method, int32_t *clicks) {
    if (!solver || !is_mine || !clicks || count != solver->board.cell_count ||
        method < GG_MINES_ZINI_GREEDY || method > GG_MINES_ZINI_HUMAN)
        return GG_ERR_ARGUMENT;
    ggi_mines_work_begin(&solver->work, UINT64_MAX, UINT64_MAX);
    bool is_human = method == GG_MINES_ZINI_HUMAN;
    bool is_done = ggi_mines_zini(&solver->work, &solver->board, is_mine, is_human, clicks);
    return is_done ? GG_OK : GG_ERR_MEMORY;
}
