/* What the calls of a batch promise besides the play: checks, atomicity and memory. */
#include "../harness/harness.h"

#include <string.h>

enum { GAMES = 3, CELLS = 16 };

static const uint64_t seeds[GAMES] = {1, UINT64_MAX, 0};

typedef struct snapshot {
    uint8_t ranks[GAMES][CELLS];
    uint8_t legal[GAMES];
} snapshot;

static snapshot observe(const gg_2048_batch *batch) {
    snapshot seen;
    require_ok(gg_2048_batch_observe(batch, seen.ranks[0], seen.legal));
    return seen;
}

static void require_refused(const gg_2048_rules *rules, const uint64_t *given, size_t count,
                            const gg_host *host, gg_status status, const char *cause) {
    gg_error error;
    gg_2048_batch *batch = (gg_2048_batch *)&error;
    require_equal(gg_2048_batch_create(rules, given, count, host, &batch, &error), status);
    require_equal(error.status, status);
    require(strstr(error.message, cause), "\"%s\" lacks \"%s\"", error.message, cause);
    ck_assert_ptr_null(batch);
}

START_TEST(create_says_what_it_refuses) {
    gg_2048_rules narrow = {.size = sizeof narrow, .width = 1, .height = 4, .base = 2};
    gg_host drawing = {.size = sizeof drawing, .random_below = dice_below};
    gg_host newer = {.size = sizeof newer, .flags = 2};
    require_refused(NULL, NULL, GAMES, NULL, GG_ERR_ARGUMENT, "seeds");
    require_refused(NULL, seeds, 0, NULL, GG_ERR_ARGUMENT, "count is 0");
    require_refused(NULL, seeds, (1 << 24) + 1, NULL, GG_ERR_LIMIT, "16777216");
    require_refused(NULL, seeds, SIZE_MAX, NULL, GG_ERR_LIMIT, "16777216");
    require_refused(&narrow, seeds, GAMES, NULL, GG_ERR_ARGUMENT, "width");
    require_refused(NULL, seeds, GAMES, &drawing, GG_ERR_ARGUMENT, "random_below");
    require_refused(NULL, seeds, GAMES, &newer, GG_ERR_VERSION, "flag");
    require_equal(gg_2048_batch_create(NULL, seeds, GAMES, NULL, NULL, NULL), GG_ERR_ARGUMENT);
}
END_TEST

START_TEST(a_null_batch_is_an_error) {
    require_equal(gg_2048_batch_step(NULL, (uint8_t[]){GG_UP}, NULL), GG_ERR_ARGUMENT);
    require_equal(gg_2048_batch_observe(NULL, NULL, NULL), GG_ERR_ARGUMENT);
    require_equal(gg_2048_batch_restart(NULL, NULL, NULL, 0), GG_ERR_ARGUMENT);
    require_equal(gg_2048_batch_afterstates(NULL, NULL, NULL), GG_ERR_ARGUMENT);
    gg_2048_batch_destroy(NULL);
}
END_TEST

START_TEST(a_refused_call_changes_no_game) {
    gg_2048_batch *batch;
    require_ok(gg_2048_batch_create(NULL, seeds, GAMES, NULL, &batch, NULL));
    snapshot before = observe(batch);
    const uint32_t indices[GAMES] = {2, 1, GAMES};
    require_equal(gg_2048_batch_step(batch, NULL, NULL), GG_ERR_ARGUMENT);
    require_equal(gg_2048_batch_step(batch, (uint8_t[]){1, 2, 4}, NULL), GG_ERR_ARGUMENT);
    require_equal(gg_2048_batch_step(batch, (uint8_t[]){255, 0, 0}, NULL), GG_ERR_ARGUMENT);
    require_equal(gg_2048_batch_restart(batch, indices, seeds, GAMES), GG_ERR_ARGUMENT);
    require_equal(gg_2048_batch_restart(batch, NULL, seeds, 1), GG_ERR_ARGUMENT);
    require_equal(gg_2048_batch_restart(batch, indices, NULL, 1), GG_ERR_ARGUMENT);
    require_ok(gg_2048_batch_restart(batch, NULL, NULL, 0));
    require_ok(gg_2048_batch_observe(batch, NULL, NULL));
    snapshot after = observe(batch);
    require_same_bytes(&after, &before, sizeof after);
    gg_2048_batch_destroy(batch);
}
END_TEST

START_TEST(the_last_seed_of_a_repeated_index_counts) {
    gg_2048_batch *batch;
    require_ok(gg_2048_batch_create(NULL, seeds, GAMES, NULL, &batch, NULL));
    snapshot before = observe(batch);
    require_ok(gg_2048_batch_restart(batch, (uint32_t[]){2, 2}, seeds, 2));
    snapshot after = observe(batch);
    require(memcmp(before.ranks[1], before.ranks[2], CELLS) != 0, "two seeds gave one board");
    require_same_bytes(after.ranks[2], before.ranks[1], CELLS);
    gg_2048_batch_destroy(batch);
}
END_TEST

START_TEST(only_create_allocates_and_it_may_fail_anywhere) {
    heap memory = {0};
    gg_host host = heap_host(&memory);
    host.undo_limit = 8;
    for (size_t fail_at = 1; fail_at <= 2; fail_at++) {
        memory = (heap){.fail_at = fail_at};
        require_refused(NULL, seeds, GAMES, &host, GG_ERR_MEMORY, "out of memory");
        require_equal(memory.live_bytes, 0);
    }
    memory = (heap){0};
    gg_2048_batch *batch;
    gg_error error = {.status = GG_ERR_LIMIT};
    require_ok(gg_2048_batch_create(NULL, seeds, GAMES, &host, &batch, &error));
    require_ok(error.status);
    for (int step = 0; step < 100; step++)
        require_ok(gg_2048_batch_step(batch, (uint8_t[]){step & 3, GG_UP, GG_LEFT}, NULL));
    require_ok(gg_2048_batch_restart(batch, (uint32_t[]){0}, seeds, 1));
    gg_2048_batch_destroy(batch);
    require_equal(memory.requests, 2);
    require_equal(memory.live_bytes, 0);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, create_says_what_it_refuses);
    tcase_add_test(tests, a_null_batch_is_an_error);
    tcase_add_test(tests, a_refused_call_changes_no_game);
    tcase_add_test(tests, the_last_seed_of_a_repeated_index_counts);
    tcase_add_test(tests, only_create_allocates_and_it_may_fail_anywhere);
}
