/* Asks a session's solver what to do. */
#ifndef EXAMPLES_COMMON_HINT_H
#define EXAMPLES_COMMON_HINT_H

#include "session.h"

/* Fills in the hint and the message of a session that is at rest, and returns whether there is a
 * hint. Minesweeper prefers a cell near `near`. */
bool hint_find(struct session *play, point near);

#endif
