#include "move_limit.h"

#include <stdio.h>

static void count_if_won(win_tally *tally, const gg_match3 *game) {
    gg_match3_progress progress;
    gg_match3_get_progress(game, &progress, sizeof progress);
    if (gg_match3_state(game) == GG_STATE_WON && progress.moves_made <= LONGEST_WIN)
        tally->wins_in[progress.moves_made]++;
}

static void play_on(gg_match3 *game, gg_match3_solver *solver, int32_t effort) {
    gg_match3_extend(game, EXTRA_MOVES, 0);
    gg_match3_settle(game);
    gg_match3_pair swap;
    while (gg_match3_solver_hint(solver, game, effort, &swap) == GG_OK) {
        gg_match3_swap(game, swap.x1, swap.y1, swap.x2, swap.y2);
        gg_match3_settle(game);
        gg_match3_tick(game, GG_MATCH3_PLAYTEST_MOVE_MS);
    }
}

gg_status tally_game(win_tally *tally, const gg_match3 *game, gg_match3_solver *solver,
                     int32_t effort) {
    gg_match3 *longer;
    gg_status status = gg_match3_clone(game, NULL, &longer);
    if (status != GG_OK)
        return status;
    if (gg_match3_state(longer) == GG_STATE_LOST)
        play_on(longer, solver, effort);
    count_if_won(tally, longer);
    tally->games++;
    gg_match3_destroy(longer);
    return GG_OK;
}

void print_move_limit(const win_tally *tally, double wanted_percent) {
    uint32_t wins = tally->wins_in[0];
    for (int moves = 1; moves <= LONGEST_WIN; moves++) {
        wins += tally->wins_in[moves];
        double percent = 100.0 * wins / tally->games;
        if (wins > 0 && percent >= wanted_percent - 1e-9) {
            printf("  For a win rate of %g%%, set move_limit: %d (it wins %.1f%%).\n",
                   wanted_percent, moves, percent);
            return;
        }
    }
    printf("  No move limit gives a win rate of %g%%: even with moves to spare it is %.1f%%.\n",
           wanted_percent, 100.0 * wins / tally->games);
}
