#include "orient.h"

#include <string.h>

/* A turn is a set of these, done in this order. */
enum { FLIP_X = 1, FLIP_Y = 2, TRANSPOSE = 4, TURNS = 8 };

/* Returns the shape of the turned board. */
static ggi_2048_shape turn_board(const ggi_2048_search *search, int turn, uint8_t *turned) {
    ggi_2048_shape shape = search->shape;
    int width = shape.width;
    int height = shape.height;
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++) {
            int to_x = turn & FLIP_X ? width - 1 - x : x;
            int to_y = turn & FLIP_Y ? height - 1 - y : y;
            int to = turn & TRANSPOSE ? to_x * height + to_y : to_y * width + to_x;
            turned[to] = search->ranks[y * width + x];
        }
    }
    if (turn & TRANSPOSE) {
        shape.width = (uint8_t)height;
        shape.height = (uint8_t)width;
    }
    return shape;
}

/* Straying is the only part of the appraisal that a turn changes. Adds a tile's to each turn's. */
static void add_straying(const ggi_2048_search *search, int x, int y, uint8_t rank,
                         int64_t costs[TURNS]) {
    int width = search->shape.width;
    int height = search->shape.height;
    for (int flips = 0; flips < TRANSPOSE; flips++) {
        int across = ggi_2048_zone(flips & FLIP_X ? width - 1 - x : x, width);
        int down = ggi_2048_zone(flips & FLIP_Y ? height - 1 - y : y, height);
        costs[flips] += search->prices->straying[down][across][rank];
        costs[flips | TRANSPOSE] += search->prices->straying[across][down][rank];
    }
}

static int best_turn(const ggi_2048_search *search) {
    int64_t costs[TURNS] = {0};
    const uint8_t *rank = search->ranks;
    for (int y = 0; y < search->shape.height; y++)
        for (int x = 0; x < search->shape.width; x++, rank++)
            if (ggi_2048_is_tile(*rank))
                add_straying(search, x, y, *rank, costs);
    int best = 0;
    for (int turn = 1; turn < TURNS; turn++)
        best = costs[turn] < costs[best] ? turn : best;
    return best;
}

int ggi_2048_orient(ggi_2048_search *search) {
    int best = best_turn(search);
    uint8_t turned[GGI_2048_MAX_CELLS];
    search->shape = turn_board(search, best, turned);
    memcpy(search->ranks, turned, (size_t)search->shape.width * search->shape.height);
    return best;
}

int32_t ggi_2048_real_direction(int turn, int32_t direction) {
    static const int32_t transposed[] = {
        [GG_UP] = GG_LEFT, [GG_RIGHT] = GG_DOWN, [GG_DOWN] = GG_RIGHT, [GG_LEFT] = GG_UP};
    if (turn & TRANSPOSE)
        direction = transposed[direction];
    bool across = direction == GG_LEFT || direction == GG_RIGHT;
    bool reversed = turn & (across ? FLIP_X : FLIP_Y);
    return reversed ? (direction + 2) % 4 : direction;
}
