/* What a gesture means in each game. */
#ifndef EXAMPLES_COMMON_GESTURES_H
#define EXAMPLES_COMMON_GESTURES_H

#include "session.h"

/* Returns whether the game changed. */
bool session_act(struct session *play, struct gesture gesture);

/* Lets time pass for the animation, the clock, a cascade and a swap that waits for it. */
void session_update(struct session *play, float seconds);

/* Whether the cell holds a special that a tap fires. */
bool can_be_tapped(const struct scene *scene, point cell);

#endif
