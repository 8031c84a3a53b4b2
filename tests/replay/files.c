#include "files.h"

#include <stdlib.h>

gg_game *recording_game(const subject *api, const char *text, const gg_host *host) {
    gg_game *game;
    gg_error error;
    require(game_from_text(api, text, strlen(text), 1, host, &game, &error) == GG_OK, "%s",
            error.message);
    require_ok(gg_game_record(game));
    return game;
}

file file_of(const gg_game *game) {
    return file_with_steps(game, "", 0, 0, 0);
}

file file_with_steps(const gg_game *game, const char *bytes, size_t length, uint32_t steps,
                     uint32_t times) {
    size_t recorded;
    require_ok(gg_game_save_replay(game, NULL, 0, &recorded));
    file made = {malloc(recorded + length * times), recorded + length * times};
    require(made.bytes, "out of memory");
    require_ok(gg_game_save_replay(game, made.bytes, made.length, &recorded));
    for (uint32_t i = 0; i < times; i++)
        memcpy(made.bytes + recorded - SAVE_CRC_LENGTH + i * length, bytes, length);
    uint32_t count = steps * times;
    for (int i = 0; i < 4; i++)
        count += (uint32_t)made.bytes[REPLAY_COUNT_AT + i] << 8 * i;
    put_uint32(made.bytes + REPLAY_COUNT_AT, count);
    if (times > 0)
        seal_save(made.bytes, made.length);
    return made;
}

gg_replay *open_file(file replay, const gg_host *host) {
    gg_replay *opened;
    gg_error error;
    require(gg_replay_open(replay.bytes, replay.length, host, &opened, &error) == GG_OK, "%s",
            error.message);
    free(replay.bytes);
    return opened;
}
