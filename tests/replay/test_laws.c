/* What holds for the replay of any calls on any game. */
#include "../harness/harness.h"
#include "../support/calls.h"
#include "../support/saves.h"

enum { GAMES = 96, CALLS = 120 };

/* What a game showed after one call. */
typedef struct moment {
    uint64_t save, events;
    uint32_t undo_count, redo_count;
} moment;

/* A game that has been recorded, with a moment for its start and for each step. */
typedef struct session {
    dice generator;
    gg_host host;
    gg_game *game;
    snapshot record;
    size_t steps;
    moment moments[CALLS + 1];
    bool is_tick[CALLS + 1];
} session;

static uint64_t digest_of(const void *bytes, size_t count) {
    uint64_t digest = count;
    for (size_t i = 0; i < count; i++)
        digest = (digest ^ ((const uint8_t *)bytes)[i]) * 0x100000001B3u;
    return digest;
}

static moment moment_of(const gg_game *game) {
    static snapshot save;
    size_t count;
    const gg_event *events = gg_game_events(game, &count);
    take_snapshot(game, &save);
    return (moment){digest_of(save.bytes, save.length), digest_of(events, count * sizeof *events),
                    gg_game_undo_count(game), gg_game_redo_count(game)};
}

static void require_moment(const gg_game *game, moment expected, bool with_events) {
    moment actual = moment_of(game);
    require_equal(actual.save, expected.save);
    require_equal(actual.undo_count, expected.undo_count);
    require_equal(actual.redo_count, expected.redo_count);
    require(!with_events || actual.events == expected.events, "the events differ");
}

static size_t steps_of(const snapshot *record) {
    return (size_t)(record->bytes[20] | record->bytes[21] << 8);
}

static void begin(session *run, const subject *api, uint64_t seed) {
    static const uint32_t undo_limits[] = {0, 3, 1000};
    dice source = {.seed = seed << 32};
    run->generator = (dice){.seed = ~seed};
    run->host = (gg_host){sizeof(gg_host), seed / 3 % 2 ? GG_HOST_HEADLESS : 0,
                          undo_limits[seed % 3], .random_user = &run->generator};
    run->host.random_below = seed / 6 % 2 ? dice_below : NULL;
    require_ok(api->create(&source, &run->host, &run->game));
    for (int calls = roll(&source, 0, 5); calls > 0; calls--)
        api->act(run->game, &source);
}

/* Only a tick after a tick is accepted without making a step. */
static gg_replay *record(session *run, const subject *api, uint64_t seed) {
    begin(run, api, seed);
    require_ok(gg_game_record(run->game));
    run->moments[run->steps = 0] = moment_of(run->game);
    dice source = {.seed = seed};
    for (int i = 0; i < CALLS; i++) {
        gg_status status = make_any_move(run->game, &source);
        take_record(run->game, &run->record);
        require(steps_of(&run->record) <= run->steps + (status == GG_OK), "a refusal was kept");
        bool is_merged = steps_of(&run->record) == run->steps;
        run->steps = steps_of(&run->record);
        if (status != GG_OK)
            continue;
        run->moments[run->steps] = moment_of(run->game);
        run->is_tick[run->steps] = is_merged;
    }
    gg_replay *replay;
    gg_error error;
    gg_host host = {sizeof host, .flags = run->host.flags};
    require(gg_replay_open(run->record.bytes, run->record.length, &host, &replay, &error) == GG_OK,
            "game %d: %s", (int)seed, error.message);
    require_equal(gg_replay_length(replay), run->steps);
    return replay;
}

static session played;

START_TEST(each_step_repeats_its_call_with_the_same_events) {
    for (uint64_t seed = 0; seed < GAMES; seed++) {
        gg_replay *replay = record(&played, subjects[_i], seed);
        const gg_game *game = gg_replay_game(replay);
        require_moment(game, played.moments[0], false);
        for (size_t step = 1; step <= played.steps; step++) {
            require_ok(gg_replay_step(replay));
            require_equal(gg_replay_position(replay), step);
            require_moment(game, played.moments[step], !played.is_tick[step]);
        }
        require_equal(gg_replay_step(replay), GG_REJECTED);
        require_moment(game, moment_of(played.game), false);
        gg_replay_destroy(replay);
        gg_game_destroy(played.game);
    }
}
END_TEST

START_TEST(recording_does_not_change_the_play) {
    static session plain;
    for (uint64_t seed = 0; seed < GAMES; seed++) {
        begin(&played, subjects[_i], seed);
        begin(&plain, subjects[_i], seed);
        require_ok(gg_game_record(played.game));
        require_ok(gg_game_copy(plain.game, plain.game));
        dice sources[2] = {{.seed = seed}, {.seed = seed}};
        for (int i = 0; i < CALLS; i++) {
            require_equal(make_any_move(played.game, &sources[0]),
                          make_any_move(plain.game, &sources[1]));
            require_moment(played.game, moment_of(plain.game), true);
            require_equal(played.generator.seed, plain.generator.seed);
        }
        gg_game_destroy(played.game);
        gg_game_destroy(plain.game);
    }
}
END_TEST

START_TEST(seeks_and_steps_reach_any_position_and_a_view_follows) {
    static picture view;
    for (uint64_t seed = 0; seed < GAMES; seed++) {
        gg_replay *replay = record(&played, subjects[_i], seed);
        const gg_game *game = gg_replay_game(replay);
        dice source = {.seed = seed};
        for (int i = 0; i < 40; i++) {
            const char *fault = played.host.flags ? NULL : follow_events(game, &view);
            require(!fault, "game %d: %s", (int)seed, fault);
            if (one_in(&source, 2))
                require(gg_replay_step(replay) >= GG_OK, "a step failed");
            else
                require_ok(gg_replay_seek(replay, (size_t)roll(&source, 0, (int32_t)played.steps)));
            require(gg_replay_game(replay) == game, "the lent game has moved");
            require_moment(game, played.moments[gg_replay_position(replay)], false);
        }
        gg_replay_destroy(replay);
        gg_game_destroy(played.game);
    }
}
END_TEST

static void require_same_future(gg_game *resumed, gg_game *original, uint64_t seed) {
    static snapshot records[2];
    dice sources[2] = {{.seed = ~seed}, {.seed = ~seed}};
    for (int i = 0; i < 30; i++) {
        require_equal(make_any_move(resumed, &sources[0]), make_any_move(original, &sources[1]));
        require_moment(resumed, moment_of(original), true);
    }
    take_record(resumed, &records[0]);
    take_record(original, &records[1]);
    require_equal(records[0].length, records[1].length);
    require_same_bytes(records[0].bytes, records[1].bytes, records[0].length);
}

/* Tells whether the game still draws from the caller's generator, which a reseed gives up. */
static bool draws_from(const gg_game *game, dice *generator) {
    gg_game *clone;
    uint32_t number;
    uint64_t before = generator->seed;
    require_ok(gg_game_clone(game, NULL, &clone));
    require_ok(gg_game_draw(clone, 2, &number));
    gg_game_destroy(clone);
    return generator->seed != before;
}

START_TEST(a_resumed_game_has_the_history_and_goes_on_with_the_record) {
    for (uint64_t seed = 0; seed < GAMES; seed++) {
        gg_replay *replay = record(&played, subjects[_i], seed);
        gg_game *resumed;
        require_ok(gg_replay_seek(replay, played.steps / 2));
        require_ok(gg_replay_resume(replay, NULL, &resumed));
        require_moment(resumed, moment_of(gg_replay_game(replay)), true);
        gg_game_destroy(resumed);

        gg_host host = {sizeof host, .flags = played.host.flags};
        host.random_below = draws_from(played.game, &played.generator) ? dice_below : NULL;
        dice generator = played.generator;
        host.random_user = &generator;
        require_ok(gg_replay_seek(replay, played.steps));
        require_ok(gg_replay_resume(replay, &host, &resumed));
        gg_replay_destroy(replay);
        require_same_future(resumed, played.game, seed);
        gg_game_destroy(resumed);
        gg_game_destroy(played.game);
    }
}
END_TEST

START_TEST(a_headless_record_resumes_with_events_and_a_longer_history) {
    static picture view;
    for (uint64_t seed = 0; seed < GAMES; seed++) {
        gg_replay *replay = record(&played, subjects[_i], seed);
        gg_game *resumed;
        require_ok(gg_replay_seek(replay, played.steps));
        require_ok(
            gg_replay_resume(replay, &(gg_host){sizeof(gg_host), .undo_limit = 9}, &resumed));
        require_equal(gg_game_hash(resumed), gg_game_hash(played.game));
        require(gg_game_undo_count(resumed) >= gg_game_undo_count(played.game), "steps are lost");
        do
            ck_assert_pstr_eq(follow_events(resumed, &view), NULL);
        while (gg_game_undo(resumed) == GG_OK);
        gg_game_destroy(resumed);
        gg_replay_destroy(replay);
        gg_game_destroy(played.game);
    }
}
END_TEST

/* As a server would, with the built-in generator, and here with any type of action. */
START_TEST(the_actions_play_the_same_game_again) {
    static session referee;
    for (uint64_t seed = 0; seed < GAMES; seed += seed % 6 == 5 ? 7 : 1) {
        gg_replay *replay = record(&played, subjects[_i], seed);
        begin(&referee, subjects[_i], seed);
        require_ok(gg_game_copy(referee.game, referee.game));
        for (size_t step = 0; step < played.steps; step++) {
            gg_action actions[LONGEST_PICKED_LIST];
            size_t count;
            require_ok(gg_replay_get_actions(replay, step, actions, LONGEST_PICKED_LIST, &count));
            gg_status status = gg_game_apply(referee.game, actions, count);
            if (actions[0].type == GG_ACTION_MOVE_MINES) {
                require_equal(status, GG_ERR_ARGUMENT);
                break;
            }
            require_ok(status);
            require_moment(referee.game, played.moments[step + 1], !played.is_tick[step + 1]);
        }
        gg_game_destroy(referee.game);
        gg_replay_destroy(replay);
        gg_game_destroy(played.game);
    }
}
END_TEST

void add_tests(TCase *tests) {
    const TTest *laws[] = {each_step_repeats_its_call_with_the_same_events,
                           recording_does_not_change_the_play,
                           seeks_and_steps_reach_any_position_and_a_view_follows,
                           a_resumed_game_has_the_history_and_goes_on_with_the_record,
                           a_headless_record_resumes_with_events_and_a_longer_history,
                           the_actions_play_the_same_game_again};
    for (int i = 0; i < COUNT(laws); i++)
        tcase_add_loop_test(tests, laws[i], 0, SUBJECT_COUNT);
}
