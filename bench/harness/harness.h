/* Timing and reporting for the benchmarks. Each topic is a program that prints rows of one table.
 *
 * Machines differ, and one machine differs from minute to minute. So work is timed in CPU seconds,
 * in rounds that alternate with a yardstick, and the result is the median of the rounds' ratios. */
#ifndef BENCH_HARNESS_H
#define BENCH_HARNESS_H

#include <gridgames/core.h>

/* `run` does a little of the work, a few milliseconds or more, and returns how many units. */
typedef struct bench_task {
    double (*run)(void *state);
    void *state;
} bench_task;

/* Plain programs that play at random: 4x4 2048 in moves, and 9x9 match-3 in swaps. */
extern const bench_task bench_yardstick_2048;
extern const bench_task bench_yardstick_match3;

typedef struct bench_speed {
    double rate;  /* units a second */
    double ratio; /* to the yardstick's rate; its inverse is a unit's cost in yardstick units */
} bench_speed;

/* Gives each about `seconds`, after one run to warm up. */
bench_speed bench_compare(bench_task task, bench_task yardstick, double seconds);

/* The median rate, for work that has no yardstick. */
double bench_rate(bench_task task, double seconds);

/* The CPU time of this process and of the children that it has waited for. */
double bench_seconds(void);

/* Sorts the values. */
double bench_median(double *values, size_t count);

/* Fields left out are zero, and leave their column empty.
 * Units follow their number as given: " moves/s", "%". */
typedef struct bench_row {
    const char *work;
    double figure;
    const char *unit;
    double ratio;           /* how many times as fast as the yardstick the work is */
    const char *ratio_unit; /* if set, `ratio` is a cost instead, in these units of the yardstick */
} bench_row;

void bench_report(bench_row row);

/* The usual row: compares for a second each. */
void bench_report_speed(const char *work, const char *unit, bench_task task, bench_task yardstick);

_Noreturn void bench_fail(const char *cause);

/* Ends the program unless the status is GG_OK. */
static inline void bench_check(gg_status status) {
    if (status != GG_OK)
        bench_fail(gg_status_text(status));
}

/* A number in [0, bound) by splitmix64, for the yardsticks and the drivers alike. */
static inline uint32_t bench_below(uint64_t *state, uint32_t bound) {
    uint64_t bits = *state += 0x9E3779B97F4A7C15u;
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9u;
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EBu;
    return (uint32_t)((bits >> 32) * bound >> 32);
}

#endif
