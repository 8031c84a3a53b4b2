/* Choosing a game. */
#ifndef TERMINAL_MENU_H
#define TERMINAL_MENU_H

#include "setup.h"

/* Starts from `choice`, and leaves the player's in it. Returns false if they quit. */
bool menu_run(setup *choice);

#endif
