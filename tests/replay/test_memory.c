/* Recording and playback when memory runs out. Each call that fails is made again. */
#include "../support/calls.h"
#include "files.h"

enum { MOVES = 50, PLAYBACK_CALLS = 14 };

typedef struct trial {
    heap memory;
    gg_host host;
    dice generator;
    uint64_t seed;
    gg_game *game, *resumed;
    gg_replay *replay;
    snapshot record;
} trial;

static gg_status make_call(trial *run, int call) {
    dice source = {.seed = run->seed << 32 | (uint64_t)call};
    run->generator = (dice){.seed = ~source.seed};
    if (call == 0)
        return gg_game_record(run->game);
    if (call < MOVES)
        return call == 5 ? gg_game_restart(run->game, 3) : make_any_move(run->game, &source);
    if (call == MOVES) {
        take_record(run->game, &run->record);
        return gg_replay_open(run->record.bytes, run->record.length, &run->host, &run->replay,
                              NULL);
    }
    int32_t length = (int32_t)gg_replay_length(run->replay);
    if (call == MOVES + PLAYBACK_CALLS)
        return gg_replay_resume(run->replay, NULL, &run->resumed);
    if (call < MOVES + 9 || call % 2)
        return gg_replay_step(run->replay);
    return gg_replay_seek(run->replay, (size_t)roll(&source, length / 2, length));
}

static uint64_t fold_game(uint64_t digest, const gg_game *game) {
    size_t record_length = 0;
    gg_game_save_replay(game, NULL, 0, &record_length);
    const uint64_t parts[] = {gg_game_hash(game), gg_game_undo_count(game),
                              gg_game_redo_count(game), record_length};
    for (int i = 0; i < COUNT(parts); i++)
        digest = digest * 1000003 + parts[i];
    return digest;
}

static uint64_t digest_of_trial(const trial *run) {
    uint64_t digest = fold_game(gg_replay_position(run->replay), run->game);
    return fold_game(fold_game(digest, gg_replay_game(run->replay)), run->resumed);
}

static void survive_call(trial *run, int call) {
    uint64_t before = digest_of_trial(run);
    for (int attempt = 0; make_call(run, call) == GG_ERR_MEMORY; attempt++) {
        require(run->memory.failures > 0 && attempt < 2, "call %d fails for nothing", call);
        require(digest_of_trial(run) == before, "call %d was half done", call);
        if (attempt == 1)
            run->memory.fail_at = 0;
    }
}

/* Returns a digest of everything on the way. `fail_at` counts from the making of the game. */
static uint64_t run_trial(const subject *api, uint64_t seed, size_t fail_at, size_t *requests) {
    static trial run;
    run = (trial){.seed = seed, .memory.keep_failing = seed % 5 < 2};
    run.host = heap_host(&run.memory);
    run.host.undo_limit = seed % 3 ? 6 : 0;
    run.host.flags = seed % 2 ? 0 : GG_HOST_HEADLESS;
    run.host.random_below = seed % 4 < 2 ? dice_below : NULL;
    run.host.random_user = &run.generator;
    require_ok(api->create(&(dice){.seed = seed << 32}, &run.host, &run.game));
    size_t made = run.memory.requests;
    run.memory.fail_at = fail_at ? made + fail_at : 0;
    uint64_t digest = 0;
    for (int call = 0; call <= MOVES + PLAYBACK_CALLS; call++) {
        survive_call(&run, call);
        digest = digest * 31 + digest_of_trial(&run);
    }
    gg_game_destroy(run.game);
    gg_game_destroy(run.resumed);
    gg_replay_destroy(run.replay);
    require_equal(run.memory.live_bytes, 0);
    require(fail_at == 0 || run.memory.failures > 0, "request %zu was never made", fail_at);
    *requests = run.memory.requests - made;
    return digest;
}

START_TEST(running_out_of_memory_loses_nothing) {
    for (uint64_t seed = 0; seed < 12; seed++) {
        size_t requests;
        size_t ignored;
        uint64_t expected = run_trial(subjects[_i], seed, 0, &requests);
        for (size_t fail_at = 1; fail_at <= requests; fail_at++)
            require_equal(run_trial(subjects[_i], seed, fail_at, &ignored), expected);
    }
}
END_TEST

START_TEST(a_headless_game_begins_a_new_record_without_memory) {
    heap memory = {0};
    gg_host host = heap_host(&memory);
    host.flags = GG_HOST_HEADLESS;
    gg_game *game;
    require_ok(subjects[_i]->create(&(dice){0}, &host, &game));
    require_ok(gg_game_record(game));
    size_t requests = memory.requests;
    require_ok(gg_game_restart(game, 1));
    require_equal(memory.requests, requests);
    gg_game_destroy(game);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, running_out_of_memory_loses_nothing, 0, SUBJECT_COUNT);
    tcase_add_loop_test(tests, a_headless_game_begins_a_new_record_without_memory, 0,
                        SUBJECT_COUNT);
}
