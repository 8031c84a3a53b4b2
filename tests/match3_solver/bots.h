/* Asking the bots, for the tests of the match-3 solver. */
#ifndef TESTS_MATCH3_SOLVER_BOTS_H
#define TESTS_MATCH3_SOLVER_BOTS_H

#include "../match3/fixture.h"

enum { MOST_EFFORT = 3 };

/* One swap lines up the As in the top row, and another the Bs in the bottom one. */
#define TWO_SWAPS "board:/AA~A~/~~~~~/~~~~~/BB~B~/"

/* Requires a swap that is legal by the rules of a level with no pieces or taps. */
gg_match3_pair hint(gg_match3_solver *solver, const gg_match3 *game, int32_t effort);

gg_match3_report playtest(const gg_match3 *game, int32_t effort, uint32_t games, uint64_t seed);

#endif
