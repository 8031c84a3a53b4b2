/* Sequences of calls. The input picks the game, its rules, each call, what the generator answers,
 * and which allocations fail. */
#include "../support/calls.h"
#include "exercise.h"

static gg_status make_call(gg_game *game, dice *source) {
    switch (roll(source, 0, 31)) {
    case 28:
    case 29:
        return gg_game_record(game);
    case 30:
        return gg_game_restart(game, (uint64_t)roll(source, 0, 255));
    case 31:
        return gg_game_copy(game, game);
    default:
        return make_any_move(game, source);
    }
}

/* The game may not be recording, and long cascades may make a record that does not fit. */
static void insist_replays(const gg_game *game) {
    static snapshot record;
    static snapshot save;
    gg_replay *replay;
    gg_error error;
    if (gg_game_save_replay(game, record.bytes, sizeof record.bytes, &record.length) != GG_OK)
        return;
    insist(gg_replay_open(record.bytes, record.length, NULL, &replay, &error) == GG_OK,
           error.message);
    insist(gg_replay_seek(replay, gg_replay_length(replay)) == GG_OK, "a record plays");
    take_snapshot(game, &save);
    insist(saves_as(gg_replay_game(replay), &save), "a record ends where its game stands");
    gg_replay_destroy(replay);
}

static void play(gg_game *game, dice *source, heap *memory) {
    static picture view;
    static snapshot before;
    insist_mirrored(game, &view);
    for (int turn = 0; turn < 60 && source->byte_count; turn++) {
        take_snapshot(game, &before);
        memory->fail_at = one_in(source, 8) ? memory->requests + (size_t)roll(source, 1, 3) : 0;
        if (make_call(game, source) != GG_OK)
            insist(saves_as(game, &before), "a call that fails changes nothing");
        insist_mirrored(game, &view);
    }
    insist_replays(game);
    insist_round_trips(game);
    insist_hinted(game);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    dice source = {.bytes = data, .byte_count = size};
    const subject *api = subjects[roll(&source, 0, SUBJECT_COUNT - 1)];
    heap memory;
    gg_host host = capped_host(&memory);
    host.random_below = one_in(&source, 4) ? dice_below : NULL;
    host.random_user = &source;
    gg_game *game;
    insist(api->create(&source, &host, &game) == GG_OK, "random rules make a game");
    play(game, &source, &memory);
    gg_game_destroy(game);
    insist(memory.live_bytes == 0, "nothing leaks");
    return 0;
}
