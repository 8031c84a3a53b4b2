/* Games of 2048 played by hints, on seeds that the solver was not tuned on. */
#ifndef BENCH_HINTS_2048_H
#define BENCH_HINTS_2048_H

#include "harness.h"

#include <gridgames/2048_solver.h>

enum { BENCH_SAMPLES = 1000 };

/* Positions are sampled as the games are played, so that the timing meets every stage of a game. */
typedef struct bench_hinter {
    gg_2048 *game;
    gg_2048_solver *solver;
    int32_t depth;
    uint64_t games, moves;
    gg_2048 *samples[BENCH_SAMPLES];
    size_t sample_count;
    size_t next_sample;
} bench_hinter;

void bench_hinter_open(bench_hinter *self, const char *level, int32_t depth);
void bench_hinter_close(bench_hinter *self);

/* Plays the next game, and returns its largest tile. Once there are samples enough, the game stops
 * at a tile of `enough` or more. */
int64_t bench_hinter_play(bench_hinter *self, int64_t enough);

/* Asks for hints on the samples, and counts them. */
bench_task bench_hinter_task(bench_hinter *self);

/* The row for the time of one hint. */
void bench_hinter_report_cost(bench_hinter *self, const char *work);

#endif
