#include "appraise.h"

/* Found by self-play. `tune_2048 2 2000 3750 50 40 25` of bench/tuner goes on from this table. */
const ggi_2048_weights ggi_2048_tuned_weights = {
    .features = {[GGI_2048_CLUTTER] = {{171, 441}, 308},
                 [GGI_2048_BULK] = {{1091, 418}, 263},
                 [GGI_2048_BURIAL] = {{40, 939}, 379},
                 [GGI_2048_ROUGHNESS] = {{221, 199}, 213},
                 [GGI_2048_DISORDER] = {{4180, 4046}, 301},
                 [GGI_2048_PAIR] = {{1688, 1085}, 117},
                 [GGI_2048_STAIR] = {{446, 65}, 77}},
    .straying = {{201, 590, 594, 1055},
                 {1774, 2173, 2055, 2029},
                 {3686, 6137, 5667, 3459},
                 {6221, 6370, 9577, 10160}},
    .straying_power_percent = 372,
    .crowding = 59560,
    .crowding_percent = 36,
    .loss = 136403};

enum { PIVOT_RANK = 6, FRACTION = 256 };

/* Makes `curve[rank]` grow roughly as the rank to the given power, and pass through `at_pivot` at
 * PIVOT_RANK. A rising factorial stands in for the power, because it needs no floating point. */
static void set_curve(int64_t *curve, int32_t at_pivot, int32_t power_percent) {
    curve[PIVOT_RANK] = (int64_t)at_pivot * FRACTION;
    for (int rank = PIVOT_RANK; rank < GGI_2048_MAX_RANK; rank++)
        curve[rank + 1] = curve[rank] * (100 * rank + power_percent) / (100 * rank);
    for (int rank = PIVOT_RANK - 1; rank > 0; rank--)
        curve[rank] = curve[rank + 1] * (100 * rank) / (100 * rank + power_percent);
    curve[0] = 0;
    for (int rank = 1; rank <= GGI_2048_MAX_RANK; rank++)
        curve[rank] /= FRACTION;
}

void ggi_2048_set_prices(ggi_2048_prices *prices, const ggi_2048_weights *weights) {
    for (int feature = 0; feature < GGI_2048_FEATURES; feature++) {
        const ggi_2048_weight *weight = &weights->features[feature];
        for (int kind = 0; kind < GGI_2048_LINE_KINDS; kind++)
            set_curve(prices->features[kind][feature], weight->in_line[kind],
                      weight->power_percent);
    }
    for (int y = 0; y < GGI_2048_ZONES; y++)
        for (int x = 0; x < GGI_2048_ZONES; x++)
            set_curve(prices->straying[y][x], weights->straying[y][x],
                      weights->straying_power_percent);
    set_curve(prices->loss, weights->loss, weights->features[GGI_2048_DISORDER].power_percent);
    prices->crowding[0] = weights->crowding;
    for (int room = 1; room <= GGI_2048_AMPLE_ROOM; room++)
        prices->crowding[room] = prices->crowding[room - 1] * weights->crowding_percent / 100;
}

typedef const int64_t (*price_list)[GGI_2048_MAX_RANK + 1];

static int64_t disorder(const int64_t *price, const uint8_t *ranks, int stride, int length) {
    int64_t rises = 0;
    int64_t falls = 0;
    for (int i = 1; i < length; i++) {
        int64_t change = price[ranks[i * stride]] - price[ranks[(i - 1) * stride]];
        rises += change > 0 ? change : 0;
        falls -= change < 0 ? change : 0;
    }
    return rises < falls ? rises : falls;
}

/* Appraises two tiles that have nothing but empty cells between them. */
static void tally_neighbors(ggi_2048_tally *tally, price_list price, uint8_t cap_rank, uint8_t one,
                            uint8_t other) {
    uint8_t low = one < other ? one : other;
    uint8_t high = one < other ? other : one;
    tally->value -= price[GGI_2048_ROUGHNESS][high] - price[GGI_2048_ROUGHNESS][low];
    if (high >= cap_rank)
        return;
    if (high == low) {
        tally->value += price[GGI_2048_PAIR][low];
        tally->room++;
    } else if (high == low + 1) {
        tally->value += price[GGI_2048_STAIR][low];
    }
}

ggi_2048_tally ggi_2048_appraise_run(const ggi_2048_prices *prices, int kind, uint8_t cap_rank,
                                     const uint8_t *ranks, int stride, int length) {
    price_list price = prices->features[kind];
    ggi_2048_tally tally = {.value = -disorder(price[GGI_2048_DISORDER], ranks, stride, length)};
    uint8_t previous = 0;
    for (int i = 0; i < length; i++) {
        uint8_t rank = ranks[i * stride];
        if (!rank) {
            tally.room++;
            continue;
        }
        tally.value -= price[GGI_2048_CLUTTER][rank] + price[GGI_2048_BULK][rank];
        if (i > 0 && i < length - 1)
            tally.value -= price[GGI_2048_BURIAL][rank];
        if (previous)
            tally_neighbors(&tally, price, cap_rank, previous, rank);
        previous = rank;
    }
    return tally;
}

/* Walls split a line into runs, which are appraised apart. */
static void tally_line(ggi_2048_tally *tally, const ggi_2048_prices *prices, int kind,
                       uint8_t cap_rank, const uint8_t *ranks, int stride, int length) {
    for (int start = 0, end = 0; start < length; start = ++end) {
        while (end < length && ranks[end * stride] != GGI_2048_WALL_RANK)
            end++;
        ggi_2048_tally run = ggi_2048_appraise_run(prices, kind, cap_rank, &ranks[start * stride],
                                                   stride, end - start);
        tally->value += run.value;
        tally->room += run.room;
    }
}

/* The first two lines and the last have a zone each, and all between share one. */
static int zone_of(int line, int lines) {
    if (line < 2)
        return line;
    return line == lines - 1 ? GGI_2048_ZONES - 1 : 2;
}

int64_t ggi_2048_straying(const ggi_2048_prices *prices, const ggi_2048_shape *shape, int y,
                          const uint8_t *row) {
    price_list price = prices->straying[zone_of(y, shape->height)];
    int64_t cost = 0;
    for (int x = 0; x < shape->width; x++)
        if (row[x] != GGI_2048_WALL_RANK)
            cost += price[zone_of(x, shape->width)][row[x]];
    return cost;
}

int64_t ggi_2048_appraise(const ggi_2048_prices *prices, const ggi_2048_shape *shape,
                          const uint8_t *ranks) {
    int width = shape->width;
    int height = shape->height;
    ggi_2048_tally tally = {0};
    for (int y = 0; y < height; y++)
        tally_line(&tally, prices, ggi_2048_line_kind(y, height), shape->cap_rank,
                   &ranks[y * width], 1, width);
    for (int y = 0; y < height; y++)
        tally.value -= ggi_2048_straying(prices, shape, y, &ranks[y * width]);
    for (int x = 0; x < width; x++)
        tally_line(&tally, prices, ggi_2048_line_kind(x, width), shape->cap_rank, &ranks[x], width,
                   height);
    return tally.value - (tally.room < GGI_2048_AMPLE_ROOM ? prices->crowding[tally.room] : 0);
}
