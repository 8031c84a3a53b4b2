/* The rules of a 4x4 board without walls, for a game in each lane. A board is 16 `lanes`. */
#ifndef GGI_2048_BATCH_LANES_RULES_H
#define GGI_2048_BATCH_LANES_RULES_H

#include "lanes.h"

#include <gridgames/core.h>

enum { SIDE = 4, CELLS = SIDE * SIDE, MOST_MERGES = CELLS / 2 };

static GGI_ALWAYS_INLINE void transpose_where(lanes mask, lanes *board) {
    UNROLLED
    for (int cell = 0; cell < CELLS; cell++)
        if (cell % SIDE > cell / SIDE)
            exchange_where(mask, &board[cell], &board[cell % SIDE * SIDE + cell / SIDE]);
}

static GGI_ALWAYS_INLINE void mirror_where(lanes mask, lanes *row) {
    exchange_where(mask, &row[0], &row[3]);
    exchange_where(mask, &row[1], &row[2]);
}

static GGI_ALWAYS_INLINE lanes can_merge(lanes rank, lanes cap) {
    return less(every(0), rank) & less(rank, cap);
}

/* The cells after `x` move one to the left, over it. */
static GGI_ALWAYS_INLINE void drop_where(lanes mask, lanes *row, int x) {
    UNROLLED
    for (; x < SIDE - 1; x++)
        row[x] = choose(mask, row[x + 1], row[x]);
    row[SIDE - 1] &= ~mask;
}

static GGI_ALWAYS_INLINE void close_gap(lanes *row, int x) {
    lanes empty = is_zero(row[x]);
    row[x] |= row[x + 1] & empty;
    drop_where(empty, row, x + 1);
}

/* Merges cell `x` with the next, and returns the rank that they make, or 0. */
static GGI_ALWAYS_INLINE lanes merge(lanes *row, int x, lanes cap) {
    lanes merges = equal(row[x], row[x + 1]) & can_merge(row[x], cap);
    row[x] = plus_one_where(merges, row[x]);
    drop_where(merges, row, x + 1);
    return row[x] & merges;
}

/* `made` gets the ranks of the row's two merges. The last two places never both merge. */
static GGI_ALWAYS_INLINE void slide_left(lanes *row, lanes cap, lanes *made) {
    UNROLLED
    for (int x = SIDE - 2; x >= 0; x--)
        close_gap(row, x);
    made[0] = merge(row, 0, cap);
    made[1] = merge(row, 1, cap);
    made[1] |= merge(row, 2, cap);
}

/* Turns each board so that its direction is left, slides it, and turns it back. */
static GGI_ALWAYS_INLINE void slide(lanes *board, lanes direction, lanes cap, lanes *made) {
    lanes down = equal(direction, every(GG_DOWN));
    lanes vertical = down | equal(direction, every(GG_UP));
    lanes backwards = down | equal(direction, every(GG_RIGHT));
    transpose_where(vertical, board);
    UNROLLED
    for (int y = 0; y < SIDE; y++) {
        mirror_where(backwards, &board[y * SIDE]);
        slide_left(&board[y * SIDE], cap, &made[y * 2]);
        mirror_where(backwards, &board[y * SIDE]);
    }
    transpose_where(vertical, board);
}

static GGI_ALWAYS_INLINE lanes count_empty(const lanes *board) {
    lanes count = every(0);
    UNROLLED
    for (int cell = 0; cell < CELLS; cell++)
        count = plus_one_where(is_zero(board[cell]), count);
    return count;
}

/* Puts `rank` in the empty cell that has `to_skip` others before it. */
static GGI_ALWAYS_INLINE void spawn(lanes *board, lanes to_skip, lanes rank) {
    lanes skipped = every(0);
    UNROLLED
    for (int cell = 0; cell < CELLS; cell++) {
        lanes empty = is_zero(board[cell]);
        board[cell] |= empty & equal(skipped, to_skip) & rank;
        skipped = plus_one_where(empty, skipped);
    }
}

/* The legal bits of one axis, on which a cell's next is `stride` further on. */
static GGI_ALWAYS_INLINE lanes movable_along(const lanes *board, lanes cap, int stride,
                                             int towards_first, int towards_last) {
    lanes merges = every(0);
    lanes gap_first = every(0);
    lanes gap_last = every(0);
    UNROLLED
    for (int cell = 0; cell < CELLS; cell++) {
        if (cell / stride % SIDE == SIDE - 1)
            continue;
        lanes here = board[cell];
        lanes next = board[cell + stride];
        merges |= equal(here | ~can_merge(here, cap), next);
        gap_first |= is_zero(here) & next;
        gap_last |= is_zero(next) & here;
    }
    return (~is_zero(merges | gap_first) & every((uint8_t)(1 << towards_first))) |
           (~is_zero(merges | gap_last) & every((uint8_t)(1 << towards_last)));
}

static GGI_ALWAYS_INLINE lanes movable(const lanes *board, lanes cap) {
    return movable_along(board, cap, 1, GG_LEFT, GG_RIGHT) |
           movable_along(board, cap, SIDE, GG_UP, GG_DOWN);
}

static GGI_ALWAYS_INLINE lanes is_below(const lanes *board, lanes rank) {
    lanes below = ~every(0);
    UNROLLED
    for (int cell = 0; cell < CELLS; cell++)
        below &= less(board[cell], rank);
    return below;
}

static GGI_ALWAYS_INLINE lanes is_legal(lanes direction, lanes legal) {
    lanes bit = every(0);
    UNROLLED
    for (int each = GG_UP; each <= GG_LEFT; each++)
        bit |= equal(direction, every((uint8_t)each)) & every((uint8_t)(1 << each));
    return ~is_zero(bit & legal);
}

#endif
