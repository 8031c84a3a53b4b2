/* Sequences of calls. The input picks the game, its rules, each call, what the generator answers,
 * and which allocations fail. */
#include "exercise.h"

static gg_status make_call(const subject *api, gg_game *game, dice *source) {
    switch (roll(source, 0, 15)) {
    case 12:
    case 13:
        return gg_game_undo(game);
    case 14:
        return gg_game_redo(game);
    case 15:
        return one_in(source, 4) ? gg_game_restart(game, (uint64_t)roll(source, 0, 255))
                                 : gg_game_copy(game, game);
    default:
        return api->act(game, source);
    }
}

static void play(const subject *api, gg_game *game, dice *source, heap *memory) {
    static picture view;
    static snapshot before;
    insist_mirrored(game, &view);
    for (int turn = 0; turn < 60 && source->byte_count; turn++) {
        take_snapshot(game, &before);
        memory->fail_at = one_in(source, 8) ? memory->requests + (size_t)roll(source, 1, 3) : 0;
        if (make_call(api, game, source) != GG_OK)
            insist(saves_as(game, &before), "a call that fails changes nothing");
        insist_mirrored(game, &view);
    }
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
    play(api, game, &source, &memory);
    gg_game_destroy(game);
    insist(memory.live_bytes == 0, "nothing leaks");
    return 0;
}
