/* Watching a replay. */
#ifndef TERMINAL_WATCH_H
#define TERMINAL_WATCH_H

#include "playback.h"

/* Plays it at the keyboard until the viewer leaves. */
void watch_run(playback *tape);

/* With no terminal, prints the position at its end. Returns false if it cannot get there. */
bool watch_print(playback *tape);

#endif
