/* The no-guess generator written straight from the manual, with no thought for speed. */
#ifndef TESTS_MINES_PLAIN_NO_GUESS_H
#define TESTS_MINES_PLAIN_NO_GUESS_H

#include "boards.h"

/* Sets of cells are the bits of one word. */
enum { PLAIN_MAX_CELLS = 64 };

/* The mines for a new game of that seed, whose first reveal is `clicked`. The game only lends its
 * rules and its topology. False if the budget runs out. */
bool plain_no_guess(const gg_mines *game, uint64_t seed, uint32_t clicked, uint64_t *mines);

#endif
