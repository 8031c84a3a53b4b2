/* The solvers, on whatever position a fuzzer has reached. Small budgets keep them quick. */
#include "exercise.h"

enum { BUDGET_2048 = 300, BUDGET_MINES = 50000, BUDGET_MATCH3 = 40, SIDES = 17 };

/* These are kept, since one serves any rules of its size and the one for 4 by 4 is slow to make. */
static gg_2048_solver *solver_of_size(int32_t width, int32_t height) {
    static gg_2048_solver *solvers[SIDES][SIDES];
    gg_2048_solver **solver = &solvers[width][height];
    gg_2048_rules rules = {.size = sizeof rules, .width = width, .height = height, .base = 2};
    insist(*solver || gg_2048_solver_create(&rules, NULL, solver, NULL) == GG_OK, "a solver");
    gg_2048_solver_set_budget(*solver, BUDGET_2048);
    return *solver;
}

static bool hints_2048(const gg_2048 *game) {
    gg_2048_rules rules;
    int32_t direction;
    gg_2048_get_rules(game, &rules, sizeof rules);
    gg_2048_solver *solver = solver_of_size(rules.width, rules.height);
    return gg_2048_solver_hint(solver, game, 3, &direction) == GG_OK &&
           gg_2048_legal_mask(game) >> direction & 1;
}

/* A cell that is called safe must be. */
static bool hints_mines(const gg_mines *game) {
    gg_mines_rules rules;
    gg_mines_solver *solver;
    gg_mines_hint hint;
    gg_mines_cell view[PICTURE_CELLS];
    uint8_t is_mine[PICTURE_CELLS] = {0};
    uint32_t proof[PICTURE_CELLS];
    size_t length;
    gg_mines_get_rules(game, &rules, sizeof rules);
    gg_mines_get_board(game, view, PICTURE_CELLS);
    gg_mines_get_layout(game, is_mine, PICTURE_CELLS);
    insist(gg_mines_solver_create(&rules, NULL, &solver, NULL) == GG_OK, "a solver");
    gg_mines_solver_set_budget(solver, BUDGET_MINES);
    size_t count = (size_t)rules.width * (size_t)rules.height;
    bool answers = gg_mines_solver_hint(solver, view, count, &hint, sizeof hint) == GG_OK &&
                   gg_mines_solver_proof(solver, proof, PICTURE_CELLS, &length) == GG_OK;
    gg_mines_solver_destroy(solver);
    return answers && view[hint.y * rules.width + hint.x].kind != GG_MINES_OPEN &&
           (hint.reason == GG_MINES_REASON_GUESS || !is_mine[hint.y * rules.width + hint.x]);
}

static bool hints_match3(const gg_match3 *game) {
    gg_match3_rules rules;
    gg_match3_solver *solver;
    gg_match3_pair swap;
    gg_match3 *twin;
    gg_match3_get_rules(game, &rules, sizeof rules);
    insist(gg_match3_solver_create(&rules, NULL, &solver, NULL) == GG_OK, "a solver");
    insist(gg_match3_clone(game, &(gg_host){.size = sizeof(gg_host)}, &twin) == GG_OK, "a clone");
    gg_match3_solver_set_budget(solver, BUDGET_MATCH3);
    bool is_legal = gg_match3_solver_hint(solver, game, 2, &swap) == GG_OK &&
                    gg_match3_swap(twin, swap.x1, swap.y1, swap.x2, swap.y2) == GG_OK;
    gg_match3_destroy(twin);
    gg_match3_solver_destroy(solver);
    return is_legal;
}

void insist_hinted(const void *game) {
    if (gg_game_state(game) != GG_STATE_PLAYING)
        return;
    bool is_sound = gg_game_as_2048(game)    ? hints_2048(game)
                    : gg_game_as_mines(game) ? hints_mines(game)
                                             : hints_match3(game);
    insist(is_sound, "a game in play gets a sound hint");
}
