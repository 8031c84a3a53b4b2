#include "tally.h"

#include <float.h>

bool ggi_mines_is_less(ggi_mines_tally a, ggi_mines_tally b) {
    if (a.scale == b.scale || ggi_mines_is_zero(a) || ggi_mines_is_zero(b))
        return a.digits < b.digits;
    return a.scale < b.scale;
}

ggi_mines_tally ggi_mines_sum_across_scales(ggi_mines_tally a, ggi_mines_tally b) {
    bool rising = ggi_mines_is_less(a, b);
    ggi_mines_tally large = rising ? b : a;
    ggi_mines_tally small = rising ? a : b;
    int64_t gap = large.scale - small.scale;
    double weight = gap == 0 ? 1 : gap == 1 ? 0x1p-256 : 0;
    return ggi_mines_scaled(large.digits + small.digits * weight, large.scale);
}

double ggi_mines_ratio(ggi_mines_tally part, ggi_mines_tally whole) {
    double ratio = part.digits / whole.digits;
    for (int64_t scale = part.scale; scale < whole.scale && ratio > 0; scale++)
        ratio *= 0x1p-256;
    for (int64_t scale = part.scale; scale > whole.scale && ratio > 0; scale--)
        ratio *= 0x1p256;
    return ratio;
}

double ggi_mines_odds(ggi_mines_tally mined, ggi_mines_tally clear) {
    if (ggi_mines_is_zero(mined))
        return 0;
    if (ggi_mines_is_zero(clear))
        return 1;
    ggi_mines_add(&clear, mined);
    double odds = ggi_mines_ratio(mined, clear);
    double below_one = 1 - DBL_EPSILON / 2;
    return odds < DBL_MIN ? DBL_MIN : odds > below_one ? below_one : odds;
}
