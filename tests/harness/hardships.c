#include "laws.h"

#include "../support/saves.h"

#include <string.h>

static const subject *api;

START_TEST(null_is_refused_everywhere) {
    gg_game *game;
    size_t length = 1;
    gg_error error;
    require_equal(gg_game_clone(NULL, NULL, &game), GG_ERR_ARGUMENT);
    require_equal(gg_game_restart(NULL, 0), GG_ERR_ARGUMENT);
    require_equal(gg_game_reseed(NULL, 0), GG_ERR_ARGUMENT);
    require_equal(gg_game_undo(NULL), GG_ERR_ARGUMENT);
    require_equal(gg_game_redo(NULL), GG_ERR_ARGUMENT);
    require_equal(gg_game_save(NULL, NULL, 0, &length), GG_ERR_ARGUMENT);
    require_equal(gg_game_to_text(NULL, NULL, 0, &length), GG_ERR_ARGUMENT);
    require_equal(gg_game_load(NULL, 9, NULL, &game, &error), GG_ERR_ARGUMENT);
    require_equal(game_from_text(api, NULL, 9, 0, NULL, &game, &error), GG_ERR_ARGUMENT);
    require_equal(gg_game_state(NULL), GG_STATE_INVALID);
    require_equal(gg_game_hash(NULL) | gg_game_undo_count(NULL) | gg_game_redo_count(NULL), 0);
    ck_assert_ptr_null(gg_game_events(NULL, &length));
    require_equal(length, 0);
    gg_game_destroy(NULL);
    require_ok(api->create(&(dice){0}, NULL, &game));
    require_equal(gg_game_copy(game, NULL), GG_ERR_ARGUMENT);
    require_equal(gg_game_copy(NULL, game), GG_ERR_ARGUMENT);
    require_equal(gg_game_save(game, NULL, 9, &length), GG_ERR_ARGUMENT);
    require_equal(gg_game_save(game, NULL, 0, NULL), GG_ERR_ARGUMENT);
    require_equal(gg_game_to_text(game, NULL, 9, &length), GG_ERR_ARGUMENT);
    gg_game_destroy(game);
}
END_TEST

START_TEST(buffers_report_the_length_they_need) {
    static char buffer[1 << 16];
    gg_game *game;
    size_t asked;
    size_t length;
    require_ok(api->create(&(dice){0}, NULL, &game));
    require_ok(gg_game_save(game, NULL, 0, &asked));
    require_equal(gg_game_save(game, buffer, asked - 1, &length), GG_ERR_BUFFER);
    require_equal(length, asked);
    require_ok(gg_game_save(game, buffer, asked, &length));
    require_ok(gg_game_to_text(game, NULL, 0, &asked));
    require_equal(gg_game_to_text(game, buffer, asked - 1, &length), GG_ERR_BUFFER);
    require_equal(length, asked);
    require_ok(gg_game_to_text(game, buffer, asked, &length));
    require_equal(strlen(buffer) + 1, asked);
    gg_game_destroy(game);
}
END_TEST

START_TEST(a_cut_or_damaged_save_is_refused_before_allocating) {
    static snapshot save;
    heap memory = {0};
    gg_host host = heap_host(&memory);
    gg_game *game;
    require_ok(api->create(&(dice){0}, NULL, &game));
    take_snapshot(game, &save);
    gg_game_destroy(game);
    require_equal(gg_game_load(save.bytes, save.length + 1, &host, &game, NULL), GG_ERR_FORMAT);
    for (size_t i = 0; i < save.length; i++) {
        require_equal(gg_game_load(save.bytes, i, &host, &game, NULL), GG_ERR_FORMAT);
        save.bytes[i] ^= 0x10;
        bool is_version = i >= SAVE_VERSION_AT && i < SAVE_LENGTH_AT;
        require_equal(gg_game_load(save.bytes, save.length, &host, &game, NULL),
                      is_version ? GG_ERR_VERSION : GG_ERR_FORMAT);
        save.bytes[i] ^= 0x10;
    }
    put_uint32(save.bytes + SAVE_RULES_AT, 1 << 30);
    seal_save(save.bytes, save.length);
    require_equal(gg_game_load(save.bytes, save.length, &host, &game, NULL), GG_ERR_FORMAT);
    require_equal(memory.requests, 0);
}
END_TEST

START_TEST(oversized_text_is_refused_before_allocating) {
    static const char *const patterns[] = {"# ", "* ", "# # #\n", "* . .\n", "width: 2000000000\n"};
    enum { LIMIT = 16 << 20 };
    static char text[LIMIT + 1];
    heap memory = {0};
    gg_host host = heap_host(&memory);
    gg_game *game;
    for (int i = 0; i < COUNT(patterns); i++) {
        size_t period = strlen(patterns[i]);
        for (size_t at = 0; at < LIMIT / 16; at++)
            text[at] = patterns[i][at % period];
        require_equal(game_from_text(api, text, LIMIT / 16, 0, &host, &game, NULL), GG_ERR_FORMAT);
    }
    memset(text, ' ', sizeof text);
    require_equal(game_from_text(api, text, sizeof text, 0, &host, &game, NULL), GG_ERR_LIMIT);
    require_equal(memory.requests, 0);
}
END_TEST

/* One run through every allocating function, in which each call that fails is made again. */
typedef struct trial {
    heap memory;
    gg_host host;
    gg_game *game;
    uint64_t seed;
} trial;

static gg_status replace_game(trial *run, gg_status status, gg_game *made) {
    require(status == GG_OK || !made, "a failed call left a handle");
    if (status == GG_OK) {
        gg_game_destroy(run->game);
        run->game = made;
    }
    return status;
}

static gg_status copy_from_elsewhere(trial *run, dice *source) {
    gg_game *other;
    require_ok(gg_game_clone(run->game, &(gg_host){.size = sizeof(gg_host)}, &other));
    api->act(other, source);
    gg_status status = gg_game_copy(run->game, other);
    gg_game_destroy(other);
    return status;
}

static gg_status remake(trial *run, int way) {
    static snapshot save;
    gg_game *made = NULL;
    gg_status status;
    if (way == 0) {
        status = gg_game_clone(run->game, NULL, &made);
    } else if (way == 1) {
        take_snapshot(run->game, &save);
        status = gg_game_load(save.bytes, save.length, &run->host, &made, NULL);
    } else {
        require_ok(gg_game_to_text(run->game, (char *)save.bytes, sizeof save.bytes, &save.length));
        status = game_from_text(api, (char *)save.bytes, save.length, 1, &run->host, &made, NULL);
    }
    return replace_game(run, status, made);
}

/* Each round starts on a new handle, whose buffers have yet to grow. */
static gg_status make_call(trial *run, int call) {
    dice source = {.seed = run->seed << 32 | (uint64_t)call};
    int turn = call % 16;
    if (call == 0)
        return api->create(&source, &run->host, &run->game);
    if (turn == 0)
        return remake(run, call / 16 % 3);
    if (turn == 15)
        return call % 32 == 15 ? gg_game_restart(run->game, 3) : copy_from_elsewhere(run, &source);
    if (turn >= 9 && turn <= 12)
        return turn < 12 ? gg_game_undo(run->game) : gg_game_redo(run->game);
    return api->act(run->game, &source);
}

static void survive_call(trial *run, int call) {
    static snapshot before;
    uint32_t steps[2] = {gg_game_undo_count(run->game), gg_game_redo_count(run->game)};
    if (run->game)
        take_snapshot(run->game, &before);
    for (int attempt = 0; make_call(run, call) == GG_ERR_MEMORY; attempt++) {
        require(run->memory.failures > 0 && attempt < 2, "call %d fails with memory to spare",
                call);
        require(!run->game || saves_as(run->game, &before), "call %d was half done", call);
        require_equal(gg_game_undo_count(run->game), steps[0]);
        require_equal(gg_game_redo_count(run->game), steps[1]);
        if (attempt == 1)
            run->memory.fail_at = 0;
    }
}

/* Returns a digest of every position on the way. */
static uint64_t run_trial(uint64_t seed, size_t fail_at, bool keep_failing, size_t *requests) {
    trial run = {.memory = {.fail_at = fail_at, .keep_failing = keep_failing}, .seed = seed};
    run.host = heap_host(&run.memory);
    run.host.undo_limit = seed % 3 ? 6 : 0;
    run.host.flags = seed % 4 ? 0 : GG_HOST_HEADLESS;
    uint64_t digest = 0;
    for (int call = 0; call < 60; call++) {
        survive_call(&run, call);
        digest = digest * 31 + gg_game_hash(run.game);
    }
    gg_game_destroy(run.game);
    require_equal(run.memory.live_bytes, 0);
    require(fail_at == 0 || run.memory.failures > 0, "request %zu was never made", fail_at);
    *requests = run.memory.requests;
    return digest;
}

START_TEST(running_out_of_memory_loses_nothing) {
    for (uint64_t seed = 0; seed < 12; seed++) {
        size_t requests;
        size_t ignored;
        uint64_t expected = run_trial(seed, 0, false, &requests);
        for (size_t fail_at = 1; fail_at <= requests; fail_at++)
            require_equal(run_trial(seed, fail_at, _i, &ignored), expected);
    }
}
END_TEST

static void play_from_the_start(gg_game *game, uint64_t seed) {
    dice source = {.seed = seed};
    require_ok(gg_game_restart(game, seed));
    for (int i = 0; i < 60; i++)
        require((one_in(&source, 6) ? gg_game_undo(game) : api->act(game, &source)) >= GG_OK,
                "an action failed");
}

START_TEST(steady_play_allocates_nothing) {
    for (uint64_t seed = 0; seed < 60; seed++) {
        heap memory = {0};
        gg_host host = heap_host(&memory);
        host.undo_limit = seed % 3 ? 5 : 0;
        host.flags = seed % 2 ? 0 : GG_HOST_HEADLESS;
        gg_game *game;
        require_ok(api->create(&(dice){.seed = seed << 32}, &host, &game));
        play_from_the_start(game, seed);
        size_t requests = memory.requests;
        play_from_the_start(game, seed);
        require_equal(memory.requests, requests);
        gg_game_destroy(game);
    }
}
END_TEST

typedef struct foe {
    int habit;
    uint32_t draws;
} foe;

static uint32_t hostile_below(void *user, uint32_t bound) {
    foe *enemy = user;
    uint32_t draw = enemy->draws++;
    require(bound > 0, "a draw has a bound of 0");
    const uint32_t answers[] = {0,          1,    bound - 1, bound,
                                UINT32_MAX, draw, draw / 3,  draw % 2 * (bound - 1)};
    return answers[enemy->habit];
}

START_TEST(every_call_returns_under_a_hostile_generator) {
    static picture view;
    static picture truth;
    for (uint64_t seed = 0; seed < 12; seed++) {
        foe enemy = {.habit = _i};
        gg_host host = {.size = sizeof host, .random_below = hostile_below, .random_user = &enemy};
        dice source = {.seed = seed << 32 | (uint64_t)_i << 48};
        gg_game *game;
        require_ok(api->create(&source, &host, &game));
        for (int i = 0; i < 20; i++) {
            size_t count;
            const gg_event *events = gg_game_events(game, &count);
            api->look(game, &truth);
            ck_assert_pstr_eq(picture_apply(&view, events, count), NULL);
            ck_assert_pstr_eq(picture_compare(&view, &truth, true), NULL);
            gg_status status = api->act(game, &source);
            require(status >= GG_OK || status == GG_ERR_LIMIT, "an action gave %d", status);
        }
        gg_game_destroy(game);
    }
}
END_TEST

void add_hardships(TCase *tests, const subject *game) {
    api = game;
    tcase_add_test(tests, null_is_refused_everywhere);
    tcase_add_test(tests, buffers_report_the_length_they_need);
    tcase_add_test(tests, a_cut_or_damaged_save_is_refused_before_allocating);
    tcase_add_test(tests, oversized_text_is_refused_before_allocating);
    tcase_add_loop_test(tests, running_out_of_memory_loses_nothing, 0, 2);
    tcase_add_test(tests, steady_play_allocates_nothing);
    tcase_add_loop_test(tests, every_call_returns_under_a_hostile_generator, 0, 8);
}
