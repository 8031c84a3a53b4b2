/* How each event moves the picture, and how long it takes. */
#ifndef EXAMPLES_COMMON_BEAT_H
#define EXAMPLES_COMMON_BEAT_H

#include "animator.h"

#define FLIGHT_SECONDS 0.5f /* Of a seeker. */
#define BELT_SECONDS 0.35f

/* Applies the next beat of the queue. Returns the seconds until the one after it may start. */
float play_beat(struct animator *animator);

#endif
