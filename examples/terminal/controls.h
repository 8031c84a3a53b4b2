/* Turns keys and clicks on the board into gestures. */
#ifndef TERMINAL_CONTROLS_H
#define TERMINAL_CONTROLS_H

#include "input.h"
#include "player.h"

void controls_press(player *self, int key);
void controls_point(player *self, input mouse);

#endif
