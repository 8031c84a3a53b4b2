/* What happens with no terminal attached. */
#ifndef TERMINAL_DEMO_H
#define TERMINAL_DEMO_H

#include "player.h"

/* Lets the solver play a short game, and prints the result. Returns false if a call failed. */
bool demo_run(player *self);

#endif
