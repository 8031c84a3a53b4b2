#include "records.h"

#include "saves.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool is_written_again(const gg_replay *replay, const snapshot *file) {
    static snapshot again;
    gg_game *game;
    if (gg_replay_resume(replay, NULL, &game) != GG_OK)
        return false;
    take_record(game, &again);
    gg_game_destroy(game);
    return again.length == file->length && memcmp(again.bytes, file->bytes, file->length) == 0;
}

static const char *record_fault(gg_replay *shown, gg_replay *headless, uint64_t hash,
                                const snapshot *file) {
    while (gg_replay_step(shown) == GG_OK)
        continue;
    if (gg_replay_position(shown) < gg_replay_length(shown) ||
        gg_replay_seek(headless, gg_replay_length(headless)) != GG_OK)
        return "a step cannot be played";
    if (gg_game_hash(gg_replay_game(shown)) != hash ||
        gg_game_hash(gg_replay_game(headless)) != hash)
        return "it reaches another hash";
    return is_written_again(shown, file) ? NULL : "it is written otherwise";
}

bool record_holds(const char *path) {
    static snapshot file;
    const gg_host quiet = {.size = sizeof quiet, .flags = GG_HOST_HEADLESS};
    const size_t tail = 16 + strlen(".replay");
    uint64_t hash = strlen(path) > tail ? strtoull(path + strlen(path) - tail, NULL, 16) : 0;
    gg_replay *shown = NULL;
    gg_replay *headless = NULL;
    gg_error error;
    const char *fault = error.message;
    file.length = read_file(path, file.bytes, sizeof file.bytes);
    if (gg_replay_open(file.bytes, file.length, NULL, &shown, &error) == GG_OK &&
        gg_replay_open(file.bytes, file.length, &quiet, &headless, &error) == GG_OK)
        fault = record_fault(shown, headless, hash, &file);
    gg_replay_destroy(shown);
    gg_replay_destroy(headless);
    if (fault)
        fprintf(stderr, "%s: %s\n", path, fault);
    return !fault;
}
