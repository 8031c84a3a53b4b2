/* What holds for every match-3 hint. */
#include "../support/random_level.h"
#include "../support/subject.h"
#include "bots.h"

static void play(gg_match3 *game, gg_match3_pair swap) {
    require_ok(gg_match3_swap(game, swap.x1, swap.y1, swap.x2, swap.y2));
    require_ok(gg_match3_settle(game));
}

START_TEST(hints_are_legal_on_any_board_and_at_any_budget) {
    const subject *api = &subject_match3;
    dice source = {.seed = (uint64_t)_i};
    for (int round = 0; round < 25; round++) {
        gg_game *made;
        require_ok(api->create(&source, NULL, &made));
        gg_match3 *game = gg_game_as_match3(made);
        gg_match3_solver *solver = solver_for(game);
        require_ok(gg_match3_solver_set_budget(solver, (uint64_t)roll(&source, 1, 300)));
        gg_match3_settle(game);
        for (int move = 0; move < 4 && gg_match3_state(game) == GG_STATE_PLAYING; move++)
            play(game, hint(solver, game, move == 3 ? INT32_MAX : move));
        gg_match3_solver_destroy(solver);
        gg_match3_destroy(game);
    }
}
END_TEST

/* The veteran has just seen another position, so nothing may be left over from that. */
START_TEST(on_any_level_a_hint_is_legal_and_depends_on_what_a_player_sees) {
    dice source = {.seed = (uint64_t)_i};
    for (int round = 0; round < 100; round++) {
        gg_match3 *game;
        gg_match3 *twin;
        require_ok(create_random_level(&source, NULL, &game));
        gg_match3_solver *veteran = solver_for(game);
        gg_match3_settle(game);
        for (int move = 0; move < 6 && gg_match3_state(game) == GG_STATE_PLAYING; move++) {
            uint64_t budget = (uint64_t)roll(&source, 1, 1000);
            require_ok(gg_match3_clone(game, NULL, &twin));
            require_ok(gg_match3_reseed(twin, budget));
            gg_match3_solver *solvers[] = {veteran, solver_for(twin)};
            gg_match3_pair swaps[2];
            for (int i = 0; i < 2; i++) {
                require_ok(gg_match3_solver_set_budget(solvers[i], budget));
                require_ok(
                    gg_match3_solver_hint(solvers[i], i ? twin : game, 1 + move % 3, &swaps[i]));
            }
            require_same_bytes(&swaps[0], &swaps[1], sizeof *swaps);
            play(game, swaps[0]);
            gg_match3_solver_destroy(solvers[1]);
            gg_match3_destroy(twin);
        }
        gg_match3_solver_destroy(veteran);
        gg_match3_destroy(game);
    }
}
END_TEST

/* Twins differ in all that a player cannot see: the refills to come, and the solver's past. */
START_TEST(a_hint_cannot_see_the_refills) {
    dice source = {.seed = 1};
    gg_match3 *game = hosted_level(
        "preset: specials/time_limit_ms: 9000",
        (gg_host){.size = sizeof(gg_host), .random_below = dice_below, .random_user = &source});
    gg_match3_solver *veteran = solver_for(game);
    for (uint64_t move = 0; move < 6; move++) {
        gg_match3 *twin;
        require_ok(gg_match3_clone(game, NULL, &twin));
        require_ok(gg_match3_reseed(twin, move));
        require_ok(gg_match3_tick(twin, 10));
        gg_match3_solver *novice = solver_for(twin);
        dice before = source;
        gg_match3_pair swaps[] = {hint(veteran, game, _i), hint(novice, twin, _i)};
        require_same_bytes(&swaps[0], &swaps[1], sizeof *swaps);
        require_equal(source.seed, before.seed);
        play(game, swaps[0]);
        gg_match3_solver_destroy(novice);
        gg_match3_destroy(twin);
    }
    gg_match3_solver_destroy(veteran);
}
END_TEST

START_TEST(random_play_picks_every_swap_alike) {
    enum { BINS = 4 };
    long counts[BINS] = {0};
    gg_match3 *game = level("preset: classic");
    gg_match3_solver *solver = solver_for(game);
    for (int move = 0; move < 8000; move++) {
        gg_match3_pair swaps[2 * 64];
        size_t count;
        require_ok(gg_match3_legal_swaps(game, swaps, COUNT(swaps), &count));
        gg_match3_pair swap = hint(solver, game, 0);
        for (size_t i = 0; count % BINS == 0 && i < count; i++)
            counts[i * BINS / count] += memcmp(&swaps[i], &swap, sizeof swap) == 0;
        play(game, swap);
    }
    require_uniform(counts, BINS);
    gg_match3_solver_destroy(solver);
}
END_TEST

START_TEST(refuses_what_it_cannot_answer) {
    gg_match3 *game = level("move_limit: 1/" TWO_SWAPS);
    gg_match3_solver *solver;
    gg_match3_pair swap;
    gg_error error;
    gg_match3_rules rules = {.size = sizeof rules, .width = 2, .height = 8, .colors = 6};
    require_equal(gg_match3_solver_create(&rules, NULL, &solver, &error), GG_ERR_ARGUMENT);
    require(!solver && strstr(error.message, "width"), "%s", error.message);
    require_ok(gg_match3_solver_create(NULL, NULL, &solver, NULL));
    require_equal(gg_match3_solver_hint(solver, game, 1, &swap), GG_ERR_ARGUMENT);
    gg_match3_solver_destroy(solver);

    solver = solver_for(game);
    require_equal(gg_match3_solver_hint(NULL, game, 1, &swap), GG_ERR_ARGUMENT);
    require_equal(gg_match3_solver_hint(solver, NULL, 1, &swap), GG_ERR_ARGUMENT);
    require_equal(gg_match3_solver_hint(solver, game, -1, &swap), GG_ERR_ARGUMENT);
    require_equal(gg_match3_solver_hint(solver, game, 1, NULL), GG_ERR_ARGUMENT);
    require_equal(gg_match3_solver_set_budget(NULL, 1), GG_ERR_ARGUMENT);
    require_ok(gg_match3_swap(game, 2, 0, 3, 0));
    require_equal(gg_match3_solver_hint(solver, game, 1, &swap), GG_REJECTED);
    require_ok(gg_match3_settle(game));
    require_equal(gg_match3_solver_hint(solver, game, 1, &swap), GG_REJECTED);
    gg_match3_solver_destroy(solver);
    gg_match3_solver_destroy(NULL);
}
END_TEST

START_TEST(a_solver_made_for_a_game_outlives_it) {
    gg_match3_solver *solver;
    gg_error error;
    require_ok(gg_match3_solver_create_for(level("width: 5/height: 4"), NULL, &solver, NULL));
    require_equal(hint(solver, level("goal_colors: A 3/" TWO_SWAPS), 1).y1, 0);
    gg_match3_solver_destroy(solver);
    require_equal(gg_match3_solver_create_for(NULL, NULL, &solver, &error), GG_ERR_ARGUMENT);
    require(!solver && strstr(error.message, "game"), "%s", error.message);
}
END_TEST

START_TEST(allocates_at_creation_only_and_survives_failure) {
    gg_match3 *game = level("preset: specials");
    gg_match3_rules rules = rules_of(game);
    heap memory;
    gg_match3_solver *solver = NULL;
    for (size_t request = 1; !solver; request++) {
        memory = (heap){.fail_at = request, .keep_failing = _i};
        gg_host host = heap_host(&memory);
        gg_status status = gg_match3_solver_create(&rules, &host, &solver, NULL);
        require_equal(status, memory.failures ? GG_ERR_MEMORY : GG_OK);
        require(solver || memory.live_bytes == 0, "request %zu leaks", request);
    }
    size_t requests = memory.requests;
    for (int32_t effort = 0; effort <= MOST_EFFORT; effort++)
        play(game, hint(solver, game, effort));
    require_equal(memory.requests, requests);

    gg_match3_report report;
    memory.fail_at = requests + 1;
    require_equal(gg_match3_solver_playtest(solver, game, 0, 1, 1, &report, sizeof report),
                  GG_ERR_MEMORY);
    memory.fail_at = 0;
    require_ok(gg_match3_solver_playtest(solver, game, 0, 1, 1, &report, sizeof report));
    gg_match3_solver_destroy(solver);
    require_equal(memory.live_bytes, 0);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, hints_are_legal_on_any_board_and_at_any_budget, 0, 4);
    tcase_add_loop_test(tests, on_any_level_a_hint_is_legal_and_depends_on_what_a_player_sees, 0,
                        4);
    tcase_add_loop_test(tests, a_hint_cannot_see_the_refills, 0, MOST_EFFORT + 1);
    tcase_add_test(tests, random_play_picks_every_swap_alike);
    tcase_add_test(tests, refuses_what_it_cannot_answer);
    tcase_add_test(tests, a_solver_made_for_a_game_outlives_it);
    tcase_add_loop_test(tests, allocates_at_creation_only_and_survives_failure, 0, 2);
}
