/* Fair Minesweeper: a guess that the player is forced to make is safe, and a needless one is a
 * mine. examples/12_fair_mines.c shows the idea on its own. */
#ifndef EXAMPLES_COMMON_FAIR_H
#define EXAMPLES_COMMON_FAIR_H

#include "session.h"

/* Moves the hidden mines to suit a click on `cell`, which is about to open or chord it. Returns
 * what to tell the player if that click is accepted, which may be nothing. */
const char *make_fair(struct session *play, point cell);

#endif
