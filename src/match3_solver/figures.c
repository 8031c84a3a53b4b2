#include "figures.h"

/* Newton's method, which falls towards the root until rounding stops it. It saves linking libm. */
static double square_root(double number) {
    if (number <= 0)
        return 0;
    double root = number + 1;
    for (;;) {
        double next = (root + number / root) / 2;
        if (next >= root)
            return root;
        root = next;
    }
}

/* Puts `value` in the heap, at or below the vacant `place`. */
static void sift_down(int64_t *heap, size_t count, size_t place, int64_t value) {
    for (size_t child = 2 * place + 1; child < count; child = 2 * place + 1) {
        child += child + 1 < count && heap[child + 1] > heap[child];
        if (heap[child] <= value)
            break;
        heap[place] = heap[child];
        place = child;
    }
    heap[place] = value;
}

static void heap_sort(int64_t *values, size_t count) {
    for (size_t place = count / 2; place-- > 0;)
        sift_down(values, count, place, values[place]);
    while (--count > 0) {
        int64_t displaced = values[count];
        values[count] = values[0];
        sift_down(values, count, 0, displaced);
    }
}

/* The least value that this percentage of the values do not exceed. */
static int64_t percentile(const int64_t *sorted, size_t count, unsigned percent) {
    return sorted[((uint64_t)count * percent + 99) / 100 - 1];
}

gg_match3_spread ggi_match3_spread_of(int64_t *values, size_t count) {
    heap_sort(values, count);
    double sum = 0;
    for (size_t i = 0; i < count; i++)
        sum += (double)values[i];
    double mean = sum / (double)count;
    double squares = 0;
    for (size_t i = 0; i < count; i++)
        squares += ((double)values[i] - mean) * ((double)values[i] - mean);
    return (gg_match3_spread){.mean = mean,
                              .deviation = square_root(squares / (double)count),
                              .min = values[0],
                              .p10 = percentile(values, count, 10),
                              .median = percentile(values, count, 50),
                              .p90 = percentile(values, count, 90),
                              .max = values[count - 1]};
}

/* Wilson's score interval, which stays sound at few games and at rates near 0 or 1. */
void ggi_match3_rate_wins(gg_match3_report *report) {
    /* 95% of a normal distribution is within this many deviations of its mean. */
    const double z = 1.959963984540054;
    double games = report->games;
    double wins = report->wins;
    double middle = (wins + z * z / 2) / (games + z * z);
    double reach = z * square_root(wins * (games - wins) / games + z * z / 4) / (games + z * z);
    report->win_rate = wins / games;
    report->win_rate_low = report->wins == 0 ? 0 : middle - reach;
    report->win_rate_high = report->wins == report->games ? 1 : middle + reach;
}
