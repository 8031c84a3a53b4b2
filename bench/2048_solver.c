/* The strength and cost of the 2048 solver's built-in appraisal. */
#include "harness/hints_2048.h"

#include <stdio.h>

static void report_classic(int32_t depth, int games, int tile) {
    bench_hinter hinter;
    bench_hinter_open(&hinter, "preset: classic", depth);
    int reached = 0;
    for (int i = 0; i < games; i++)
        reached += bench_hinter_play(&hinter, tile) >= tile;
    char work[100];
    snprintf(work, sizeof work, "2048 solver, depth %d: reaches %d, of %d games", (int)depth, tile,
             games);
    bench_report((bench_row){.work = work, .figure = 100.0 * reached / games, .unit = "%"});
    snprintf(work, sizeof work, "2048 solver, depth %d: one hint", (int)depth);
    bench_hinter_report_cost(&hinter, work);
    bench_hinter_close(&hinter);
}

static void report_cost_on(const char *level, const char *work) {
    bench_hinter hinter;
    bench_hinter_open(&hinter, level, 2);
    while (hinter.sample_count < BENCH_SAMPLES)
        bench_hinter_play(&hinter, 0);
    bench_hinter_report_cost(&hinter, work);
    bench_hinter_close(&hinter);
}

static void report_length_of(const char *level, int32_t depth, int games, const char *work) {
    bench_hinter hinter;
    bench_hinter_open(&hinter, level, depth);
    for (int i = 0; i < games; i++)
        bench_hinter_play(&hinter, INT64_MAX);
    bench_report(
        (bench_row){.work = work, .figure = (double)hinter.moves / games, .unit = " moves"});
    bench_hinter_close(&hinter);
}

int main(void) {
    report_classic(2, 500, 4096);
    report_classic(3, 200, 8192);
    report_cost_on("width: 5\nheight: 5", "2048 solver, depth 2: one hint on 5×5");
    report_cost_on(". . . .\n. # . .\n. . . .\n. . . .",
                   "2048 solver, depth 2: one hint with a wall");
    report_length_of("merge: triples", 2, 500,
                     "2048 solver, depth 2: mean of 500 games of triples");
    report_length_of("merge: fibonacci", 1, 50,
                     "2048 solver, depth 1: mean of 50 games of Fibonacci");
}
