#include "move_limit.h"

#include <stdbool.h>
#include <stdio.h>

static gg_match3_progress progress_of(const gg_match3 *game) {
    gg_match3_progress progress;
    gg_match3_get_progress(game, &progress, sizeof progress);
    return progress;
}

static bool has_met_its_goals(const gg_match3 *game) {
    gg_match3_progress progress = progress_of(game);
    for (uint32_t goal = 0; goal < progress.goal_count; goal++)
        if (progress.goals[goal].left)
            return gg_match3_state(game) == GG_STATE_WON;
    return progress.goal_count > 0;
}

/* Whether the moves of a finished game may differ from the limit that it needed. Under play_on it
 * goes on after its goals are met, and a piece's trigger may have added moves. */
static bool hides_its_need(const gg_match3 *game, const gg_match3_rules *rules) {
    gg_match3_piece piece;
    for (int32_t number = 1; gg_match3_get_piece(game, number, &piece, sizeof piece) == GG_OK;
         number++)
        if (piece.triggers)
            return true;
    return rules->play_on;
}

/* Plays until the goals are met or the game ends, and returns the limit that this has needed.
 * `given` is the level's limit with any extension. */
static int64_t play_for_the_goals(gg_match3 *game, gg_match3_solver *solver, int32_t effort,
                                  int64_t given, int64_t needed) {
    gg_match3_settle(game);
    gg_match3_pair swap;
    while (progress_of(game).moves_made <= LONGEST_WIN && !has_met_its_goals(game) &&
           gg_match3_solver_hint(solver, game, effort, &swap) == GG_OK) {
        gg_match3_swap(game, swap.x1, swap.y1, swap.x2, swap.y2);
        gg_match3_progress now = progress_of(game);
        int64_t used = now.moves_left < 0 ? now.moves_made : given - now.moves_left;
        needed = used > needed ? used : needed;
        gg_match3_settle(game);
        gg_match3_tick(game, GG_MATCH3_PLAYTEST_MOVE_MS);
        gg_match3_settle(game); /* the end of the time may start a finale */
    }
    return needed;
}

static void tally_copy(win_tally *tally, gg_match3 *game, gg_match3_solver *solver,
                       int32_t effort) {
    gg_match3_rules rules;
    gg_match3_get_rules(game, &rules, sizeof rules);
    int64_t needed = progress_of(game).moves_made;
    bool was_given_up = gg_match3_state(game) == GG_STATE_PLAYING;
    if (!was_given_up && hides_its_need(game, &rules)) {
        gg_match3_restart(game, gg_match3_hash(game) + tally->games);
        needed = play_for_the_goals(game, solver, effort, rules.move_limit, 0);
    }
    if (gg_match3_state(game) == GG_STATE_LOST) {
        gg_match3_extend(game, EXTRA_MOVES, 0);
        needed = play_for_the_goals(game, solver, effort, (int64_t)rules.move_limit + EXTRA_MOVES,
                                    needed);
    }
    if (has_met_its_goals(game) && needed <= LONGEST_WIN)
        tally->wins_in[needed]++;
    tally->games++;
}

gg_status tally_game(win_tally *tally, const gg_match3 *game, gg_match3_solver *solver,
                     int32_t effort) {
    gg_match3 *copy;
    gg_host headless = {.size = sizeof headless, .flags = GG_HOST_HEADLESS};
    gg_status status = gg_match3_clone(game, &headless, &copy);
    if (status == GG_OK)
        tally_copy(tally, copy, solver, effort);
    gg_match3_destroy(copy);
    return status;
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
