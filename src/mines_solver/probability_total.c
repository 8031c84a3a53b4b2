/* The parts are multiplied in pairs, up a tree whose root is the whole frontier: parts 2i and
 * 2i + 1 make part_count + i. Completions then flow down it from the interior. */
#include "probability_total.h"

#include "probability_fast_total.h"

/* From this many terms on, the products are worth cutting short. */
enum { LONG_SERIES = 512 };

enum { STEPS_PER_PRODUCT = 20 };

static int32_t larger(int32_t a, int32_t b) {
    return a > b ? a : b;
}

static int32_t smaller(int32_t a, int32_t b) {
    return a < b ? a : b;
}

static bool take_series(ggi_mines_series *series, ggi_mines_work *work, int32_t low, int32_t high) {
    *series = (ggi_mines_series){low, high, NULL};
    series->terms =
        ggi_mines_take_zeroed(work, ggi_mines_term_count(series), sizeof *series->terms);
    return series->terms;
}

/* The steps also pay for `complete`, which later multiplies the same terms twice. */
static bool multiply(ggi_mines_series *product, ggi_mines_work *work, const ggi_mines_series *a,
                     const ggi_mines_series *b) {
    uint32_t a_count = ggi_mines_term_count(a);
    uint32_t b_count = ggi_mines_term_count(b);
    if (!ggi_mines_spend(work, (uint64_t)a_count * b_count * STEPS_PER_PRODUCT) ||
        !take_series(product, work, a->low + b->low, a->high + b->high))
        return false;
    for (uint32_t i = 0; i < a_count; i++)
        for (uint32_t j = 0; j < b_count; j++)
            ggi_mines_add(&product->terms[i + j], ggi_mines_product(a->terms[i], b->terms[j]));
    return true;
}

static bool multiply_parts(ggi_mines_total *total, ggi_mines_work *work,
                           const ggi_mines_tally *tilt) {
    for (uint32_t i = 0; i + 1 < total->part_count; i++) {
        ggi_mines_part *joint = &total->parts[total->part_count + i];
        if (!multiply(&joint->ways, work, &total->parts[2 * i].ways, &total->parts[2 * i + 1].ways))
            return false;
        if (tilt)
            ggi_mines_cut_tails(&joint->ways, *tilt);
        if (!take_series(&joint->completions, work, joint->ways.low, joint->ways.high))
            return false;
    }
    return true;
}

/* The ways to put the other mines in the interior, by those on the frontier. */
static bool count_interior(ggi_mines_series *fillings, ggi_mines_total *total,
                           ggi_mines_work *work) {
    if (!take_series(fillings, work, fillings->low, fillings->high))
        return false;
    ggi_mines_tally ways = {1, 0};
    total->unit_mines = total->mines - fillings->high;
    for (int32_t mines = fillings->high; mines >= fillings->low; mines--) {
        int32_t inside = total->mines - mines;
        *ggi_mines_term(fillings, mines) = ways;
        ways = ggi_mines_times(ways, (double)(total->interior - inside) / (inside + 1));
    }
    return true;
}

static void join_interior(ggi_mines_total *total, ggi_mines_part *root,
                          const ggi_mines_series *fillings) {
    ggi_mines_tally mined = {0};
    ggi_mines_tally clear = {0};
    total->layouts = (ggi_mines_tally){0};
    int32_t high = smaller(root->ways.high, fillings->high);
    for (int32_t mines = larger(root->ways.low, fillings->low); mines <= high; mines++) {
        ggi_mines_tally filling = *ggi_mines_term(fillings, mines);
        ggi_mines_tally layouts = ggi_mines_product(*ggi_mines_term(&root->ways, mines), filling);
        *ggi_mines_term(&root->completions, mines) = filling;
        ggi_mines_add(&total->layouts, layouts);
        ggi_mines_apportion(layouts, total->mines - mines, total->interior, &mined, &clear);
    }
    total->interior_odds = ggi_mines_odds(mined, clear);
}

/* A part is completed by its sibling, and by whatever completes the two of them. */
static void complete(ggi_mines_series *completions, const ggi_mines_series *sibling,
                     const ggi_mines_series *joint) {
    for (int32_t mines = completions->low; mines <= completions->high; mines++) {
        ggi_mines_tally sum = {0};
        int32_t high = smaller(sibling->high, joint->high - mines);
        for (int32_t other = larger(sibling->low, joint->low - mines); other <= high; other++)
            ggi_mines_add(&sum, ggi_mines_product(*ggi_mines_term(sibling, other),
                                                  *ggi_mines_term(joint, mines + other)));
        *ggi_mines_term(completions, mines) = sum;
    }
}

static ggi_mines_part *root_of(const ggi_mines_total *total) {
    return &total->parts[2 * total->part_count - 2];
}

static bool solve_tree(ggi_mines_total *total, ggi_mines_work *work,
                       const ggi_mines_series *fillings, const ggi_mines_tally *tilt) {
    if (!multiply_parts(total, work, tilt))
        return false;
    join_interior(total, root_of(total), fillings);
    for (uint32_t i = 2 * total->part_count - 2; i-- > 0;)
        complete(&total->parts[i].completions, &total->parts[i ^ 1].ways,
                 &total->parts[total->part_count + i / 2].completions);
    return true;
}

gg_status ggi_mines_combine(ggi_mines_total *total, ggi_mines_work *work) {
    ggi_mines_series span = {0};
    for (uint32_t i = 0; i < total->part_count; i++) {
        span.low += total->parts[i].ways.low;
        span.high += total->parts[i].ways.high;
    }
    ggi_mines_series fillings = {larger(span.low, total->mines - total->interior),
                                 smaller(span.high, total->mines), NULL};
    if (fillings.low > fillings.high)
        return GG_ERR_ARGUMENT;
    if (!count_interior(&fillings, total, work))
        return ggi_mines_shortage(work);
    if (ggi_mines_term_count(&span) >= LONG_SERIES && total->part_count > 1) {
        ggi_mines_tally tilt;
        if (!ggi_mines_find_tilt(&tilt, total, work) || !solve_tree(total, work, &fillings, &tilt))
            return ggi_mines_shortage(work);
        if (ggi_mines_cut_was_harmless(total, &root_of(total)->ways, &fillings, tilt) &&
            ggi_mines_restore_rare_counts(total, &span))
            return GG_OK;
    }
    if (!solve_tree(total, work, &fillings, NULL))
        return ggi_mines_shortage(work);
    return ggi_mines_is_zero(total->layouts) ? GG_ERR_ARGUMENT : GG_OK;
}

/* Multiplies by a! / b!. */
static ggi_mines_tally times_factorials(ggi_mines_tally tally, int32_t a, int32_t b) {
    for (; a > b; a--)
        tally = ggi_mines_times(tally, a);
    for (; b > a; b--)
        tally = ggi_mines_times(tally, 1.0 / b);
    return tally;
}

double ggi_mines_layout_ratio(const ggi_mines_total *part, const ggi_mines_total *whole) {
    ggi_mines_tally layouts = times_factorials(part->layouts, part->interior, whole->interior);
    layouts = times_factorials(layouts, whole->unit_mines, part->unit_mines);
    layouts = times_factorials(layouts, whole->interior - whole->unit_mines,
                               part->interior - part->unit_mines);
    return ggi_mines_ratio(layouts, whole->layouts);
}
