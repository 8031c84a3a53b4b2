#include "harness.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

void bench_fail(const char *cause) {
    fprintf(stderr, "The benchmark failed: %s\n", cause);
    exit(EXIT_FAILURE);
}

static void print_grouped(long long number) {
    if (number < 1000) {
        printf("%lld", number);
        return;
    }
    print_grouped(number / 1000);
    printf(",%03lld", number % 1000);
}

/* Three digits, or the whole part if that has more. */
static void print_amount(double amount, const char *unit) {
    if (amount >= 999.5e6)
        printf("%.3g G", amount / 1e9);
    else if (amount >= 1e6)
        printf("%.3g M", amount / 1e6);
    else if (amount >= 100)
        print_grouped(llround(amount));
    else
        printf("%.3g", amount);
    printf("%s", unit ? unit : "");
}

static void print_ratio(bench_row row) {
    if (!row.ratio_unit) {
        print_amount(row.ratio, "×");
        return;
    }
    printf("as long as ");
    print_amount(row.ratio, " of its");
    printf("%s", row.ratio_unit);
}

void bench_report(bench_row row) {
    printf("| %s | ", row.work);
    print_amount(row.figure, row.unit);
    printf(" | ");
    if (row.ratio != 0)
        print_ratio(row);
    printf(" |\n");
    fflush(stdout);
}

void bench_report_speed(const char *work, const char *unit, bench_task task, bench_task yardstick) {
    bench_speed speed = bench_compare(task, yardstick, 1);
    bench_report(
        (bench_row){.work = work, .figure = speed.rate, .unit = unit, .ratio = speed.ratio});
}
