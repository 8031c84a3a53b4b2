/* The Minesweeper solver's advice in plain words, with its proof. */
#ifndef EXAMPLES_COMMON_ADVICE_H
#define EXAMPLES_COMMON_ADVICE_H

#include "session.h"

/* Fills in the session's hint and message. */
gg_status advise(struct session *play, point near);

/* Readies the session's view and solver for a question, and returns the number of cells. */
size_t look_at_mines(struct session *play, uint64_t budget);

/* The solver sees only the board, and cannot tell that the first click will be safe. */
bool mines_are_laid(const struct session *play);

#endif
