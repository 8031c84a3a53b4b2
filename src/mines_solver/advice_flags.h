/* Which of the player's flags advice may rely on: those that can be proved right. */
#ifndef GGI_MINES_SOLVER_ADVICE_FLAGS_H
#define GGI_MINES_SOLVER_ADVICE_FLAGS_H

#include "advice_lesson.h"

/* Marks their cells as evident, and tells whether any other flag is left. It counts the board only
 * if patterns do not prove them all. Fails as a count does. */
gg_status ggi_mines_trust_flags(ggi_mines_lesson *lesson, bool *some_are_unproved);

#endif
