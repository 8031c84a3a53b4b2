/* Exact odds on boards of the usual sizes, and the solver's handle. */
#include "scene.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static void require_odds(const scene *board, const double *expected, double tolerance) {
    for (uint32_t cell = 0; cell < board->count; cell++) {
        double odds = board->odds[cell];
        require(fabs(odds - expected[cell]) <= tolerance && (odds == 0) == (expected[cell] == 0) &&
                    (odds == 1) == (expected[cell] == 1),
                "cell %u reads %.17g, not %.17g", cell, odds, expected[cell]);
    }
}

static scene read_vector(char *line, double *expected) {
    int32_t width = (int32_t)strtol(line, &line, 10);
    int32_t height = (int32_t)strtol(line, &line, 10);
    scene board = scene_new(width, height, (int32_t)strtol(line, &line, 10), GG_MINES_SQUARE);
    const char *view = line + strlen(" | ");
    line = strrchr(line, '|') + 1;
    for (uint32_t cell = 0; cell < board.count; cell++) {
        if (view[cell] != '?')
            scene_show(&board, cell, view[cell] - '0');
        expected[cell] = strtod(line, &line);
    }
    return board;
}

START_TEST(matches_another_solver) {
    FILE *file = open_vectors("mines-probabilities.txt");
    int positions = 0;
    for (char *line; (line = next_vector(file)); positions++) {
        double expected[MOST_BRUTE_CELLS] = {0};
        scene board = read_vector(line, expected);
        require_ok(scene_solve(&board));
        require_odds(&board, expected, 1e-9);
        scene_free(&board);
    }
    ck_assert_int_ge(positions, 150);
}
END_TEST

/* Returns whether the view is possible. */
static bool check_against_brute_force(scene *board) {
    uint32_t numbers[MOST_BRUTE_CELLS];
    double expected[MOST_BRUTE_CELLS];
    bool possible = brute_force(board, numbers, scene_numbers(board, numbers), true, expected);
    gg_mines_hint hint;
    require_equal(scene_hint(board, &hint) == GG_ERR_ARGUMENT, !possible);
    require_equal(scene_solve(board), possible ? GG_OK : GG_ERR_ARGUMENT);
    if (possible)
        require_odds(board, expected, 1e-12);
    return possible;
}

START_TEST(matches_brute_force_on_true_and_false_views) {
    dice source = {.seed = 1};
    int impossible = 0;
    for (int round = 0; round < 4000; round++) {
        scene board = scene_at_random(&source, 30);
        require(check_against_brute_force(&board), "a true view is possible");
        for (int lie = 0; lie < 3; lie++) {
            uint32_t cell = (uint32_t)roll(&source, 0, (int32_t)board.count - 1);
            scene_show(&board, cell, roll(&source, 0, 3));
            impossible += !check_against_brute_force(&board);
        }
        scene_free(&board);
    }
    require(impossible > 1000 && impossible < 11000, "%d views were impossible", impossible);
}
END_TEST

static const struct {
    const char *rows;
    int32_t mines;
} impossible_views[] = {
    {"2?", 1},        {"9????", 1},
    {"?1?", 0},       {"?1?", 2},
    {"1?0", 1},       {"00", 1},
    {"?1?1?1?1?", 4}, {"??? 121 000", 1},
    {"0??1???1?", 1}, {"0???????? ????????? ??????1?3", 4},
};

START_TEST(refuses_an_impossible_view) {
    scene board = scene_from_rows(impossible_views[_i].rows, impossible_views[_i].mines);
    gg_mines_hint hint;
    board.odds[0] = -1;
    require_equal(scene_hint(&board, &hint), GG_ERR_ARGUMENT);
    require_equal(scene_solve(&board), GG_ERR_ARGUMENT);
    require(board.odds[0] == -1, "the output was touched");
    scene_free(&board);
}
END_TEST

START_TEST(only_open_cells_count) {
    scene board = scene_from_rows("?1???", 2);
    for (int kind = GG_MINES_COVERED; kind <= UINT8_MAX; kind++) {
        if (kind == GG_MINES_SURVIVED)
            continue;
        board.view[0] = (gg_mines_cell){(uint8_t)kind, 200, {1, 1}};
        bool covered = kind != GG_MINES_OPEN && kind <= GG_MINES_WRONG_FLAG;
        require_equal(scene_solve(&board), covered ? GG_OK : GG_ERR_ARGUMENT);
        require_odds(&board, (double[]){0.5, 0, 0.5, 0.5, 0.5}, 0);
    }
    scene_free(&board);
}
END_TEST

START_TEST(every_budget_gives_the_exact_odds_or_none) {
    dice source = {.seed = 2};
    scene board = scene_new(30, 16, 99, _i);
    scene_deal(&board, &source);
    scene_open_share(&board, &source, 20);
    double exact[480];
    require_ok(gg_mines_solver_probabilities(board.solver, board.view, 480, exact));
    uint64_t budget = 1;
    for (board.odds[0] = -1; board.odds[0] == -1; budget += 1 + budget / 50) {
        require_ok(gg_mines_solver_set_budget(board.solver, budget));
        gg_status status = scene_solve(&board);
        require_equal(status, board.odds[0] == -1 ? GG_ERR_LIMIT : GG_OK);
    }
    ck_assert_uint_gt(budget, 1000);
    require_odds(&board, exact, 0);
    require_ok(gg_mines_solver_set_budget(board.solver, 1));
    require_equal(scene_solve(&board), GG_ERR_LIMIT);
    require_ok(gg_mines_solver_set_budget(board.solver, 0));
    require_ok(scene_solve(&board));
    require_ok(gg_mines_solver_set_budget(board.solver, UINT64_MAX));
    require_ok(scene_solve(&board));
    scene_free(&board);
}
END_TEST

START_TEST(accepts_any_first_click_but_no_bad_rules) {
    gg_mines_rules rules = {.size = sizeof rules,
                            .width = 3,
                            .height = 3,
                            .mines = 8,
                            .first_click = GG_MINES_FIRST_NO_GUESS};
    gg_mines_solver *solver;
    gg_error error;
    require_ok(gg_mines_solver_create(&rules, NULL, &solver, &error));
    gg_mines_solver_destroy(solver);
    rules.mines = 9;
    require_equal(gg_mines_solver_create(&rules, NULL, &solver, &error), GG_ERR_ARGUMENT);
    ck_assert_ptr_null(solver);
    ck_assert_ptr_nonnull(strstr(error.message, "mines is 9"));
    rules.mines = 1;
    rules.reserved = 1;
    require_equal(gg_mines_solver_create(&rules, NULL, &solver, &error), GG_ERR_VERSION);
    const gg_host newer = {.size = sizeof newer, .flags = 2};
    require_equal(gg_mines_solver_create(NULL, &newer, &solver, &error), GG_ERR_VERSION);
    require_equal(gg_mines_solver_create(NULL, NULL, NULL, &error), GG_ERR_ARGUMENT);
}
END_TEST

START_TEST(refuses_bad_arguments) {
    gg_mines_solver *solver;
    gg_mines_cell view[82] = {0};
    double odds[82];
    gg_mines_hint hint;
    size_t count;
    require_ok(gg_mines_solver_create(NULL, NULL, &solver, NULL));
    const gg_status statuses[] = {
        gg_mines_solver_set_budget(NULL, 1),
        gg_mines_solver_probabilities(NULL, view, 81, odds),
        gg_mines_solver_probabilities(solver, NULL, 81, odds),
        gg_mines_solver_probabilities(solver, view, 80, odds),
        gg_mines_solver_probabilities(solver, view, 82, odds),
        gg_mines_solver_probabilities(solver, view, 81, NULL),
        gg_mines_solver_hint(NULL, view, 81, &hint, sizeof hint),
        gg_mines_solver_hint(solver, NULL, 81, &hint, sizeof hint),
        gg_mines_solver_hint(solver, view, 80, &hint, sizeof hint),
        gg_mines_solver_hint(solver, view, 81, NULL, sizeof hint),
        gg_mines_solver_hint(solver, view, 81, &hint, 0),
        gg_mines_solver_proof(NULL, NULL, 0, &count),
        gg_mines_solver_proof(solver, NULL, 1, &count),
        gg_mines_solver_proof(solver, NULL, 0, NULL),
    };
    for (int i = 0; i < COUNT(statuses); i++)
        require(statuses[i] == GG_ERR_ARGUMENT, "call %d gives %d", i, statuses[i]);
    gg_mines_solver_destroy(solver);
    gg_mines_solver_destroy(NULL);
}
END_TEST

START_TEST(a_survived_mine_is_a_known_one) {
    dice source = {.seed = 15};
    for (int round = 0; round < 1000; round++) {
        scene board = scene_at_random(&source, 28);
        double expected[MOST_BRUTE_CELLS];
        for (int pass = 0; pass < 2; pass++) {
            scene_survive_share(&board, &source, 25);
            require(scene_true_odds(&board, expected), "no layout fits");
            require_ok(scene_solve(&board));
            require_odds(&board, expected, 1e-12);
            scene_open_share(&board, &source, 10);
        }
        scene_free(&board);
    }
}
END_TEST

START_TEST(a_solver_made_for_a_game_outlives_it) {
    scene board = scene_from_rows("?1??", 0);
    gg_error error;
    gg_mines_solver_destroy(board.solver);
    require_equal(gg_mines_solver_create_for(NULL, NULL, &board.solver, &error), GG_ERR_ARGUMENT);
    require(!board.solver && strstr(error.message, "game"), "it says: %s", error.message);
    require_ok(gg_mines_set_layout(board.game, (const uint8_t[]){1, 0, 0, 1}, 4));
    require_ok(gg_mines_solver_create_for(board.game, NULL, &board.solver, NULL));
    gg_mines_destroy(board.game);
    board.game = NULL;
    require_ok(scene_solve(&board));
    require_odds(&board, (double[]){0.5, 0, 0.5, 1}, 0);
    scene_free(&board);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, a_survived_mine_is_a_known_one);
    tcase_add_test(tests, a_solver_made_for_a_game_outlives_it);
    tcase_add_test(tests, matches_another_solver);
    tcase_add_test(tests, matches_brute_force_on_true_and_false_views);
    tcase_add_loop_test(tests, refuses_an_impossible_view, 0, COUNT(impossible_views));
    tcase_add_test(tests, only_open_cells_count);
    tcase_add_loop_test(tests, every_budget_gives_the_exact_odds_or_none, 0, GG_MINES_HEX + 1);
    tcase_add_test(tests, accepts_any_first_click_but_no_bad_rules);
    tcase_add_test(tests, refuses_bad_arguments);
}
