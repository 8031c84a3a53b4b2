/* What the calls of a batch promise besides the play: checks, atomicity and memory. */
#include "../support/subject.h"
#include "pairing.h"

static const uint64_t seeds[GAMES] = {1, 2, 3, UINT64_MAX, 0};

static void require_refused(const gg_game *level, const uint64_t *given, size_t count,
                            const gg_host *host, gg_status status, const char *cause) {
    gg_error error;
    gg_batch *batch = (gg_batch *)&error;
    require_equal(gg_batch_create(level, given, count, host, &batch, &error), status);
    require(strstr(error.message, cause), "\"%s\" lacks \"%s\"", error.message, cause);
    ck_assert_ptr_null(batch);
}

START_TEST(create_says_what_it_refuses) {
    gg_game *level = level_from(GG_GAME_2048, "preset: classic");
    gg_host drawing = {.size = sizeof drawing, .random_below = dice_below};
    require_refused(NULL, seeds, GAMES, NULL, GG_ERR_ARGUMENT, "level is NULL");
    require_refused(level, NULL, GAMES, NULL, GG_ERR_ARGUMENT, "seeds is NULL");
    require_refused(level, seeds, 0, NULL, GG_ERR_ARGUMENT, "count is 0");
    require_refused(level, seeds, SIZE_MAX, NULL, GG_ERR_LIMIT, "16777216");
    require_refused(level, seeds, GAMES, &drawing, GG_ERR_ARGUMENT, "random_below");
    require_equal(gg_batch_create(level, seeds, GAMES, NULL, NULL, NULL), GG_ERR_ARGUMENT);
    gg_game_destroy(level);
}
END_TEST

START_TEST(a_null_batch_is_an_error) {
    gg_batch_shape shape;
    require_equal(gg_batch_get_shape(NULL, &shape, sizeof shape), GG_ERR_ARGUMENT);
    require_equal(gg_batch_step(NULL, (uint32_t[]){0}, NULL), GG_ERR_ARGUMENT);
    require_equal(gg_batch_observe(NULL, NULL, NULL, NULL), GG_ERR_ARGUMENT);
    require_equal(gg_batch_restart(NULL, NULL, NULL, 0), GG_ERR_ARGUMENT);
    require_equal(gg_batch_get_game(NULL, 0, NULL), GG_ERR_ARGUMENT);
    require_equal(gg_batch_set_game(NULL, 0, NULL), GG_ERR_ARGUMENT);
    gg_batch_destroy(NULL);
}
END_TEST

START_TEST(a_refused_call_changes_no_game) {
    dice source = {.seed = 1};
    gg_game *level, *other;
    require_ok(subjects[_i]->create(&source, NULL, &level));
    require_ok(subjects[(_i + 1) % SUBJECT_COUNT]->create(&source, NULL, &other));
    pairing both = open_pairing(level, 1);
    gg_batch *batch = both.batch;
    uint32_t actions[GAMES] = {0, 1, 2, 3, (uint32_t)both.shape.actions};
    require_equal(gg_batch_step(batch, actions, both.outcomes), GG_ERR_ARGUMENT);
    require_equal(gg_batch_step(batch, NULL, both.outcomes), GG_ERR_ARGUMENT);
    require_equal(gg_batch_restart(batch, (uint32_t[]){0, GAMES}, seeds + 1, 2), GG_ERR_ARGUMENT);
    require_equal(gg_batch_restart(batch, NULL, seeds, 1), GG_ERR_ARGUMENT);
    require_equal(gg_batch_get_game(batch, GAMES, level), GG_ERR_ARGUMENT);
    require_equal(gg_batch_get_game(batch, 0, other), GG_ERR_ARGUMENT);
    require_equal(gg_batch_get_game(batch, 0, NULL), GG_ERR_ARGUMENT);
    require_equal(gg_batch_set_game(batch, GAMES, level), GG_ERR_ARGUMENT);
    require_equal(gg_batch_set_game(batch, 0, other), GG_ERR_ARGUMENT);
    require_equal(gg_batch_set_game(batch, 0, NULL), GG_ERR_ARGUMENT);
    require_ok(gg_batch_restart(batch, NULL, NULL, 0));
    require_ok(gg_batch_observe(batch, NULL, NULL, NULL));
    require_alike(&both);
    close_pairing(&both);
    gg_game_destroy(level);
    gg_game_destroy(other);
}
END_TEST

static const struct {
    int32_t kind;
    const char *level, *other;
} other_rules[] = {
    {GG_GAME_2048, "target: 64", "target: 64 / merge: triples"},
    {GG_GAME_2048, "target: 64", "target: 64 / width: 5"},
    {GG_GAME_MINES, "mines: 10", "mines: 11"},
    {GG_GAME_MATCH3, "move_limit: 10", "move_limit: 10 / goal_score: 1"},
    {GG_GAME_MATCH3, "move_limit: 10", "move_limit: 10 / portal: 0,4 > 4,2"},
    {GG_GAME_MATCH3, "portal: 0,4 > 4,2", "portal: 0,4 > 4,3"},
    {GG_GAME_MATCH3, "piece ice: cover hurt=match", "piece ice: cover hurt=blast"},
    {GG_GAME_MATCH3, "specials: yes / goal_fired: stripe 5",
     "specials: yes / goal_fired: stripe 6"},
};

START_TEST(a_game_with_other_rules_cannot_be_set) {
    gg_game *level = level_from(other_rules[_i].kind, other_rules[_i].level);
    gg_game *other = level_from(other_rules[_i].kind, other_rules[_i].other);
    pairing both = open_pairing(level, 1);
    require_equal(gg_batch_set_game(both.batch, 0, other), GG_ERR_ARGUMENT);
    require_alike(&both);
    require_ok(gg_batch_set_game(both.batch, 0, level));
    close_pairing(&both);
    gg_game_destroy(level);
    gg_game_destroy(other);
}
END_TEST

/* This is how a program copies or stores a whole batch. */
START_TEST(games_go_back_in_through_their_saves) {
    static uint8_t save[1 << 16];
    dice source = {.seed = 2};
    for (int trial = 0; trial < 50; trial++) {
        gg_game *level, *loaded;
        size_t length;
        require_ok(subjects[_i]->create(&source, NULL, &level));
        pairing both = open_pairing(level, 1);
        step_pairing(&both, &source);
        require_ok(gg_game_save(both.games[1], save, sizeof save, &length));
        require_ok(gg_game_load(save, length, NULL, &loaded, NULL));
        require_ok(gg_batch_restart(both.batch, (uint32_t[]){1}, seeds, 1));
        require_ok(gg_batch_set_game(both.batch, 1, loaded));
        step_pairing(&both, &source);
        close_pairing(&both);
        gg_game_destroy(loaded);
        gg_game_destroy(level);
    }
}
END_TEST

START_TEST(create_may_run_out_of_memory_anywhere) {
    dice source = {.seed = 3};
    gg_game *level;
    require_ok(subjects[_i]->create(&source, NULL, &level));
    heap memory = {0};
    gg_host host = heap_host(&memory);
    gg_batch *batch;
    require_ok(gg_batch_create(level, seeds, GAMES, &host, &batch, NULL));
    gg_batch_destroy(batch);
    require_equal(memory.live_bytes, 0);
    for (size_t fail_at = memory.requests; fail_at > 0; fail_at--) {
        memory = (heap){.fail_at = fail_at};
        require_refused(level, seeds, GAMES, &host, GG_ERR_MEMORY, "out of memory");
        require_equal(memory.live_bytes, 0);
    }
    gg_game_destroy(level);
}
END_TEST

/* Only the search for a no-guess board allocates during play. */
START_TEST(a_failure_leaves_that_game_as_it_was_and_the_others_move) {
    gg_game *level = level_from(GG_GAME_MINES, "first_click: no_guess");
    heap memory = {0};
    gg_host host = heap_host(&memory);
    gg_batch *batch;
    gg_batch_outcome outcomes[GAMES];
    const uint32_t actions[GAMES] = {40, 40, 40, 40, 40};
    require_ok(gg_batch_create(level, seeds, GAMES, &host, &batch, NULL));
    memory.fail_at = memory.requests + 1;
    require_ok(gg_batch_step(batch, actions, outcomes));
    require_equal(outcomes[0].status, GG_ERR_MEMORY);
    require_equal(outcomes[0].progress, 0);
    require_ok(outcomes[1].status);
    require_ok(gg_batch_step(batch, actions, outcomes));
    require_ok(outcomes[0].status);
    require_equal(outcomes[1].status, GG_REJECTED);
    require_ok(gg_game_restart(level, seeds[0]));
    require_ok(gg_mines_reveal(gg_game_as_mines(level), 4, 4));
    uint64_t hash = gg_game_hash(level);
    require_ok(gg_batch_get_game(batch, 0, level));
    require_equal(gg_game_hash(level), hash);
    gg_batch_destroy(batch);
    require_equal(memory.live_bytes, 0);
    gg_game_destroy(level);
}
END_TEST

START_TEST(the_seeds_decide_even_if_the_level_has_a_generator) {
    dice source = {.seed = 4};
    gg_host drawing = {.size = sizeof drawing, .random_below = dice_below, .random_user = &source};
    gg_match3 *level;
    require_ok(gg_match3_create(NULL, 1, &drawing, &level, NULL));
    uint64_t untouched = source.seed;
    play_pairing(gg_match3_game(level), 5, &(dice){.seed = 5});
    require_equal(source.seed, untouched);
    gg_match3_destroy(level);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, create_says_what_it_refuses);
    tcase_add_test(tests, a_null_batch_is_an_error);
    tcase_add_loop_test(tests, a_refused_call_changes_no_game, 0, SUBJECT_COUNT);
    tcase_add_loop_test(tests, a_game_with_other_rules_cannot_be_set, 0, COUNT(other_rules));
    tcase_add_loop_test(tests, games_go_back_in_through_their_saves, 0, SUBJECT_COUNT);
    tcase_add_loop_test(tests, create_may_run_out_of_memory_anywhere, 0, SUBJECT_COUNT);
    tcase_add_test(tests, a_failure_leaves_that_game_as_it_was_and_the_others_move);
    tcase_add_test(tests, the_seeds_decide_even_if_the_level_has_a_generator);
}
