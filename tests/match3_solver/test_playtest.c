/* Playtests, and their figures. */
#include "bots.h"

#include <math.h>
#include <stdlib.h>

enum { GAMES = 50 };

static const char short_level[] =
    "preset: specials/move_limit: 8/goal_score: 1500/stars: 1000 1800 2500";

START_TEST(a_playtest_depends_on_its_seed_and_the_start_position_alone) {
    gg_match3 *game = level(short_level);
    gg_match3_report first = playtest(game, 1, GAMES, 7);
    swap_at_random(game, &(dice){.seed = 1});
    uint64_t hash = gg_match3_hash(game);
    gg_match3_report again = playtest(game, 1, GAMES, 7);
    require_equal(gg_match3_hash(game), hash);
    require(again.wins == first.wins && again.score.mean == first.score.mean, "the reports differ");
    require(playtest(game, 1, GAMES, 8).score.mean != first.score.mean, "the seed is ignored");
}
END_TEST

typedef struct record {
    int64_t moves[GAMES], scores[GAMES];
    uint32_t games, wins;
    uint32_t stars[4], stars_won[4];
} record;

/* Ends the playtest once the record is full. */
static int32_t observe(void *user, const gg_match3 *game) {
    record *seen = user;
    require(seen->games < GAMES, "the playtest went on");
    seen->wins += gg_match3_state(game) == GG_STATE_WON;
    seen->stars[progress_of(game).stars]++;
    seen->stars_won[progress_of(game).stars] += gg_match3_state(game) == GG_STATE_WON;
    seen->moves[seen->games] = progress_of(game).moves_made;
    seen->scores[seen->games++] = gg_match3_score(game);
    return seen->games == GAMES;
}

static int ascending(const void *first, const void *second) {
    return (int)(*(const int64_t *)first - *(const int64_t *)second);
}

static void require_spread(gg_match3_spread spread, int64_t values[GAMES]) {
    double sum = 0;
    double squares = 0;
    for (int i = 0; i < GAMES; i++) {
        sum += (double)values[i];
        squares += (double)(values[i] * values[i]);
    }
    ck_assert_double_eq_tol(spread.mean, sum / GAMES, 1e-6);
    ck_assert_double_eq_tol(spread.deviation, sqrt(squares / GAMES - pow(sum / GAMES, 2)), 1e-6);
    qsort(values, GAMES, sizeof *values, ascending);
    const int64_t actual[] = {spread.min, spread.p10, spread.median, spread.p90, spread.max};
    const int64_t expected[] = {values[0], values[4], values[24], values[44], values[49]};
    require_same_bytes(actual, expected, sizeof actual);
}

START_TEST(the_report_sums_up_the_games_that_the_observer_saw) {
    gg_match3 *game = level(short_level);
    gg_match3_solver *solver = solver_for(game);
    gg_match3_report report;
    record seen = {0};
    require_ok(gg_match3_solver_set_observer(solver, observe, &seen));
    require_ok(gg_match3_solver_playtest(solver, game, 0, GAMES * (uint32_t)_i, 1, &report,
                                         sizeof report));
    require(seen.games == GAMES && seen.wins > 0 && seen.wins < GAMES, "%u wins", seen.wins);
    require(report.games == GAMES && report.wins == seen.wins, "the report miscounts");
    ck_assert_double_eq(report.win_rate, (double)seen.wins / GAMES);
    require_spread(report.moves, seen.moves);
    require_spread(report.score, seen.scores);
    require(seen.stars[1] > seen.stars_won[1] && seen.stars_won[2] > 0, "the stars are all alike");
    require_same_bytes(report.stars, seen.stars, sizeof seen.stars);
    require_same_bytes(report.stars_won, seen.stars_won, sizeof seen.stars_won);

    /* Wilson's bounds are the rates from which the result is 1.96 deviations away. */
    const double bounds[] = {report.win_rate_low, report.win_rate_high};
    for (int i = 0; i < 2; i++) {
        double deviation = sqrt(bounds[i] * (1 - bounds[i]) / GAMES);
        ck_assert_double_eq_tol((bounds[i] - report.win_rate) / deviation, i ? 1.96 : -1.96, 1e-3);
    }

    require_ok(gg_match3_solver_set_observer(solver, NULL, NULL));
    require_ok(gg_match3_solver_playtest(solver, game, 0, 1, 1, &report, sizeof report));
    gg_match3_solver_destroy(solver);
}
END_TEST

START_TEST(a_certain_result_still_has_an_interval) {
    gg_match3_report won = playtest(level("goal_score: 1"), 0, 10, 1);
    require(won.wins == 10 && won.win_rate_high == 1 && won.moves.max == 1, "%u wins", won.wins);
    ck_assert_double_eq_tol(won.win_rate_low, 0.7225, 1e-4);
    gg_match3_report lost = playtest(level("goal_score: 999999999/move_limit: 2"), 0, 10, 1);
    require(lost.wins == 0 && lost.win_rate_low == 0 && lost.moves.min == 2, "%u wins", lost.wins);
    ck_assert_double_eq_tol(lost.win_rate_high, 0.2775, 1e-4);
}
END_TEST

START_TEST(every_playtest_ends) {
    gg_match3_report timed = playtest(level("preset: timed"), 0, 3, 1);
    require_equal(timed.unfinished, 0);
    require_equal(timed.moves.median, 45000 / GG_MATCH3_PLAYTEST_MOVE_MS);
    gg_match3_report endless = playtest(level("preset: classic"), 0, 3, 1);
    require_equal(endless.unfinished, 3);
    require_equal(endless.moves.median, 1000);
}
END_TEST

START_TEST(refuses_what_it_cannot_play) {
    gg_match3 *game = level(short_level);
    gg_match3_solver *solver = solver_for(game);
    gg_match3_report report;
    size_t size = sizeof report;
    require_equal(gg_match3_solver_playtest(NULL, game, 0, 1, 1, &report, size), GG_ERR_ARGUMENT);
    require_equal(gg_match3_solver_playtest(solver, NULL, 0, 1, 1, &report, size), GG_ERR_ARGUMENT);
    require_equal(gg_match3_solver_playtest(solver, game, -1, 1, 1, &report, size),
                  GG_ERR_ARGUMENT);
    require_equal(gg_match3_solver_playtest(solver, game, 0, 0, 1, &report, size), GG_ERR_ARGUMENT);
    require_equal(gg_match3_solver_playtest(solver, game, 0, 1, 1, NULL, size), GG_ERR_ARGUMENT);
    require_equal(gg_match3_solver_playtest(solver, level("width: 5"), 0, 1, 1, &report, size),
                  GG_ERR_ARGUMENT);
    require_equal(gg_match3_solver_set_observer(NULL, NULL, NULL), GG_ERR_ARGUMENT);
    gg_match3_solver_destroy(solver);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, a_playtest_depends_on_its_seed_and_the_start_position_alone);
    tcase_add_loop_test(tests, the_report_sums_up_the_games_that_the_observer_saw, 1, 3);
    tcase_add_test(tests, a_certain_result_still_has_an_interval);
    tcase_add_test(tests, every_playtest_ends);
    tcase_add_test(tests, refuses_what_it_cannot_play);
}
