/* Hints from a solver that has borrowed a network. */
#include "networks.h"

static gg_2048_solver *solver_with(const gg_2048 *game, const gg_2048_network *network) {
    gg_2048_solver *solver;
    require_ok(gg_2048_solver_create_for(game, NULL, &solver, NULL));
    require_ok(gg_2048_solver_set_network(solver, network));
    return solver;
}

static int32_t legal_hint(gg_2048_solver *solver, const gg_2048 *game, int32_t depth) {
    int32_t direction;
    require_ok(gg_2048_solver_hint(solver, game, depth, &direction));
    require(gg_2048_legal_mask(game) >> direction & 1, "direction %d is blocked", direction);
    return direction;
}

static int64_t total_score(const gg_2048_network *network, int32_t depth) {
    gg_2048 *game = game_from("preset: classic", NULL);
    gg_2048_solver *solver = solver_with(game, network);
    int64_t total = 0;
    for (uint64_t seed = 0; seed < 20; seed++) {
        require_ok(gg_2048_restart(game, seed));
        while (gg_2048_legal_mask(game))
            require_ok(gg_2048_move(game, legal_hint(solver, game, depth)));
        total += gg_2048_score(game);
    }
    gg_2048_solver_destroy(solver);
    gg_2048_destroy(game);
    return total;
}

START_TEST(training_and_depth_both_make_hints_stronger) {
    gg_2048_network *network = trained_network("preset: classic", 1, 0);
    int64_t untrained = total_score(network, 0);
    require_ok(gg_2048_network_train(network, 500000, NULL, 0));
    int64_t trained = total_score(network, 0);
    int64_t searching = total_score(network, 1);
    require(trained > 3 * untrained && 4 * searching > 5 * trained, "%d %d %d", (int)untrained,
            (int)trained, (int)searching);
    gg_2048_network_destroy(network);
}
END_TEST

/* How many of 60 moves the two solvers disagree on. */
static int disagreements(gg_2048_solver *one, gg_2048_solver *other, const char *text) {
    gg_2048 *game = game_from(text, NULL);
    int count = 0;
    for (int move = 0; move < 60 && gg_2048_legal_mask(game); move++) {
        int32_t direction = legal_hint(one, game, move % 3);
        count += direction != legal_hint(other, game, move % 3);
        require_ok(gg_2048_move(game, direction));
    }
    gg_2048_destroy(game);
    return count;
}

static const struct {
    const char *text;
    bool is_judged;
} games[] = {
    {"preset: classic", true},
    {"base: 5\ndouble_percent: 50", true},
    {"stop_at_target: yes\ntarget: 64", true},
    {"32768 32768 . . / . . . . / . . . . / . . . .", true},
    {"1099511627776 65536 . . / . . . . / . . . . / . . . .", true},
    {"merge_cap: 65536\nboard:\n65536 65536 . . / . . . . / . . . . / . . . .", false},
    {". . . . / . # . . / . . . . / . . . .", false},
    {"merge_cap: 16", false},
    {"merge: triples", false},
    {"merge: fibonacci", false},
};

START_TEST(a_game_that_it_cannot_judge_gets_the_built_in_hint) {
    gg_2048_network *network = trained_network("preset: classic", 1, 20000);
    gg_2048 *classic = game_from("preset: classic", NULL);
    gg_2048_solver *built_in = solver_with(classic, NULL);
    gg_2048_solver *learned = solver_with(classic, network);
    for (int i = 0; i < COUNT(games); i++)
        require((disagreements(learned, built_in, games[i].text) > 0) == games[i].is_judged, "%s",
                games[i].text);
    require_ok(gg_2048_solver_set_network(learned, NULL));
    gg_2048_network_destroy(network);
    require_equal(disagreements(learned, built_in, "preset: classic"), 0);
    gg_2048_solver_destroy(learned);
    gg_2048_solver_destroy(built_in);
    gg_2048_destroy(classic);
}
END_TEST

static const struct {
    const char *text;
    uint32_t good_directions;
} puzzles[] = {
    /* Sliding right leaves no move, whatever spawns. */
    {"512 256 128 64 / 16 128 8 32 / 64 16 32 8 / 32 128 16 .", 1 << GG_DOWN},
    /* The target ends the game, however large it is. */
    {"stop_at_target: yes\ntarget: 64\nboard:\n2 2 32 4 / 8 8 32 16 / 4 4 2 2 / 16 16 8 8",
     1 << GG_UP | 1 << GG_DOWN},
    {"stop_at_target: yes\ntarget: 131072\nboard:\n2 2 65536 4 / 8 8 65536 16 / 4 4 2 2 / 16 16 8 "
     "8",
     1 << GG_UP | 1 << GG_DOWN},
};

START_TEST(the_search_still_sees_a_loss_and_a_win) {
    gg_2048_network *network = trained_network("preset: classic", 1, 20000);
    gg_2048 *game = game_from(puzzles[_i].text, NULL);
    gg_2048_solver *solver = solver_with(game, network);
    for (int32_t depth = 1; depth <= 3; depth++)
        require(puzzles[_i].good_directions >> legal_hint(solver, game, depth) & 1, "depth %d",
                depth);
    gg_2048_solver_destroy(solver);
    gg_2048_destroy(game);
    gg_2048_network_destroy(network);
}
END_TEST

START_TEST(any_board_of_large_tiles_gets_a_legal_hint) {
    gg_2048_network *network = trained_network("preset: classic", 1, 20000);
    gg_2048 *game = game_from("preset: classic", NULL);
    gg_2048_solver *solver = solver_with(game, network);
    dice source = {.seed = 5};
    for (int round = 0; round < 3000; round++) {
        gg_2048_cell cells[16] = {{0}};
        int32_t highest = roll(&source, 12, 49);
        for (int i = 0; i < 16; i++)
            cells[i].value = (int64_t)1 << roll(&source, round % 2 ? 1 : highest - 9, highest);
        require_ok(gg_2048_set_board(game, cells, 16));
        if (gg_2048_legal_mask(game))
            legal_hint(solver, game, round % 3);
    }
    gg_2048_solver_destroy(solver);
    gg_2048_destroy(game);
    gg_2048_network_destroy(network);
}
END_TEST

static const char *const other_rules[] = {"width: 5", "merge: triples", "merge_cap: 1024"};

START_TEST(a_solver_for_other_rules_refuses_it) {
    gg_2048_network *network = trained_network("preset: classic", 1, 0);
    gg_2048 *game = game_from(other_rules[_i], NULL);
    gg_2048_solver *solver = solver_with(game, NULL);
    require_equal(gg_2048_solver_set_network(solver, network), GG_ERR_ARGUMENT);
    require_equal(gg_2048_solver_set_network(NULL, network), GG_ERR_ARGUMENT);
    gg_2048_network_destroy(network);
    legal_hint(solver, game, 1);
    gg_2048_solver_destroy(solver);
    gg_2048_destroy(game);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, training_and_depth_both_make_hints_stronger);
    tcase_add_test(tests, a_game_that_it_cannot_judge_gets_the_built_in_hint);
    tcase_add_loop_test(tests, the_search_still_sees_a_loss_and_a_win, 0, COUNT(puzzles));
    tcase_add_test(tests, any_board_of_large_tiles_gets_a_legal_hint);
    tcase_add_loop_test(tests, a_solver_for_other_rules_refuses_it, 0, COUNT(other_rules));
}
