#include "digest.h"

#include "calls.h"
#include "saves.h"

#include <stdlib.h>

static void must(gg_status status) {
    if (status != GG_OK)
        abort();
}

static uint64_t fold(uint64_t digest, int64_t number) {
    digest = (digest ^ (uint64_t)number) * 0x9E3779B97F4A7C15u;
    return digest ^ digest >> 29;
}

static uint64_t fold_bytes(uint64_t digest, const uint8_t *bytes, size_t count) {
    for (size_t i = 0; i < count; i++)
        digest = fold(digest, bytes[i]);
    return digest;
}

static uint64_t fold_events(uint64_t digest, const gg_game *game) {
    size_t count;
    for (const gg_event *event = gg_game_events(game, &count); count--; event++) {
        const int64_t fields[] = {event->type,   event->kind,  event->beat,  event->tile,
                                  event->other,  event->x,     event->y,     event->from_x,
                                  event->from_y, event->value, event->group, event->piece};
        for (size_t i = 0; i < sizeof fields / sizeof *fields; i++)
            digest = fold(digest, fields[i]);
    }
    return digest;
}

uint64_t digest_game(const subject *api, uint64_t seed) {
    static _Thread_local snapshot save;
    gg_host host = {.size = sizeof host, .undo_limit = 4};
    host.flags = seed % 3 ? 0 : GG_HOST_HEADLESS;
    dice source = {.seed = seed << 32};
    gg_game *game;
    must(api->create(&source, &host, &game));
    uint64_t digest = 0;
    for (int i = 0; i < 60; i++) {
        digest = fold_events(digest, game);
        digest = fold(digest, one_in(&source, 8) ? gg_game_undo(game) : api->act(game, &source));
        digest = fold(digest, (int64_t)gg_game_hash(game));
    }
    must(gg_game_to_text(game, (char *)save.bytes, sizeof save.bytes, &save.length));
    digest = fold_bytes(digest, save.bytes, save.length);
    take_snapshot(game, &save);
    gg_game_destroy(game);
    must(gg_game_load(save.bytes, save.length, NULL, &game, NULL));
    digest = fold_events(digest, game);
    gg_game_destroy(game);
    return fold_bytes(digest, save.bytes, save.length);
}

uint64_t digest_replay(const subject *api, uint64_t seed) {
    static _Thread_local snapshot record;
    dice source = {.seed = seed << 32};
    dice generator = {.seed = ~seed};
    gg_host host = {.size = sizeof host, .undo_limit = 4, .random_user = &generator};
    host.random_below = seed % 2 ? dice_below : NULL;
    gg_game *game;
    must(api->create(&source, &host, &game));
    must(gg_game_record(game));
    for (int i = 0; i < 40; i++)
        make_any_move(game, &source);
    take_record(game, &record);
    gg_game_destroy(game);
    gg_replay *replay;
    must(gg_replay_open(record.bytes, record.length, NULL, &replay, NULL));
    uint64_t digest = fold_bytes(0, record.bytes, record.length);
    while (gg_replay_position(replay) < gg_replay_length(replay)) {
        must(gg_replay_step(replay));
        digest = fold_events(digest, gg_replay_game(replay));
    }
    gg_replay_destroy(replay);
    return digest;
}

static uint64_t digest_batch_under(const gg_2048_rules *rules, uint64_t seed) {
    enum { GAMES = 37, MOST_CELLS = 30 };
    dice source = {.seed = seed};
    uint64_t seeds[GAMES];
    for (size_t i = 0; i < GAMES; i++)
        seeds[i] = seed * GAMES + i;
    gg_2048_batch *batch;
    must(gg_2048_batch_create(rules, seeds, GAMES, NULL, &batch, NULL));
    uint64_t digest = 0;
    for (int turn = 0; turn < 150; turn++) {
        uint8_t directions[GAMES];
        uint8_t legal[GAMES];
        uint8_t ranks[GAMES * MOST_CELLS] = {0};
        uint32_t gained[GAMES];
        for (size_t i = 0; i < GAMES; i++)
            directions[i] = (uint8_t)roll(&source, GG_UP, GG_LEFT);
        must(gg_2048_batch_step(batch, directions, gained));
        must(gg_2048_batch_observe(batch, ranks, legal));
        for (uint32_t i = 0; i < GAMES; i++) {
            digest = fold(fold(digest, gained[i]), legal[i]);
            if (!legal[i])
                must(gg_2048_batch_restart(batch, &i, &digest, 1));
        }
        digest = fold_bytes(digest, ranks, sizeof ranks);
    }
    gg_2048_batch_destroy(batch);
    return digest;
}

/* The classic game has a path of its own in each engine. */
uint64_t digest_batch(uint64_t seed) {
    gg_2048_rules rules = {
        .size = sizeof rules, .width = 6, .height = 5, .base = 1, .start_tiles = 9};
    uint64_t digest = digest_batch_under(NULL, seed);
    for (rules.merge = GG_2048_MERGE_PAIRS; rules.merge <= GG_2048_MERGE_FIBONACCI; rules.merge++)
        digest = fold(digest, (int64_t)digest_batch_under(&rules, seed));
    return digest;
}

uint64_t digest_network(uint64_t seed) {
    enum { CAPACITY = 1 << 20 };
    uint8_t *file = malloc(CAPACITY);
    size_t length = 0;
    gg_2048_network *network;
    must(gg_2048_network_create(NULL, seed, NULL, &network, NULL));
    for (int round = 0; round < 2; round++) {
        must(gg_2048_network_train(network, 2000, NULL, 0));
        must(gg_2048_network_save(network, file, CAPACITY, &length));
        gg_2048_network_destroy(network);
        must(gg_2048_network_load(file, length, NULL, &network, NULL));
    }
    uint64_t digest = fold_bytes(0, file, length);
    gg_2048_network_destroy(network);
    free(file);
    return digest;
}

static uint64_t solve_2048(uint64_t seed) {
    gg_2048 *game;
    gg_2048_solver *solver;
    int32_t direction;
    must(gg_2048_create(NULL, seed, NULL, &game, NULL));
    must(gg_2048_solver_create(NULL, NULL, &solver, NULL));
    for (int turn = 0; turn < 20; turn++) {
        must(gg_2048_solver_hint(solver, game, 1, &direction));
        must(gg_2048_move(game, direction));
    }
    uint64_t hash = gg_2048_hash(game);
    gg_2048_solver_destroy(solver);
    gg_2048_destroy(game);
    return hash;
}

static uint64_t solve_mines(uint64_t seed) {
    gg_mines *game;
    gg_mines_solver *solver;
    gg_mines_cell view[81];
    gg_mines_hint hint;
    must(gg_mines_create(NULL, seed, NULL, &game, NULL));
    must(gg_mines_solver_create(NULL, NULL, &solver, NULL));
    while (gg_mines_state(game) == GG_STATE_PLAYING) {
        must(gg_mines_get_board(game, view, 81));
        must(gg_mines_solver_hint(solver, view, 81, &hint, sizeof hint));
        must(gg_mines_reveal(game, hint.x, hint.y));
    }
    uint64_t hash = gg_mines_hash(game);
    gg_mines_solver_destroy(solver);
    gg_mines_destroy(game);
    return hash;
}

static uint64_t solve_match3(uint64_t seed) {
    gg_match3 *game;
    gg_match3_solver *solver;
    gg_match3_pair swap;
    must(gg_match3_create(NULL, seed, NULL, &game, NULL));
    must(gg_match3_solver_create(NULL, NULL, &solver, NULL));
    for (int32_t effort = 0; effort < 3; effort++) {
        must(gg_match3_solver_hint(solver, game, effort, &swap));
        must(gg_match3_swap(game, swap.x1, swap.y1, swap.x2, swap.y2));
        must(gg_match3_settle(game));
    }
    uint64_t hash = gg_match3_hash(game);
    gg_match3_solver_destroy(solver);
    gg_match3_destroy(game);
    return hash;
}

uint64_t digest_solvers(uint64_t seed) {
    return solve_2048(seed) ^ solve_mines(seed) ^ solve_match3(seed);
}
