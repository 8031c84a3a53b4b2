#include "../support/saves.h"
#include "plain_no_guess.h"

static gg_mines_rules no_guess(int32_t width, int32_t height, int32_t mines, int32_t topology) {
    return rules_of(width, height, mines, topology, GG_MINES_FIRST_NO_GUESS);
}

/* Opens every cell that the exact odds call safe, and returns their number. */
static int open_certain_cells(gg_mines *game, gg_mines_solver *solver, gg_mines_rules rules) {
    static gg_mines_cell view[PICTURE_CELLS];
    static double odds[PICTURE_CELLS];
    int32_t cells = rules.width * rules.height;
    int opened = 0;
    require_ok(gg_mines_get_board(game, view, PICTURE_CELLS));
    require_ok(gg_mines_solver_probabilities(solver, view, (size_t)cells, odds));
    for (int32_t cell = 0; cell < cells; cell++)
        if (view[cell].kind == GG_MINES_COVERED && odds[cell] == 0)
            opened += gg_mines_reveal(game, cell % rules.width, cell / rules.width) == GG_OK;
    return opened;
}

static void require_won_by_logic(gg_mines_rules rules, uint64_t seed) {
    dice source = {.seed = seed};
    gg_mines *game = game_under(rules, seed, NULL);
    gg_mines_solver *solver;
    gg_mines_cell clicked;
    require_ok(gg_mines_solver_create(&rules, NULL, &solver, NULL));
    int32_t x = roll(&source, 0, rules.width - 1);
    int32_t y = roll(&source, 0, rules.height - 1);
    require_ok(gg_mines_reveal(game, x, y));
    require_ok(gg_mines_get_cell(game, x, y, &clicked));
    require(clicked.kind == GG_MINES_OPEN && clicked.adjacent == 0, "there is no opening");
    while (gg_mines_state(game) == GG_STATE_PLAYING)
        require(open_certain_cells(game, solver, rules), "%d by %d, seed %d needs a guess",
                rules.width, rules.height, (int)seed);
    require_equal(gg_mines_state(game), GG_STATE_WON);
    gg_mines_solver_destroy(solver);
    gg_mines_destroy(game);
}

START_TEST(the_exact_solver_never_needs_a_guess) {
    static const int32_t boards[][3] = {{9, 9, 10},    {16, 16, 40}, {30, 16, 99}, {30, 16, 170},
                                        {16, 16, 150}, {9, 9, 35},   {9, 9, 72},   {4, 12, 12},
                                        {25, 5, 30},   {1, 20, 4},   {6, 6, 0}};
    for (int i = 0; i < COUNT(boards); i++)
        for (uint64_t seed = 0; seed < 25; seed++)
            require_won_by_logic(no_guess(boards[i][0], boards[i][1], boards[i][2], _i), seed);
}
END_TEST

static bool matches_the_manual(gg_mines_rules rules, uint64_t seed, int32_t clicked) {
    gg_mines *game = game_under(rules, seed, NULL);
    uint64_t expected;
    uint8_t is_mine[PLAIN_MAX_CELLS];
    bool exists = plain_no_guess(game, seed, (uint32_t)clicked, &expected);
    require_equal(gg_mines_reveal(game, clicked % rules.width, clicked / rules.width),
                  exists ? GG_OK : GG_ERR_LIMIT);
    require_equal(gg_mines_get_layout(game, is_mine, PLAIN_MAX_CELLS),
                  exists ? GG_OK : GG_REJECTED);
    for (int32_t cell = 0; exists && cell < rules.width * rules.height; cell++)
        require(is_mine[cell] == (expected >> cell & 1), "seed %d differs", (int)seed);
    gg_mines_destroy(game);
    return exists;
}

/* A narrow board often has no such layout, and then spends its whole budget; so there are few. */
START_TEST(the_generator_is_as_specified) {
    dice source = {.seed = 1};
    int found = 0;
    for (uint64_t seed = 0; seed < 600; seed++) {
        int32_t width = seed % 60 ? roll(&source, 4, 12) : roll(&source, 1, 3);
        int32_t height = roll(&source, seed % 60 ? 4 : 10, PLAIN_MAX_CELLS / width);
        int32_t mines = roll(&source, 0, width * height - 9);
        int32_t clicked = roll(&source, 0, width * height - 1);
        found += matches_the_manual(no_guess(width, height, mines, _i), seed, clicked);
    }
    require(found >= 590, "only %d layouts were found", found);
}
END_TEST

START_TEST(boards_are_not_made_easy) {
    enum { BOARDS = 200 };
    gg_mines *game = game_under(no_guess(30, 16, 170, GG_MINES_SQUARE), 1, NULL);
    int32_t total = 0;
    for (int32_t seed = 0; seed < BOARDS; seed++) {
        require_ok(gg_mines_restart(game, (uint64_t)seed));
        require_ok(gg_mines_reveal(game, seed % 30, seed % 16));
        total += stats_of(game).bbbv;
    }
    require(total >= 225 * BOARDS, "the mean 3BV is %d", total / BOARDS);
    gg_mines_destroy(game);
}
END_TEST

/* Also in a headless game with no undo, which has no journal to roll back. */
START_TEST(two_columns_and_an_odd_count_reach_the_limit_and_change_nothing) {
    static snapshot before;
    gg_mines_rules rules = no_guess(2, 12, 5, GG_MINES_SQUARE);
    gg_host host = {.size = sizeof host, .flags = _i ? GG_HOST_HEADLESS : 0};
    gg_mines *game;
    size_t events;
    require_ok(gg_mines_create(&rules, 1, &host, &game, NULL));
    require_ok(gg_mines_flag(game, 1, 11));
    take_snapshot(game, &before);
    uint64_t hash = gg_mines_hash(game);
    require_equal(gg_mines_reveal(game, 0, 0), GG_ERR_LIMIT);
    require(saves_as(game, &before) && gg_mines_hash(game) == hash, "it changed");
    gg_mines_events(game, &events);
    require_equal(events, 0);
    gg_mines_destroy(game);
}
END_TEST

START_TEST(a_reveal_without_memory_draws_nothing) {
    static snapshot before;
    heap memory = {.fail_at = 2};
    gg_host host = heap_host(&memory);
    gg_mines_rules rules = no_guess(9, 9, 10, GG_MINES_SQUARE);
    gg_mines *game;
    host.flags = GG_HOST_HEADLESS;
    require_ok(gg_mines_create(&rules, 1, &host, &game, NULL));
    take_snapshot(game, &before);
    require_equal(gg_mines_reveal(game, 4, 4), GG_ERR_MEMORY);
    require(saves_as(game, &before), "it changed");
    require_ok(gg_mines_reveal(game, 4, 4));
    gg_mines_destroy(game);
    require_equal(memory.live_bytes, 0);
}
END_TEST

START_TEST(the_largest_board_works_even_with_a_constant_generator) {
    script zeros = {0};
    gg_host host = scripted_host(&zeros);
    gg_mines *game = game_under(no_guess(1024, 1024, 1024 * 1024 * 99 / 480, 0), 1, &host);
    require_ok(gg_mines_reveal(game, 512, 512));
    require_equal(zeros.draws, 4);
    gg_mines_destroy(game);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, the_exact_solver_never_needs_a_guess, 0, 3);
    tcase_add_loop_test(tests, the_generator_is_as_specified, 0, 3);
    tcase_add_test(tests, boards_are_not_made_easy);
    tcase_add_loop_test(tests, two_columns_and_an_odd_count_reach_the_limit_and_change_nothing, 0,
                        2);
    tcase_add_test(tests, a_reveal_without_memory_draws_nothing);
    tcase_add_test(tests, the_largest_board_works_even_with_a_constant_generator);
}
