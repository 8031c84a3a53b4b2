/* Playing a level many times by the solver's own hints. */
#include "../core/sized.h"
#include "../match3/goals.h"
#include "../match3/outcome.h"
#include "figures.h"
#include "solver.h"

/* A game is given up after this many moves, so that every playtest ends. */
enum { MOST_MOVES_WITHOUT_LIMIT = 1000, MOST_MOVES_WITH_LIMIT = 10000 };

/* Pieces can add time faster than the moves take it. Under play_on a player would then wait. */
static void wait_for_the_win(gg_match3 *game) {
    if (!ggi_match3_goals_are_met(game))
        return;
    while (ggi_match3_is_playing(game) && ggi_match3_time_left(game, &game->position) > 0)
        gg_match3_tick(game, UINT32_MAX);
    gg_match3_settle(game);
}

static void play_to_the_end(gg_match3_solver *solver, int32_t effort) {
    gg_match3 *game = solver->played;
    int64_t most_moves = game->rules.move_limit ? MOST_MOVES_WITH_LIMIT : MOST_MOVES_WITHOUT_LIMIT;
    gg_match3_settle(game);
    gg_match3_pair swap;
    while (game->position.moves_made < most_moves &&
           gg_match3_solver_hint(solver, game, effort, &swap) == GG_OK) {
        gg_match3_swap(game, swap.x1, swap.y1, swap.x2, swap.y2);
        gg_match3_settle(game);
        gg_match3_tick(game, GG_MATCH3_PLAYTEST_MOVE_MS);
        gg_match3_settle(game); /* the end of the time may start a finale */
    }
    wait_for_the_win(game);
}

static void note_outcome(gg_match3_report *report, const gg_match3 *game) {
    bool is_won = gg_match3_state(game) == GG_STATE_WON;
    int32_t stars = ggi_match3_stars_for(&game->rules, game->position.score);
    report->wins += is_won;
    report->unfinished += gg_match3_state(game) == GG_STATE_PLAYING;
    report->stars[stars]++;
    report->stars_won[stars] += is_won;
}

/* `figures` has room for two a game. */
static gg_match3_report play_games(gg_match3_solver *solver, int32_t effort, uint32_t games,
                                   uint64_t seed, int64_t *figures) {
    gg_match3 *game = solver->played;
    gg_match3_report report = {0};
    int64_t *moves = figures;
    int64_t *scores = figures + games;
    while (report.games < games) {
        uint32_t number = report.games++;
        gg_match3_restart(game, ggi_hash(ggi_hash(0, seed), number));
        play_to_the_end(solver, effort);
        note_outcome(&report, game);
        moves[number] = game->position.moves_made;
        scores[number] = game->position.score;
        if (solver->observer && solver->observer(solver->observer_user, game))
            break;
    }
    ggi_match3_rate_wins(&report);
    report.moves = ggi_match3_spread_of(moves, report.games);
    report.score = ggi_match3_spread_of(scores, report.games);
    return report;
}

gg_status gg_match3_solver_playtest(gg_match3_solver *solver, const gg_match3 *level,
                                    int32_t effort, uint32_t games, uint64_t seed,
                                    gg_match3_report *report, size_t size) {
    if (!ggi_match3_solver_fits(solver, level) || effort < 0 || games == 0 || !report ||
        !ggi_size_is_possible(size))
        return GG_ERR_ARGUMENT;
    size_t bytes_a_game = 2 * sizeof(int64_t);
    size_t bytes = games * bytes_a_game;
    int64_t *figures = bytes / bytes_a_game == games ? ggi_allocate(&solver->host, bytes) : NULL;
    if (!figures)
        return GG_ERR_MEMORY;
    gg_match3_copy(solver->played, level);
    gg_match3_report ours = play_games(solver, effort, games, seed, figures);
    ggi_release(&solver->host, figures, bytes);
    return ggi_sized_write(report, size, &ours, sizeof ours);
}
