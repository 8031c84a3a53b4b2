/* Plays a replay into a player, at the pace of whoever recorded it. */
#ifndef TERMINAL_PLAYBACK_H
#define TERMINAL_PLAYBACK_H

#include "player.h"

/* A move is a step that the player chose: not a tick of the clock, or a step of a cascade. */
typedef struct playback {
    player *viewer;
    gg_replay *replay;
    size_t move, move_count; /* `move` have been begun. */
    int64_t clock_ms, last_move_ms;
    bool is_paused;
    int speed;
    float waited; /* The seconds since the last move. */
} playback;

/* Returns false, after printing "path: cause" to stderr, if the file is no replay. */
bool playback_open(playback *self, const char *path);
void playback_close(playback *self);

/* Lets time pass. While it is paused, the move that has begun still comes to its end. */
void playback_update(playback *self, float seconds);

/* Skips the rest of this move, and shows the next. */
void playback_step(playback *self);

/* Jumps to where that many moves are done, or else to the nearer end. */
void playback_seek(playback *self, int64_t move);

/* Goes to the end, or to a step that cannot be played, however far that is. */
void playback_finish(playback *self);

bool playback_is_over(const playback *self);

/* How far it has come, in words. */
phrase playback_describe(const playback *self);

#endif
