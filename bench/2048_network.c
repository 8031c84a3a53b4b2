/* What a 2048 network learns in three minutes, or in as many as GRIDGAMES_TRAIN_MINUTES says. */
#include "harness/hints_2048.h"

#include <stdio.h>
#include <stdlib.h>

enum { MOVES_A_CALL = 1000000, GAMES = 300, TILE = 16384 };

static void report_figure(const char *what, double minutes, double figure, const char *unit) {
    char work[100];
    snprintf(work, sizeof work, "2048 network, %g minutes: %s", minutes, what);
    bench_report((bench_row){.work = work, .figure = figure, .unit = unit});
}

static gg_2048_network *train(double minutes) {
    gg_2048_network *network;
    gg_2048_training report;
    bench_check(gg_2048_network_create(NULL, 1, NULL, &network, NULL));
    double start = bench_seconds();
    do
        bench_check(gg_2048_network_train(network, MOVES_A_CALL, &report, sizeof report));
    while (bench_seconds() - start < 60 * minutes);
    report_figure("training", minutes, (double)report.moves / (bench_seconds() - start),
                  " moves/s");
    return network;
}

static void report_strength(bench_hinter *hinter, double minutes) {
    double score = 0;
    int reached = 0;
    for (int i = 0; i < GAMES; i++) {
        reached += bench_hinter_play(hinter, INT64_MAX) >= TILE;
        score += (double)gg_2048_score(hinter->game);
    }
    report_figure("mean score of 300 games at depth 1", minutes, score / GAMES, "");
    report_figure("reaches 16384 in those", minutes, 100.0 * reached / GAMES, "%");
}

/* Both are timed on the positions of the network's games. */
static void report_against_built_in(bench_hinter *learned) {
    bench_hinter built_in = *learned;
    built_in.depth = 2;
    bench_check(gg_2048_solver_create(NULL, NULL, &built_in.solver, NULL));
    bench_speed speed = bench_compare(bench_hinter_task(learned), bench_hinter_task(&built_in), 2);
    bench_report((bench_row){
        .work = "2048 network, depth 1: time of a hint, against a built-in one at depth 2",
        .figure = 1 / speed.ratio,
        .unit = "×"});
    gg_2048_solver_destroy(built_in.solver);
}

int main(void) {
    const char *wish = getenv("GRIDGAMES_TRAIN_MINUTES");
    double minutes = wish ? strtod(wish, NULL) : 3;
    if (!(minutes > 0))
        bench_fail("GRIDGAMES_TRAIN_MINUTES must be a number above 0");
    gg_2048_network *network = train(minutes);
    bench_hinter hinter;
    bench_hinter_open(&hinter, "preset: classic", 1);
    bench_check(gg_2048_solver_set_network(hinter.solver, network));
    report_strength(&hinter, minutes);
    bench_hinter_report_cost(&hinter, "2048 network, depth 1: one hint");
    report_against_built_in(&hinter);
    bench_hinter_close(&hinter);
    gg_2048_network_destroy(network);
}
