/* Replays, with their lengths and CRCs repaired so that the start and the steps are reached. */
#include "exercise.h"

#include <stdlib.h>

enum { START_LENGTH_AT = 24, START_AT = 28, MOST_STEPS = 200 };

static void seal_replay(uint8_t *bytes, size_t size) {
    size_t start_length = 0;
    for (size_t i = 0; size >= START_AT && i < 4; i++)
        start_length |= (size_t)bytes[START_LENGTH_AT + i] << 8 * i;
    if (size >= START_AT && start_length <= size - START_AT)
        seal_save(bytes + START_AT, start_length);
    seal_save(bytes, size);
}

static void step_while_it_plays(gg_replay *replay, picture *view) {
    static gg_action actions[GG_GAME_MAX_ACTIONS];
    static snapshot before;
    const gg_game *game = gg_replay_game(replay);
    for (size_t step = 0; step < gg_replay_length(replay) && step < MOST_STEPS; step++) {
        size_t count;
        insist(gg_replay_get_actions(replay, step, actions, GG_GAME_MAX_ACTIONS, &count) == GG_OK,
               "every step of an opened replay reads");
        take_snapshot(game, &before);
        gg_status status = gg_replay_step(replay);
        insist_mirrored(game, view);
        if (status != GG_OK) {
            insist(saves_as(game, &before), "a step that fails changes nothing");
            return;
        }
    }
}

static void play_back(gg_replay *replay) {
    static picture view;
    static snapshot reached;
    const gg_game *game = gg_replay_game(replay);
    insist_mirrored(game, &view);
    step_while_it_plays(replay, &view);
    size_t position = gg_replay_position(replay);
    take_snapshot(game, &reached);
    if (gg_replay_seek(replay, position / 2) == GG_OK)
        insist_mirrored(game, &view);
    insist(gg_replay_seek(replay, position) != GG_ERR_FORMAT, "what was stepped can be sought");
    gg_game *resumed;
    if (gg_replay_position(replay) != position || gg_replay_resume(replay, NULL, &resumed) != GG_OK)
        return;
    insist(saves_as(game, &reached) && saves_as(resumed, &reached), "every way leads to one game");
    do
        insist_mirrored(resumed, &view);
    while (gg_game_undo(resumed) == GG_OK);
    gg_game_destroy(resumed);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    uint8_t *sealed = copy_of_input(data, size);
    seal_replay(sealed, size);
    heap memory;
    gg_host host = capped_host(&memory);
    gg_replay *replay;
    gg_error error;
    gg_status status = gg_replay_open(sealed, size, &host, &replay, &error);
    free(sealed);
    insist(error.status == status && (status == GG_OK) == (replay != NULL), "the outcome is told");
    insist((status == GG_OK) == (error.message[0] == '\0'), "only failure gives a message");
    const gg_game *game = gg_replay_game(replay);
    if (replay && gg_game_width(game) * gg_game_height(game) <= PICTURE_CELLS)
        play_back(replay);
    gg_replay_destroy(replay);
    insist(memory.live_bytes == 0, "nothing leaks");
    return 0;
}
