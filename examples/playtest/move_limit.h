/* Finds the move limit that gives a win rate, from how many moves each game needed to win. A game
 * that ran out of moves is extended and played on, to see how many more it needed. Where a finished
 * game cannot tell what it needed, a new deal is played in its place, and watched. */
#ifndef EXAMPLES_PLAYTEST_MOVE_LIMIT_H
#define EXAMPLES_PLAYTEST_MOVE_LIMIT_H

#include <gridgames/match3_solver.h>

enum { EXTRA_MOVES = 200, LONGEST_WIN = 10000 + EXTRA_MOVES };

typedef struct win_tally {
    uint32_t games;
    uint32_t wins_in[LONGEST_WIN + 1]; /* by the moves that they took */
} win_tally;

/* Counts a finished game. The solver must not be the one whose playtest is running. */
gg_status tally_game(win_tally *tally, const gg_match3 *game, gg_match3_solver *solver,
                     int32_t effort);

/* Prints the lowest limit that wins at least that often, or that there is none. */
void print_move_limit(const win_tally *tally, double wanted_percent);

#endif
