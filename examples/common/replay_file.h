/* Replays as files. */
#ifndef EXAMPLES_COMMON_REPLAY_FILE_H
#define EXAMPLES_COMMON_REPLAY_FILE_H

#include "session.h"

/* Writes the game so far to `path`; or if that is NULL, to a new file in the working directory that
 * is named after the game. The session's message tells how it went. */
bool replay_file_write(struct session *play, const char *path);

/* Returns a replay to destroy; or NULL, after printing "path: cause" to stderr. */
gg_replay *replay_file_open(const char *path);

#endif
