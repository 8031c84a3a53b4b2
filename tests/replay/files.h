/* Recording games, and replay files whose steps are written by hand. */
#ifndef TESTS_REPLAY_FILES_H
#define TESTS_REPLAY_FILES_H

#include "../harness/harness.h"
#include "../support/saves.h"

enum { REPLAY_UNDO_LIMIT_AT = 16, REPLAY_COUNT_AT = 20, REPLAY_START_AT = 28 };

typedef struct file {
    uint8_t *bytes; /* from malloc */
    size_t length;
} file;

/* A game from text with seed 1, which records from its start. */
gg_game *recording_game(const subject *api, const char *text, const gg_host *host);

file file_of(const gg_game *game);

/* The game's record, and then `times` copies of `steps` more steps, in `length` bytes. */
file file_with_steps(const gg_game *game, const char *bytes, size_t length, uint32_t steps,
                     uint32_t times);

/* Opens the file, which it frees. */
gg_replay *open_file(file replay, const gg_host *host);

#endif
