#include "appraise.h"

#include "../2048/ladder.h"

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
    for (int room = 1; room < GGI_2048_AMPLE_ROOM; room++)
        prices->crowding[room] = prices->crowding[room - 1] * weights->crowding_percent / 100;
    prices->crowding[GGI_2048_AMPLE_ROOM] = 0;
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

/* How many ranks apart two tiles are that nearly merge. Under pairs, the lower needs one merge to
 * equal the higher; under Fibonacci, one to be its neighbour; under triples, they lack a third. */
static const uint8_t stair_heights[GGI_2048_MERGE_RULES] = {
    [GG_2048_MERGE_PAIRS] = 1, [GG_2048_MERGE_TRIPLES] = 0, [GG_2048_MERGE_FIBONACCI] = 2};

/* Appraises a tile against the two before it in its line, whatever empty cells lie between. */
static inline void tally_neighbors(ggi_2048_tally *tally, price_list price,
                                   const ggi_2048_shape *shape, uint8_t rank, uint8_t previous,
                                   uint8_t earlier) {
    uint8_t low = rank < previous ? rank : previous;
    uint8_t high = rank < previous ? previous : rank;
    tally->value -= price[GGI_2048_ROUGHNESS][high] - price[GGI_2048_ROUGHNESS][low];
    int stair_height = stair_heights[shape->merge];
    if (high - low > stair_height || high >= shape->cap_rank)
        return;
    if (ggi_2048_merging(shape, rank, previous, earlier) > 1) {
        tally->value += price[GGI_2048_PAIR][low];
        tally->room++;
    } else if (high - low == stair_height) {
        tally->value += price[GGI_2048_STAIR][low];
    }
}

/* A run is a part of a line with no wall in it. */
static inline ggi_2048_tally tally_run(price_list price, const ggi_2048_shape *shape,
                                       const uint8_t *ranks, int stride, int length) {
    ggi_2048_tally tally = {.value = -disorder(price[GGI_2048_DISORDER], ranks, stride, length)};
    uint8_t previous = 0;
    uint8_t earlier = 0;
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
            tally_neighbors(&tally, price, shape, rank, previous, earlier);
        earlier = previous;
        previous = rank;
    }
    return tally;
}

static ggi_2048_tally sum_of_tallies(ggi_2048_tally one, ggi_2048_tally other) {
    return (ggi_2048_tally){one.value + other.value, one.room + other.room};
}

ggi_2048_tally ggi_2048_appraise_line(const ggi_2048_prices *prices, const ggi_2048_shape *shape,
                                      int kind, const uint8_t *ranks, int stride, int length) {
    ggi_2048_tally tally = {0};
    for (int start = 0, end = 0; start < length; start = ++end) {
        while (end < length && ranks[end * stride] != GGI_2048_WALL_RANK)
            end++;
        tally = sum_of_tallies(tally, tally_run(prices->features[kind], shape,
                                                &ranks[start * stride], stride, end - start));
    }
    return tally;
}

int64_t ggi_2048_straying(const ggi_2048_prices *prices, const ggi_2048_shape *shape, int y,
                          const uint8_t *row) {
    price_list price = prices->straying[ggi_2048_zone(y, shape->height)];
    int64_t cost = 0;
    for (int x = 0; x < shape->width; x++)
        if (row[x] != GGI_2048_WALL_RANK)
            cost += price[ggi_2048_zone(x, shape->width)][row[x]];
    return cost;
}

int64_t ggi_2048_appraise(const ggi_2048_prices *prices, const ggi_2048_shape *shape,
                          const uint8_t *ranks) {
    int width = shape->width;
    int height = shape->height;
    ggi_2048_tally tally = {0};
    for (int y = 0; y < height; y++) {
        const uint8_t *row = &ranks[y * width];
        int kind = ggi_2048_line_kind(y, height);
        tally = sum_of_tallies(tally, ggi_2048_appraise_line(prices, shape, kind, row, 1, width));
        tally.value -= ggi_2048_straying(prices, shape, y, row);
    }
    for (int x = 0; x < width; x++) {
        int kind = ggi_2048_line_kind(x, width);
        tally = sum_of_tallies(
            tally, ggi_2048_appraise_line(prices, shape, kind, &ranks[x], width, height));
    }
    return ggi_2048_worth(prices, tally);
}
