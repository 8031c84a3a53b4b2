#include "solver.h"

#include "../core/bytes.h"
#include "../core/game.h"
#include "../core/sized.h"
#include "../core/status.h"
#include "../mines/rules.h"

#include <string.h>

/* A frontier that is too wide to count takes all the memory that it may, so by default the bytes
 * are held lower than the steps. */
enum { DEFAULT_BYTES = 1 << 26, DEFAULT_BYTES_PER_CELL = 512, DEFAULT_STEPS_PER_BYTE = 8 };

/* The arrays lie after the handle, the widest elements first, with one to spare in each. */
enum { BYTES_PER_CELL = 3 * sizeof(uint32_t) + sizeof(ggi_mines_reading) + 3 };

static size_t block_size(const gg_mines_rules *rules) {
    return sizeof(gg_mines_solver) + (size_t)BYTES_PER_CELL * (ggi_mines_cell_count(rules) + 1);
}

static void place_arrays(gg_mines_solver *solver) {
    size_t length = ggi_mines_cell_count(&solver->board.rules) + 1;
    solver->proof = (uint32_t *)(solver + 1);
    solver->puzzle.spot_of = solver->proof + length;
    solver->board.changed = solver->puzzle.spot_of + length;
    solver->board.readings = (ggi_mines_reading *)(solver->board.changed + length);
    solver->board.flags = (uint8_t *)(solver->board.readings + length);
    solver->patterns.lengths = solver->board.flags + length;
    solver->patterns.overlap = solver->patterns.lengths + length;
}

/* A view may come from any program, so the first click need not have had room. */
static gg_status read_rules(gg_mines_rules *rules, const gg_mines_rules *given, gg_error *error) {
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
        status = read_rules(&own_rules, rules, error);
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

static gg_status begin_analysis(gg_mines_solver *solver, const gg_mines_cell *view, size_t count,
                                bool has_output) {
    if (!solver)
        return GG_ERR_ARGUMENT;
    solver->advice = (ggi_mines_advice){0};
    solver->has_proof = false;
    if (!view || !has_output || count != solver->board.cell_count)
        return GG_ERR_ARGUMENT;
    begin_work(solver);
    return ggi_mines_board_read(&solver->board, view);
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
    status = ggi_mines_advise(solver);
    if (status != GG_OK) {
        solver->advice.reason = 0;
        return status;
    }
    const ggi_mines_advice *advice = &solver->advice;
    gg_mines_hint answer = {.x = (int32_t)advice->cell % solver->board.rules.width,
                            .y = (int32_t)advice->cell / solver->board.rules.width,
                            .reason = advice->reason,
                            .probability = advice->probability,
                            .estimated = advice->estimated};
    return ggi_sized_write(hint, size, &answer, sizeof answer);
}

gg_status gg_mines_solver_proof(gg_mines_solver *solver, uint32_t *indices, size_t capacity,
                                size_t *count) {
    if (!solver || !ggi_output_is_valid(indices, capacity, count))
        return GG_ERR_ARGUMENT;
    *count = 0;
    if (!solver->advice.reason)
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
