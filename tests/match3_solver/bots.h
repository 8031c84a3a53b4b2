/* Asking the bots, for the tests of the match-3 solver. */
#ifndef TESTS_MATCH3_SOLVER_BOTS_H
#define TESTS_MATCH3_SOLVER_BOTS_H

#include "../match3/fixture.h"

gg_match3_report playtest(const gg_match3 *game, int32_t effort, uint32_t games, uint64_t seed);

#endif
