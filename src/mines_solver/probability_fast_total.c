#include "probability_fast_total.h"

enum { HALVINGS = 20, STEPS_PER_TILTED_TERM = 16 };

/* The smallest share of the heaviest term that is kept, and of the heaviest layouts that must fit
 * the total. Their ratio leaves room for millions of cut terms. */
#define KEPT_SHARE 0x1p-84
#define FITTING_SHARE 0x1p-16

/* Approximates 2 to that power, for an exponent between -64 and 64. The search for the tilt needs
 * only that the result rises with the exponent, so this saves a dependency on libm. */
static double rough_power_of_two(double exponent) {
    double size = exponent < 0 ? -exponent : exponent;
    int whole = (int)size;
    double power = (double)(UINT64_C(1) << whole) * (1 + size - whole);
    return exponent < 0 ? 1 / power : power;
}

static double mean_mines(const ggi_mines_series *series, double tilt) {
    ggi_mines_tally weight = {0};
    ggi_mines_tally moment = {0};
    for (int32_t mines = series->high; mines >= series->low; mines--) {
        ggi_mines_tally term = *ggi_mines_term(series, mines);
        weight = ggi_mines_times(weight, tilt);
        moment = ggi_mines_times(moment, tilt);
        ggi_mines_add(&weight, term);
        ggi_mines_add(&moment, ggi_mines_times(term, mines));
    }
    return ggi_mines_ratio(moment, weight);
}

bool ggi_mines_find_tilt(ggi_mines_tally *tilt, const ggi_mines_total *total,
                         ggi_mines_work *work) {
    uint64_t terms = 0;
    for (uint32_t i = 0; i < total->part_count; i++)
        terms += ggi_mines_term_count(&total->parts[i].ways);
    if (!ggi_mines_spend(work, terms * HALVINGS * STEPS_PER_TILTED_TERM))
        return false;
    double exponent = 0;
    double stride = 32;
    for (int i = 0; i < HALVINGS; i++) {
        double trial = rough_power_of_two(exponent);
        double mines = total->interior * trial / (1 + trial);
        for (uint32_t j = 0; j < total->part_count; j++)
            mines += mean_mines(&total->parts[j].ways, trial);
        exponent += mines < total->mines ? stride : -stride;
        stride /= 2;
    }
    *tilt = (ggi_mines_tally){rough_power_of_two(exponent), 0};
    return true;
}

/* The weight of the heaviest term, where the term for `low` mines weighs its face value. */
static ggi_mines_tally peak_of(const ggi_mines_series *series, ggi_mines_tally tilt, int32_t low) {
    ggi_mines_tally peak = {0};
    ggi_mines_tally power = {1, 0};
    for (int32_t mines = low; mines <= series->high; mines++) {
        if (mines >= series->low) {
            ggi_mines_tally weight = ggi_mines_product(*ggi_mines_term(series, mines), power);
            peak = ggi_mines_is_less(peak, weight) ? weight : peak;
        }
        power = ggi_mines_product(power, tilt);
    }
    return peak;
}

void ggi_mines_cut_tails(ggi_mines_series *series, ggi_mines_tally tilt) {
    ggi_mines_tally least = ggi_mines_times(peak_of(series, tilt, series->low), KEPT_SHARE);
    ggi_mines_tally power = {1, 0};
    ggi_mines_series kept = {0};
    for (int32_t mines = series->low; mines <= series->high; mines++) {
        ggi_mines_tally *term = ggi_mines_term(series, mines);
        if (!ggi_mines_is_less(ggi_mines_product(*term, power), least)) {
            if (!kept.terms)
                kept = (ggi_mines_series){mines, mines, term};
            kept.high = mines;
        }
        power = ggi_mines_product(power, tilt);
    }
    *series = kept;
}

/* A mine on the frontier is one fewer in the interior, so the fillings tilt the other way. */
bool ggi_mines_cut_was_harmless(const ggi_mines_total *total, const ggi_mines_series *frontier,
                                const ggi_mines_series *fillings, ggi_mines_tally tilt) {
    ggi_mines_tally inverse = {1 / tilt.digits, 0};
    int32_t low = frontier->low < fillings->low ? frontier->low : fillings->low;
    ggi_mines_tally heaviest =
        ggi_mines_product(peak_of(frontier, tilt, low), peak_of(fillings, inverse, low));
    bool interior_is_doubtful = total->interior_odds > 0 && total->interior_odds < 1;
    return ggi_mines_is_less(ggi_mines_times(heaviest, FITTING_SHARE), total->layouts) &&
           (interior_is_doubtful || total->interior == 0);
}

/* Whether the rest of the board can take every number of mines between its fewest and its most: the
 * interior bridges any gap in a part's counts that is no longer than itself. */
static bool has_no_gaps(const ggi_mines_total *total) {
    for (uint32_t i = 0; i < total->part_count; i++) {
        const ggi_mines_series *ways = &total->parts[i].ways;
        int32_t gap = 0;
        for (int32_t mines = ways->low; mines <= ways->high; mines++) {
            gap = ggi_mines_is_zero(*ggi_mines_term(ways, mines)) ? gap + 1 : 0;
            if (gap > total->interior)
                return false;
        }
    }
    return true;
}

bool ggi_mines_restore_rare_counts(ggi_mines_total *total, const ggi_mines_series *span) {
    static const ggi_mines_tally negligible = {1, -(1 << 24)};
    bool restored = false;
    for (uint32_t i = 0; i < total->part_count; i++) {
        const ggi_mines_series *completions = &total->parts[i].completions;
        int32_t fewest_elsewhere = span->low - completions->low;
        int32_t most_elsewhere = span->high - completions->high + total->interior;
        for (int32_t mines = completions->low; mines <= completions->high; mines++) {
            int32_t elsewhere = total->mines - mines;
            if (ggi_mines_is_zero(*ggi_mines_term(completions, mines)) &&
                elsewhere >= fewest_elsewhere && elsewhere <= most_elsewhere) {
                *ggi_mines_term(completions, mines) = negligible;
                restored = true;
            }
        }
    }
    return !restored || has_no_gaps(total);
}
