#include "pairing.h"

#include "../support/saves.h"
#include "expected.h"

#include <stdlib.h>

static void settle(gg_game *game) {
    if (gg_game_state(game) == GG_STATE_RESOLVING)
        require_ok(gg_match3_settle(gg_game_as_match3(game)));
}

static gg_game *restarted_clone(const gg_game *level, uint64_t seed) {
    gg_game *game;
    require_ok(gg_game_clone(level, &(gg_host){.size = sizeof(gg_host), .flags = GG_HOST_HEADLESS},
                             &game));
    require_ok(gg_game_restart(game, seed));
    settle(game);
    return game;
}

static void require_same_saves(const pairing *both) {
    static snapshot save;
    gg_game *copy = restarted_clone(both->level, 0);
    for (size_t i = 0; i < GAMES; i++) {
        require_ok(gg_batch_get_game(both->batch, i, copy));
        take_snapshot(both->games[i], &save);
        require(saves_as(copy, &save), "game %zu differs from its twin", i);
    }
    gg_game_destroy(copy);
}

/* The arrays are exactly as long as the shape says, so that the sanitizers see any write past them.
 */
void require_alike(const pairing *both) {
    static view expected;
    gg_batch_shape shape = both->shape;
    size_t bytes = (size_t)shape.planes * (size_t)shape.width * (size_t)shape.height;
    size_t numbers = (size_t)shape.counters;
    size_t actions = (size_t)shape.actions;
    uint8_t *cells = memset(malloc(GAMES * bytes), 0xAA, GAMES * bytes);
    int32_t *counters = malloc(GAMES * numbers * sizeof *counters);
    uint8_t *legal = memset(malloc(GAMES * actions), 0xAA, GAMES * actions);
    require_ok(gg_batch_observe(both->batch, cells, counters, legal));
    for (size_t i = 0; i < GAMES; i++) {
        expect_view(both->games[i], &expected);
        require_equal(shape.planes, expected.plane_count);
        require_equal(shape.counters, expected.counter_count);
        require_equal(shape.actions, expected.action_count);
        require_same_bytes(cells + i * bytes, expected.cells, bytes);
        require_same_bytes(legal + i * actions, expected.legal, actions);
        for (size_t counter = 0; counter < numbers; counter++)
            require_equal(counters[i * numbers + counter], expected.counters[counter]);
    }
    free(cells);
    free(counters);
    free(legal);
    require_same_saves(both);
}

pairing open_pairing(const gg_game *level, uint64_t first_seed) {
    pairing both = {.level = level};
    uint64_t seeds[GAMES];
    for (size_t i = 0; i < GAMES; i++) {
        seeds[i] = first_seed + i;
        both.games[i] = restarted_clone(level, seeds[i]);
    }
    require_ok(gg_batch_create(level, seeds, GAMES, NULL, &both.batch, NULL));
    require_ok(gg_batch_get_shape(both.batch, &both.shape, sizeof both.shape));
    require_equal(both.shape.width, gg_game_width(level));
    require_equal(both.shape.height, gg_game_height(level));
    require_alike(&both);
    return both;
}

void close_pairing(pairing *both) {
    gg_batch_destroy(both->batch);
    for (size_t i = 0; i < GAMES; i++)
        gg_game_destroy(both->games[i]);
}

static uint32_t roll_action(const view *seen, dice *source) {
    int32_t action = roll(source, 0, seen->action_count - 1);
    for (int32_t tries = one_in(source, 6) ? 0 : seen->action_count; tries && !seen->legal[action];
         tries--)
        action = (action + 1) % seen->action_count;
    return (uint32_t)action;
}

/* Plays the action on a single game, and returns the outcome that the batch should give. */
static gg_batch_outcome play_single(gg_game *game, uint32_t number, view *seen) {
    int32_t progress = seen->counters[GG_BATCH_COUNTER_PROGRESS];
    int64_t score = gg_game_score(game);
    gg_batch_outcome outcome = {.status = GG_REJECTED};
    if (seen->legal[number]) {
        gg_action action = numbered_action(game, (int32_t)number);
        outcome.status = gg_game_apply(game, &action, 1);
        settle(game);
    }
    expect_view(game, seen);
    outcome.state = gg_game_state(game);
    outcome.points = gg_game_score(game) - score;
    outcome.progress = seen->counters[GG_BATCH_COUNTER_PROGRESS];
    outcome.progress_gained = outcome.progress - progress;
    return outcome;
}

void step_pairing(pairing *both, dice *source) {
    static view seen;
    uint32_t actions[GAMES];
    gg_batch_outcome expected[GAMES];
    for (size_t i = 0; i < GAMES; i++) {
        expect_view(both->games[i], &seen);
        actions[i] = roll_action(&seen, source);
        expected[i] = play_single(both->games[i], actions[i], &seen);
    }
    require_ok(gg_batch_step(both->batch, actions, both->outcomes));
    require_same_bytes(both->outcomes, expected, sizeof expected);
    require_alike(both);
}

void restart_in_pairing(pairing *both, uint32_t index, uint64_t seed) {
    gg_game_destroy(both->games[index]);
    both->games[index] = restarted_clone(both->level, seed);
    require_ok(gg_batch_restart(both->batch, &index, &seed, 1));
    require_alike(both);
}

void play_pairing(const gg_game *level, int steps, dice *source) {
    pairing both = open_pairing(level, source->seed);
    for (int step = 0; step < steps; step++) {
        step_pairing(&both, source);
        uint32_t index = (uint32_t)roll(source, 0, GAMES - 1);
        if (one_in(source, both.outcomes[index].state == GG_STATE_PLAYING ? 20 : 2))
            restart_in_pairing(&both, index, source->seed);
    }
    close_pairing(&both);
}

gg_game *level_from(int32_t kind, const char *text) {
    char lines[2000];
    size_t length = strlen(text);
    require(length < sizeof lines, "the level is too long");
    for (size_t i = 0; i < length; i++)
        lines[i] = (char)(text[i] == '/' ? '\n' : text[i]);
    gg_game *level;
    gg_error error;
    if (game_from_text(subjects[kind - GG_GAME_2048], lines, length, 1, NULL, &level, &error) !=
        GG_OK)
        ck_abort_msg("%s", error.message);
    return level;
}
