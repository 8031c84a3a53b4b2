/* The match-3 solver's strength on the shipped levels, and the cost of a hint, at each effort. */
#include "../examples/common/level_file.h"
#include "harness/harness.h"

#include <gridgames/match3_solver.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define LEVELS SOURCE_DIR "/examples/levels/"

enum { EFFORTS = 4, GAMES_A_LEVEL = 100, SEED = 1000000 };

typedef struct tally {
    double games, wins, moves, seconds;
} tally;

static gg_match3 *read_level(const char *name) {
    char path[1024];
    size_t length;
    snprintf(path, sizeof path, LEVELS "%s", name);
    char *text = level_file_read(path, &length);
    if (!text)
        bench_fail("cannot open a level of examples/levels/index");
    gg_match3 *level;
    bench_check(gg_match3_from_text(text, length, 0, NULL, &level, NULL));
    free(text);
    return level;
}

static gg_match3_solver *solver_for(const gg_match3 *level) {
    gg_match3_rules rules;
    gg_match3_solver *solver;
    bench_check(gg_match3_get_rules(level, &rules, sizeof rules));
    bench_check(gg_match3_solver_create(&rules, NULL, &solver, NULL));
    return solver;
}

static void playtest(const gg_match3 *level, int32_t effort, tally *total) {
    gg_match3_solver *solver = solver_for(level);
    gg_match3_report report;
    double start = bench_seconds();
    bench_check(gg_match3_solver_playtest(solver, level, effort, GAMES_A_LEVEL, SEED, &report,
                                          sizeof report));
    total->seconds += bench_seconds() - start;
    total->games += report.games;
    total->wins += report.wins;
    total->moves += report.moves.mean * report.games;
    gg_match3_solver_destroy(solver);
}

static tally play_every_level(int32_t effort) {
    FILE *index = fopen(LEVELS "index", "r");
    if (!index)
        bench_fail("cannot open examples/levels/index");
    tally total = {0};
    for (char name[100]; fscanf(index, "%99s", name) == 1;) {
        gg_match3 *level = read_level(name);
        playtest(level, effort, &total);
        gg_match3_destroy(level);
    }
    fclose(index);
    return total;
}

static void report(int32_t effort) {
    tally total = play_every_level(effort);
    double seconds_a_move = total.seconds / total.moves;
    char work[100];
    snprintf(work, sizeof work,
             "Match-3 solver, effort %d: wins of %.0f games on the shipped levels", (int)effort,
             total.games);
    bench_report((bench_row){.work = work, .figure = 100 * total.wins / total.games, .unit = "%"});
    snprintf(work, sizeof work, "Match-3 solver, effort %d: one hint and its move", (int)effort);
    bench_report((bench_row){.work = work,
                             .figure = 1e6 * seconds_a_move,
                             .unit = " µs",
                             .ratio = seconds_a_move * bench_rate(bench_yardstick_match3, 0.3),
                             .ratio_unit = " swaps"});
}

enum { SMALL_BUDGET = 5000, HIGHEST_EFFORT = 8, TIMED_HINTS = 8 };

/* At the highest effort a hint spends all of a small budget, if it has several swaps to weigh. */
static double seconds_a_step(const char *text) {
    gg_match3 *game;
    bench_check(gg_match3_from_text(text, strlen(text), 0, NULL, &game, NULL));
    gg_match3_solver *solver = solver_for(game);
    bench_check(gg_match3_solver_set_budget(solver, SMALL_BUDGET));
    double seconds[TIMED_HINTS];
    for (uint64_t seed = 0; seed < TIMED_HINTS; seed++) {
        gg_match3_pair swap;
        bench_check(gg_match3_restart(game, seed));
        gg_match3_settle(game);
        double start = bench_seconds();
        bench_check(gg_match3_solver_hint(solver, game, HIGHEST_EFFORT, &swap));
        seconds[seed] = bench_seconds() - start;
    }
    gg_match3_solver_destroy(solver);
    gg_match3_destroy(game);
    return bench_median(seconds, TIMED_HINTS) / (double)SMALL_BUDGET;
}

static void report_budget(void) {
    static const char walled[] = "?????????\n#?###?##?\n?????????\n??#???#??\n?????????\n?????????";
    static const char *const boards[] = {"width: 4\nheight: 4\ncolors: 3",
                                         "width: 9\nheight: 9",
                                         "preset: specials",
                                         "preset: specials\ncolors: 3",
                                         "width: 32\nheight: 32\ncolors: 8",
                                         "preset: specials\nwidth: 32\nheight: 32",
                                         "preset: specials\nwidth: 32\nheight: 32\ncolors: 3",
                                         walled};
    double least = 1;
    double most = 0;
    for (size_t i = 0; i < sizeof boards / sizeof *boards; i++) {
        double seconds = seconds_a_step(boards[i]);
        least = seconds < least ? seconds : least;
        most = seconds > most ? seconds : most;
    }
    bench_report((bench_row){.work = "Match-3 solver: a step of budget, on the slowest of 8 boards",
                             .figure = 1e9 * most,
                             .unit = " ns"});
    bench_report((bench_row){.work = "Match-3 solver: the same, against the fastest board",
                             .figure = most / least,
                             .unit = "×"});
}

int main(void) {
    report_budget();
    for (int32_t effort = 0; effort < EFFORTS; effort++)
        report(effort);
}
