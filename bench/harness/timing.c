#define _XOPEN_SOURCE 700

#include "harness.h"

#include <stdlib.h>
#include <sys/resource.h>
#include <time.h>

/* Work that comes in long runs gets fewer rounds, but never so few that one of them decides. */
enum { LEAST_ROUNDS = 3, MOST_ROUNDS = 21 };

static double seconds_of(struct timeval time) {
    return (double)time.tv_sec + (double)time.tv_usec * 1e-6;
}

double bench_seconds(void) {
    struct timespec own;
    struct rusage children;
    if (clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &own) || getrusage(RUSAGE_CHILDREN, &children))
        bench_fail("the CPU time cannot be read");
    return (double)own.tv_sec + (double)own.tv_nsec * 1e-9 + seconds_of(children.ru_utime) +
           seconds_of(children.ru_stime);
}

static int ascending(const void *left, const void *right) {
    double first = *(const double *)left;
    double second = *(const double *)right;
    return (first > second) - (first < second);
}

double bench_median(double *values, size_t count) {
    qsort(values, count, sizeof *values, ascending);
    return (values[(count - 1) / 2] + values[count / 2]) / 2;
}

static double rate_of_round(bench_task task, double seconds) {
    double start = bench_seconds();
    double units = 0;
    double spent;
    do {
        units += task.run(task.state);
        spent = bench_seconds() - start;
    } while (spent < seconds);
    return units / spent;
}

bench_speed bench_compare(bench_task task, bench_task yardstick, double seconds) {
    double rates[MOST_ROUNDS];
    double ratios[MOST_ROUNDS];
    task.run(task.state);
    if (yardstick.run)
        yardstick.run(yardstick.state);
    double end = bench_seconds() + 2 * seconds;
    size_t rounds = 0;
    for (; rounds < LEAST_ROUNDS || (rounds < MOST_ROUNDS && bench_seconds() < end); rounds++) {
        rates[rounds] = rate_of_round(task, seconds / (double)MOST_ROUNDS);
        ratios[rounds] =
            yardstick.run ? rates[rounds] / rate_of_round(yardstick, seconds / (double)MOST_ROUNDS)
                          : 0;
    }
    return (bench_speed){bench_median(rates, rounds), bench_median(ratios, rounds)};
}

double bench_rate(bench_task task, double seconds) {
    return bench_compare(task, (bench_task){0}, seconds).rate;
}
