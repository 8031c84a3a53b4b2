#include "laws.h"

#include "../support/saves.h"

#include <string.h>

enum { GAMES = 200, ACTIONS = 80 };

static const subject *api;
static const gg_host undoing = {.size = sizeof(gg_host), .undo_limit = 1000};
static const gg_host headless = {.size = sizeof(gg_host), .flags = GG_HOST_HEADLESS};

static gg_game *create(uint64_t seed, const gg_host *host) {
    dice source = {.seed = seed << 32};
    gg_game *game;
    require_ok(api->create(&source, host, &game));
    return game;
}

static void play(gg_game *game, dice *source, int actions) {
    for (int i = 0; i < actions; i++)
        require(api->act(game, source) >= GG_OK, "an action failed");
}

static void require_mirrored(picture *view, const gg_game *game, uint64_t seed) {
    const char *fault = follow_events(game, view);
    require(!fault, "game %d: %s", (int)seed, fault);
}

static void require_alike(const gg_game *actual, const gg_game *expected, bool with_ids,
                          uint64_t seed) {
    static picture pictures[2];
    api->look(actual, &pictures[0]);
    api->look(expected, &pictures[1]);
    const char *fault = picture_compare(&pictures[0], &pictures[1], with_ids);
    require(!fault, "game %d: %s", (int)seed, fault);
    require(gg_game_hash(actual) == gg_game_hash(expected), "game %d: the hashes differ",
            (int)seed);
}

static void require_same_future(gg_game *actual, gg_game *expected, bool with_ids, uint64_t seed) {
    dice sources[2] = {{.seed = seed}, {.seed = seed}};
    for (int i = 0; i < ACTIONS; i++) {
        require_alike(actual, expected, with_ids, seed);
        require_equal(api->act(actual, &sources[0]), api->act(expected, &sources[1]));
    }
}

static gg_game *reload(const gg_game *game, const gg_host *host) {
    static snapshot save;
    gg_game *loaded;
    gg_error error;
    take_snapshot(game, &save);
    require(gg_game_load(save.bytes, save.length, host, &loaded, &error) == GG_OK, "%s",
            error.message);
    return loaded;
}

/* Returns the game, or its successor. */
static gg_game *make_any_call(gg_game *game, dice *source) {
    gg_game *other = NULL;
    int32_t choice = roll(source, 0, 59);
    if (choice == 0) {
        require_ok(gg_game_clone(game, NULL, &other));
    } else if (choice == 1) {
        other = reload(game, &undoing);
    } else if (choice == 2) {
        require_ok(gg_game_clone(game, &headless, &other));
        play(other, source, 3);
        require_ok(gg_game_copy(game, other));
    } else if (choice == 3) {
        require_ok(gg_game_restart(game, (uint64_t)roll(source, 0, 999)));
    } else if (choice == 4) {
        require_ok(gg_game_reseed(game, (uint64_t)roll(source, 0, 999)));
    } else if (choice < 20) {
        require((choice < 14 ? gg_game_undo : gg_game_redo)(game) >= GG_OK, "undo or redo failed");
    } else {
        play(game, source, 1);
    }
    gg_game_destroy(choice < 2 ? game : other);
    return choice < 2 ? other : game;
}

START_TEST(a_view_of_events_mirrors_the_game) {
    static picture view;
    for (uint64_t seed = 0; seed < GAMES; seed++) {
        dice source = {.seed = seed};
        gg_game *game = create(seed, &undoing);
        for (int i = 0; i < 2 * ACTIONS; i++) {
            require_mirrored(&view, game, seed);
            game = make_any_call(game, &source);
        }
        gg_game_destroy(game);
    }
}
END_TEST

START_TEST(headless_play_is_the_same_play) {
    static picture view;
    for (uint64_t seed = 0; seed < GAMES; seed++) {
        gg_game *quiet = create(seed, &headless);
        gg_game *game = create(seed, NULL);
        require_same_future(quiet, game, false, seed);
        size_t count;
        gg_game_events(quiet, &count);
        require_equal(count, 0);
        api->look(quiet, &view);
        for (int32_t cell = 0; cell < view.width * view.height; cell++)
            require_equal(view.cells[cell].tile, 0);
        gg_game_destroy(quiet);
        gg_game_destroy(game);
    }
}
END_TEST

START_TEST(a_refused_action_changes_and_draws_nothing) {
    static snapshot before;
    int refusals = 0;
    for (uint64_t seed = 0; seed < GAMES; seed++) {
        dice source = {.seed = seed};
        dice generator = {.seed = ~seed};
        gg_host host = undoing;
        host.random_below = seed % 2 ? dice_below : NULL;
        host.random_user = &generator;
        gg_game *game = create(seed, &host);
        for (int i = 0; i < ACTIONS; i++) {
            take_snapshot(game, &before);
            uint64_t generator_before = generator.seed;
            uint32_t steps = gg_game_undo_count(game);
            if (api->act(game, &source) == GG_OK)
                continue;
            refusals++;
            require(saves_as(game, &before), "game %d changed", (int)seed);
            require_equal(generator.seed, generator_before);
            require_equal(gg_game_undo_count(game), steps);
        }
        gg_game_destroy(game);
    }
    require(refusals > GAMES, "only %d actions were refused", refusals);
}
END_TEST

/* The clock is not undone, so the first position is compared by what its cells and score show. */
static void require_same_board(const gg_game *game, picture *expected, uint64_t seed) {
    static picture actual;
    api->look(game, &actual);
    expected->state = actual.state;
    expected->counters[GG_COUNTER_TIME_LEFT_MS] = actual.counters[GG_COUNTER_TIME_LEFT_MS];
    const char *fault = picture_compare(&actual, expected, true);
    require(!fault, "game %d: %s", (int)seed, fault);
}

START_TEST(undo_all_and_redo_all_retrace_the_game) {
    static picture first;
    static snapshot last;
    for (uint64_t seed = 0; seed < GAMES; seed++) {
        dice source = {.seed = seed};
        gg_host host = undoing;
        host.flags = seed % 2 ? GG_HOST_HEADLESS : 0;
        gg_game *game = create(seed, &host);
        for (int i = 0; i < ACTIONS; i++) {
            if (gg_game_undo_count(game) == 0)
                api->look(game, &first);
            play(game, &source, 1);
        }
        take_snapshot(game, &last);
        uint32_t steps = gg_game_undo_count(game);
        for (uint32_t i = 0; i < steps; i++)
            require_ok(gg_game_undo(game));
        require_equal(gg_game_undo(game), GG_REJECTED);
        if (steps > 0)
            require_same_board(game, &first, seed);
        require_equal(gg_game_redo_count(game), steps);
        for (uint32_t i = 0; i < steps; i++)
            require_ok(gg_game_redo(game));
        require_equal(gg_game_redo(game), GG_REJECTED);
        require(saves_as(game, &last), "game %d ends elsewhere", (int)seed);
        gg_game_destroy(game);
    }
}
END_TEST

START_TEST(a_loaded_save_plays_on_alike) {
    static snapshot save;
    for (uint64_t seed = 0; seed < GAMES; seed++) {
        dice source = {.seed = seed};
        const gg_host *saver = seed % 4 == 1 ? &headless : NULL;
        const gg_host *loader = seed % 4 == 2 ? &headless : NULL;
        gg_game *game = create(seed, saver);
        play(game, &source, roll(&source, 0, 20));
        take_snapshot(game, &save);
        gg_game *loaded = reload(game, loader);
        require(saver != loader || saves_as(loaded, &save), "game %d saves otherwise", (int)seed);
        require_same_future(loaded, game, saver == loader, seed);
        require_ok(gg_game_restart(game, seed));
        require_ok(gg_game_restart(loaded, seed));
        require_alike(loaded, game, saver == loader, seed);
        gg_game_destroy(loaded);
        gg_game_destroy(game);
    }
}
END_TEST

START_TEST(clones_and_copies_play_on_alike) {
    for (uint64_t seed = 0; seed < GAMES; seed++) {
        dice source = {.seed = seed};
        heap memory = {0};
        gg_host host = heap_host(&memory);
        host.flags = seed % 2 ? GG_HOST_HEADLESS : 0;
        host.undo_limit = 4;
        gg_game *game = create(seed, &undoing);
        gg_game *twin;
        play(game, &source, 5);
        require_ok(gg_game_clone(game, &host, &twin));
        require_equal(gg_game_undo_count(twin), 0);
        require_same_future(twin, game, !host.flags, seed);
        require_ok(gg_game_restart(game, seed));
        size_t requests = memory.requests;
        require_ok(gg_game_copy(twin, game));
        require(!host.flags || memory.requests == requests, "a headless copy allocated");
        require_equal(gg_game_undo_count(twin), 0);
        require_same_future(twin, game, !host.flags, seed);
        gg_game_destroy(twin);
        gg_game_destroy(game);
        require_equal(memory.live_bytes, 0);
    }
}
END_TEST

START_TEST(text_reads_back_as_written) {
    static char texts[2][1 << 16];
    size_t length;
    for (uint64_t seed = 0; seed < GAMES; seed++) {
        dice source = {.seed = seed};
        gg_game *game = create(seed, NULL);
        play(game, &source, roll(&source, 0, 5));
        /* The first reading may deal into cells that the text leaves open. */
        for (int pass = 0; pass < 2; pass++) {
            gg_error error;
            require_ok(gg_game_to_text(game, texts[0], sizeof texts[0], &length));
            gg_game_destroy(game);
            require(game_from_text(api, texts[0], length, 1, NULL, &game, &error) == GG_OK,
                    "game %d, line %d: %s", (int)seed, error.line, error.message);
        }
        require_ok(gg_game_to_text(game, texts[1], sizeof texts[1], &length));
        require(strcmp(texts[0], texts[1]) == 0, "game %d reads otherwise", (int)seed);
        gg_game_destroy(game);
    }
}
END_TEST

void add_laws(TCase *tests, const subject *game) {
    api = game;
    tcase_add_test(tests, a_view_of_events_mirrors_the_game);
    tcase_add_test(tests, headless_play_is_the_same_play);
    tcase_add_test(tests, a_refused_action_changes_and_draws_nothing);
    tcase_add_test(tests, undo_all_and_redo_all_retrace_the_game);
    tcase_add_test(tests, a_loaded_save_plays_on_alike);
    tcase_add_test(tests, clones_and_copies_play_on_alike);
    tcase_add_test(tests, text_reads_back_as_written);
    add_hardships(tests, game);
}
