/* What a budget buys on each kind of board. bench/2048_budget.c measures the time that it takes. */
#include "../../src/2048_solver/solver.h"
#include "../harness/harness.h"

enum { DEFAULT_BUDGET = 524288, FRAME_BUDGET = 50000 };

static const struct {
    const char *text;
    int units_a_position;
} boards[] = {
    {"preset: classic", 1},
    {". . . .\n. # . .\n. . . .\n. . . .", 3},
    {"65536 . . .\n. . . .\n. . . .\n. . . .", 3},
    {"stop_at_target: yes\ntarget: 8", 3},
    {"width: 2\nheight: 2", 3},
    {"width: 8\nheight: 8", 3},
    {"width: 8\nheight: 8\nstop_at_target: yes\ntarget: 8", 16},
    {"# # # # # # # #\n# # # # # # # #\n# # # # # # # #\n# # # # . . . .", 5},
    {"width: 2\nheight: 16", 33},
    {"width: 16\nheight: 16", 192},
    {"# # # # # # # # #\n. . . . . . . . .", 16},
};

static uint64_t positions_bought(gg_2048_solver *solver, const gg_2048 *game) {
    ggi_2048_search search;
    ggi_2048_solver_prepare(solver, game, &search);
    return search.positions_left;
}

START_TEST(a_slower_position_costs_more_of_any_budget) {
    gg_2048 *game;
    gg_2048_solver *solver;
    require_ok(gg_2048_from_text(boards[_i].text, strlen(boards[_i].text), 1, NULL, &game, NULL));
    require_ok(gg_2048_solver_create(&game->rules, NULL, &solver, NULL));
    require_equal(positions_bought(solver, game), DEFAULT_BUDGET / boards[_i].units_a_position);
    require_ok(gg_2048_solver_set_budget(solver, FRAME_BUDGET));
    require_equal(positions_bought(solver, game), FRAME_BUDGET / boards[_i].units_a_position);
    gg_2048_solver_destroy(solver);
    gg_2048_destroy(game);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, a_slower_position_costs_more_of_any_budget, 0, COUNT(boards));
}
