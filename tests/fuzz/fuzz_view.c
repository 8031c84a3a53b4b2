/* Minesweeper views that change cell by cell, and that need not be possible. The solver may refuse
 * one, but what it has seen before must never change an answer. */
#include "exercise.h"

#include <string.h>

enum { LONGEST_SIDE = 8, MOST_CELLS = LONGEST_SIDE * LONGEST_SIDE };

typedef struct position {
    gg_mines_rules rules;
    size_t count;
    gg_mines_cell view[MOST_CELLS];
    int32_t x, y; /* the cell that changed last */
    int32_t wish;
    uint32_t budget;
} position;

/* All zero but for what the calls write. */
typedef struct answers {
    gg_status statuses[3];
    int32_t hinted[3];
    int32_t advised[4];
    uint32_t proofs[2][MOST_CELLS];
    uint8_t is_mine[MOST_CELLS];
} answers;

static void prove(gg_mines_solver *solver, gg_status status, uint32_t *proof) {
    size_t length;
    insist(gg_mines_solver_proof(solver, proof, MOST_CELLS, &length) ==
               (status == GG_OK ? GG_OK : GG_REJECTED),
           "an answer has a proof, and a refusal has none");
}

static answers ask(gg_mines_solver *solver, const position *at) {
    answers given = {0};
    gg_mines_hint hint = {0};
    gg_mines_advice advice = {0};
    gg_mines_solver_set_budget(solver, at->budget);
    given.statuses[0] = gg_mines_solver_hint(solver, at->view, at->count, &hint, sizeof hint);
    prove(solver, given.statuses[0], given.proofs[0]);
    given.statuses[1] =
        gg_mines_solver_advise(solver, at->view, at->count, at->x, at->y, &advice, sizeof advice);
    prove(solver, given.statuses[1], given.proofs[1]);
    given.statuses[2] = gg_mines_solver_sample(solver, at->view, at->count, at->x, at->y, at->wish,
                                               1, given.is_mine);
    memcpy(given.hinted, (int32_t[]){hint.x, hint.y, hint.reason}, sizeof given.hinted);
    memcpy(given.advised, (int32_t[]){advice.action, advice.x, advice.y, advice.reason},
           sizeof given.advised);
    return given;
}

static gg_mines_solver *solver_for(const position *at) {
    gg_mines_solver *solver;
    insist(gg_mines_solver_create(&at->rules, NULL, &solver, NULL) == GG_OK, "a solver");
    return solver;
}

static void change_a_cell(position *at, dice *source) {
    int32_t kind = roll(source, GG_MINES_COVERED, 2 * GG_MINES_SURVIVED);
    at->x = roll(source, 0, at->rules.width - 1);
    at->y = roll(source, 0, at->rules.height - 1);
    at->wish = roll(source, GG_MINES_WISH_ANY, GG_MINES_WISH_MINE);
    at->budget = (uint32_t)roll(source, 1, 100) * 500;
    gg_mines_cell *cell = &at->view[at->y * at->rules.width + at->x];
    cell->kind = (uint8_t)(kind > GG_MINES_SURVIVED ? GG_MINES_OPEN : kind);
    cell->adjacent = (uint8_t)roll(source, 0, 4);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    dice source = {.bytes = data, .byte_count = size};
    position at = {.rules.size = sizeof at.rules};
    at.rules.width = roll(&source, 1, LONGEST_SIDE);
    at.rules.height = roll(&source, 1, LONGEST_SIDE);
    at.rules.mines = roll(&source, 0, at.rules.width * at.rules.height - 1);
    at.rules.topology = roll(&source, GG_MINES_SQUARE, GG_MINES_HEX);
    at.count = (size_t)at.rules.width * (size_t)at.rules.height;
    gg_mines_solver *seasoned = solver_for(&at);
    for (int turn = 0; turn < 40 && source.byte_count; turn++) {
        change_a_cell(&at, &source);
        gg_mines_solver *fresh = solver_for(&at);
        answers expected = ask(fresh, &at);
        answers given = ask(seasoned, &at);
        insist(memcmp(&given, &expected, sizeof given) == 0, "the past changes no answer");
        int32_t clicks;
        insist(gg_mines_solver_zini(fresh, given.is_mine, at.count, turn % 2, &clicks) == GG_OK &&
                   clicks <= (int32_t)at.count,
               "ZiNi is at most a click for each cell");
        gg_mines_solver_destroy(fresh);
    }
    gg_mines_solver_destroy(seasoned);
    return 0;
}
