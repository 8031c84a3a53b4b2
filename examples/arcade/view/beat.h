/* What each event does to the picture. */
#ifndef ARCADE_BEAT_H
#define ARCADE_BEAT_H

#include "animator.h"

/* Applies the events of one beat together. Returns the seconds until the next beat may start. */
float play_beat(struct animator *animator, const struct cue *cues, size_t count);

#endif
