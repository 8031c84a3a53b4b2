/* Undo and the handle's lifecycle, seen through 2048. */
#include "../harness/harness.h"

static gg_2048 *create(const gg_host *host) {
    gg_2048_rules rules;
    require_ok(gg_2048_rules_init(&rules, sizeof rules, GG_2048_PRESET_CLASSIC));
    rules.width = rules.height = 8;
    gg_2048 *game;
    require_ok(gg_2048_create(&rules, 5, host, &game, NULL));
    return game;
}

static void move(gg_2048 *game, int turn) {
    while (gg_2048_move(game, turn++ % 4) != GG_OK)
        require_equal(gg_2048_state(game), GG_STATE_PLAYING);
}

START_TEST(undo_remembers_only_the_latest_actions) {
    gg_host host = {.size = sizeof host, .undo_limit = (uint32_t)_i};
    gg_2048 *game = create(&host);
    uint64_t hashes[40];
    for (int turn = 0; turn < COUNT(hashes); turn++) {
        hashes[turn] = gg_2048_hash(game);
        move(game, turn);
        require_equal(gg_2048_undo_count(game), turn < _i ? turn + 1 : _i);
    }
    for (int back = 1; back <= _i; back++) {
        require_ok(gg_2048_undo(game));
        require_equal(gg_2048_hash(game), hashes[COUNT(hashes) - back]);
    }
    require_equal(gg_2048_undo(game), GG_REJECTED);
    gg_2048_destroy(game);
}
END_TEST

START_TEST(only_an_accepted_action_forgets_redo) {
    gg_host host = {.size = sizeof host, .undo_limit = 9};
    gg_2048 *game = create(&host);
    for (int turn = 0; turn < 4; turn++)
        move(game, turn);
    require_ok(gg_2048_undo(game));
    require_ok(gg_2048_undo(game));
    uint64_t fork = gg_2048_hash(game);
    require_equal(gg_2048_move(game, 9), GG_ERR_ARGUMENT);
    require_equal(gg_2048_redo_count(game), 2);
    move(game, 1);
    require_equal(gg_2048_redo_count(game), 0);
    require_equal(gg_2048_undo_count(game), 3);
    require_ok(gg_2048_undo(game));
    require_equal(gg_2048_hash(game), fork);
    gg_2048_destroy(game);
}
END_TEST

START_TEST(undo_cannot_reroll_the_built_in_generator) {
    gg_host host = {.size = sizeof host, .undo_limit = 1};
    gg_2048 *game = create(&host);
    for (int turn = 0; turn < 20; turn++) {
        move(game, turn);
        uint64_t first = gg_2048_hash(game);
        require_ok(gg_2048_undo(game));
        move(game, turn);
        require_equal(gg_2048_hash(game), first);
    }
    gg_2048_destroy(game);
}
END_TEST

START_TEST(a_reseeded_clone_leaves_the_callers_generator_alone) {
    script lines = {0};
    gg_host host = scripted_host(&lines);
    gg_2048 *game = create(&host);
    gg_2048 *clones[2];
    size_t draws = lines.draws;
    for (int i = 0; i < 2; i++) {
        require_ok(gg_2048_clone(game, NULL, &clones[i]));
        require_ok(gg_2048_reseed(clones[i], (uint64_t)i));
        require_equal(gg_2048_hash(clones[i]), gg_2048_hash(game));
        for (int turn = 0; turn < 5; turn++)
            move(clones[i], turn);
    }
    require_equal(lines.draws, draws);
    ck_assert_uint_ne(gg_2048_hash(clones[0]), gg_2048_hash(clones[1]));
    gg_2048_destroy(clones[0]);
    gg_2048_destroy(clones[1]);
    gg_2048_destroy(game);
}
END_TEST

static void require_moves_as_if_reseeded(gg_2048 *game, uint64_t seed) {
    gg_2048 *games[2];
    for (int i = 0; i < 2; i++)
        require_ok(gg_2048_clone(game, NULL, &games[i]));
    require_ok(gg_2048_reseed(games[1], seed));
    for (int turn = 0; turn < 10; turn++)
        move(games[turn % 2], turn / 2);
    require_equal(gg_2048_hash(games[0]), gg_2048_hash(games[1]));
    gg_2048_destroy(games[0]);
    gg_2048_destroy(games[1]);
}

START_TEST(undo_and_redo_keep_a_reseed) {
    gg_host host = {.size = sizeof host, .undo_limit = 4};
    gg_2048 *game = create(&host);
    for (int turn = 0; turn < 6; turn++)
        move(game, turn);
    require_ok(gg_2048_undo(game));
    require_ok(gg_2048_undo(game));
    require_ok(gg_2048_reseed(game, 77));
    for (const char *call = _i ? "uurrrruu" : "rruuuurr"; *call; call++) {
        require_ok((*call == 'u' ? gg_2048_undo : gg_2048_redo)(game));
        require_moves_as_if_reseeded(game, 77);
    }
    gg_2048_destroy(game);
}
END_TEST

START_TEST(moves_after_a_reseed_are_rewound_as_any_others) {
    gg_host host = {.size = sizeof host, .undo_limit = 3};
    gg_2048 *game = create(&host);
    for (int turn = 0; turn < 3; turn++)
        move(game, turn);
    require_ok(gg_2048_reseed(game, 77));
    move(game, 0);
    move(game, 1);
    uint64_t first = gg_2048_hash(game);
    require_ok(gg_2048_undo(game));
    move(game, 1);
    require_equal(gg_2048_hash(game), first);
    for (int i = 0; i < 3; i++)
        require_ok(gg_2048_undo(game));
    require_moves_as_if_reseeded(game, 77);
    gg_2048_destroy(game);
}
END_TEST

static uint64_t mines_laid_after_flag_reseed_undo(uint64_t seed) {
    gg_host host = {.size = sizeof host, .undo_limit = 1};
    gg_mines *game;
    require_ok(gg_mines_create(NULL, 1, &host, &game, NULL));
    require_ok(gg_mines_flag(game, 0, 0));
    require_ok(gg_mines_reseed(game, seed));
    require_ok(gg_mines_undo(game));
    require_ok(gg_mines_reveal(game, 4, 4));
    uint64_t hash = gg_mines_hash(game);
    gg_mines_destroy(game);
    return hash;
}

START_TEST(a_reseed_decides_the_mines_despite_an_undo) {
    ck_assert_uint_ne(mines_laid_after_flag_reseed_undo(2), mines_laid_after_flag_reseed_undo(3));
}
END_TEST

START_TEST(copy_needs_boards_of_one_size) {
    gg_2048 *large = create(NULL);
    gg_2048 *small;
    require_ok(gg_2048_create(NULL, 1, NULL, &small, NULL));
    uint64_t hash = gg_2048_hash(small);
    require_equal(gg_2048_copy(small, large), GG_ERR_ARGUMENT);
    require_ok(gg_2048_copy(small, small));
    require_equal(gg_2048_hash(small), hash);
    gg_2048_destroy(small);
    gg_2048_destroy(large);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, undo_remembers_only_the_latest_actions, 0, 8);
    tcase_add_test(tests, only_an_accepted_action_forgets_redo);
    tcase_add_test(tests, undo_cannot_reroll_the_built_in_generator);
    tcase_add_test(tests, a_reseeded_clone_leaves_the_callers_generator_alone);
    tcase_add_loop_test(tests, undo_and_redo_keep_a_reseed, 0, 2);
    tcase_add_test(tests, moves_after_a_reseed_are_rewound_as_any_others);
    tcase_add_test(tests, a_reseed_decides_the_mines_despite_an_undo);
    tcase_add_test(tests, copy_needs_boards_of_one_size);
}
