#include "replay_file.h"

#include "level_file.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Takes the first number that no file has yet. */
static FILE *create_numbered(const char *game, phrase *name) {
    for (int number = 1;; number++) {
        *name = (phrase){""};
        phrase_add(name, "%s-%d.replay", game, number);
        FILE *file = fopen(name->text, "wbx");
        if (file || errno != EEXIST)
            return file;
    }
}

bool replay_file_write(struct session *play, const char *path) {
    size_t length = 0;
    phrase name = {""};
    gg_game_save_replay(play->game, NULL, 0, &length);
    void *bytes = renew(NULL, length + 1, 1);
    bool is_written = session_check(play, gg_game_save_replay(play->game, bytes, length, &length));
    if (is_written) {
        FILE *file = path ? fopen(path, "wb") : create_numbered(GAME_NAMES[play->deal.kind], &name);
        is_written = file && fwrite(bytes, 1, length, file) == length;
        is_written = file && fclose(file) == 0 && is_written;
        const char *cause = is_written ? "" : strerror(errno);
        session_say(play, is_written ? "The replay is in " : "Cannot write ");
        phrase_add(&play->message, "%s%s%s.", path ? path : name.text, is_written ? "" : ": ",
                   cause);
    }
    free(bytes);
    return is_written;
}

gg_replay *replay_file_open(const char *path) {
    const file_limit limit = {GG_REPLAY_MAX_BYTES,
                              "the file is too large; a replay has at most 64 MiB"};
    size_t length;
    char *bytes = whole_file_read(path, limit, &length);
    gg_replay *replay = NULL;
    gg_error error;
    if (bytes && gg_replay_open(bytes, length, NULL, &replay, &error) != GG_OK)
        level_file_report(path, &error);
    free(bytes);
    return replay;
}
