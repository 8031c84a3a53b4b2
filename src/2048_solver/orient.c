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

/* Straying is the only part of the appraisal that a turn changes. */
static int64_t straying_after(const ggi_2048_search *search, int turn) {
    uint8_t turned[GGI_2048_MAX_CELLS];
    ggi_2048_shape shape = turn_board(search, turn, turned);
    int64_t cost = 0;
    for (int y = 0; y < shape.height; y++)
        cost += ggi_2048_straying(search->prices, &shape, y, &turned[y * shape.width]);
    return cost;
}

int ggi_2048_orient(ggi_2048_search *search) {
    int best = 0;
    int64_t least = INT64_MAX;
    for (int turn = 0; turn < TURNS; turn++) {
        int64_t cost = straying_after(search, turn);
        if (cost < least) {
            least = cost;
            best = turn;
        }
    }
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
