/* Numbers of layouts. They run to 2 to the millionth power, so a tally is a double with a wider
 * exponent. None overflows or underflows: a tally is zero only when no layout exists. */
#ifndef GGI_MINES_SOLVER_TALLY_H
#define GGI_MINES_SOLVER_TALLY_H

#include <stdbool.h>
#include <stdint.h>

/* Stands for digits * 2^(256 * scale). The digits are 0, or from 2^-128 to below 2^128. All zero
 * bytes are the number 0. */
typedef struct ggi_mines_tally {
    double digits;
    int64_t scale;
} ggi_mines_tally;

static inline ggi_mines_tally ggi_mines_scaled(double digits, int64_t scale) {
    if (digits >= 0x1p128)
        return (ggi_mines_tally){digits * 0x1p-256, scale + 1};
    if (digits < 0x1p-128)
        return (ggi_mines_tally){digits * 0x1p256, digits > 0 ? scale - 1 : 0};
    return (ggi_mines_tally){digits, scale};
}

static inline bool ggi_mines_is_zero(ggi_mines_tally tally) {
    return !(tally.digits > 0);
}

static inline ggi_mines_tally ggi_mines_product(ggi_mines_tally a, ggi_mines_tally b) {
    return ggi_mines_scaled(a.digits * b.digits, a.scale + b.scale);
}

/* The factor must be fit to be a tally's digits. */
static inline ggi_mines_tally ggi_mines_times(ggi_mines_tally tally, double factor) {
    return ggi_mines_scaled(tally.digits * factor, tally.scale);
}

bool ggi_mines_is_less(ggi_mines_tally a, ggi_mines_tally b);
ggi_mines_tally ggi_mines_sum_across_scales(ggi_mines_tally a, ggi_mines_tally b);

static inline void ggi_mines_add(ggi_mines_tally *sum, ggi_mines_tally term) {
    double digits = sum->digits + term.digits;
    if (sum->scale == term.scale && digits < 0x1p128)
        sum->digits = digits;
    else
        *sum = ggi_mines_sum_across_scales(*sum, term);
}

/* part / whole, where the part is not far larger. It may underflow to 0. */
double ggi_mines_ratio(ggi_mines_tally part, ggi_mines_tally whole);

/* Counts the mined and the clear cells of layouts that put so many mines on so many cells. */
static inline void ggi_mines_apportion(ggi_mines_tally layouts, int32_t mines, int32_t cells,
                                       ggi_mines_tally *mined, ggi_mines_tally *clear) {
    ggi_mines_add(mined, ggi_mines_times(layouts, mines));
    ggi_mines_add(clear, ggi_mines_times(layouts, cells - mines));
}

/* mined / (mined + clear), which is 0 or 1 only if one of them is zero. */
double ggi_mines_odds(ggi_mines_tally mined, ggi_mines_tally clear);

/* Layouts by their number of mines, from low to high: a polynomial. */
typedef struct ggi_mines_series {
    int32_t low;
    int32_t high;
    ggi_mines_tally *terms;
} ggi_mines_series;

static inline uint32_t ggi_mines_term_count(const ggi_mines_series *series) {
    return (uint32_t)(series->high - series->low + 1);
}

static inline ggi_mines_tally *ggi_mines_term(const ggi_mines_series *series, int32_t mines) {
    return &series->terms[mines - series->low];
}

#endif
