/* A 4 by 4 board packed at four bits a cell, in reading order from the low end. The network judges
 * boards in this form, and the solver searches in it where it can. */
#ifndef GGI_2048_NETWORK_PACKED_H
#define GGI_2048_NETWORK_PACKED_H

#include "../2048/rules.h"

enum {
    GGI_2048_PACKED_SIDE = 4,
    GGI_2048_PACKED_CELLS = 16,
    GGI_2048_PACKED_MAX_RANK = 15,
    GGI_2048_PACKED_ROWS = 1 << 16 /* how many different rows there are */
};

static inline bool ggi_2048_is_4x4(const ggi_2048_shape *shape) {
    return shape->width == GGI_2048_PACKED_SIDE && shape->height == GGI_2048_PACKED_SIDE;
}

/* Each takes the first `cells` cells, so 4 is a row and 16 is a board. */
uint64_t ggi_2048_pack(const uint8_t *ranks, int cells);
void ggi_2048_unpack(uint64_t board, uint8_t *ranks, int cells);

/* Slides a row to the left by the plain rule, except that tiles of the highest rank that can be
 * packed do not merge. It is slow, and meant for filling tables. */
uint16_t ggi_2048_slide_packed_row(const ggi_2048_shape *shape, unsigned row);

uint8_t ggi_2048_packed_highest(uint64_t board);

/* The lowest bit of each empty cell. */
static inline uint64_t ggi_2048_packed_empties(uint64_t board) {
    board |= board >> 1;
    return ~(board | board >> 2) & 0x1111111111111111u;
}

/* Exchanges rows and columns. */
static inline uint64_t ggi_2048_transpose(uint64_t board) {
    uint64_t change = (board ^ board >> 12) & 0x0000F0F00000F0F0u;
    board ^= change ^ change << 12;
    change = (board ^ board >> 24) & 0x00000000FF00FF00u;
    return board ^ change ^ change << 24;
}

/* Exchanges left and right. */
static inline uint64_t ggi_2048_mirror(uint64_t board) {
    board = (board & 0x0F0F0F0F0F0F0F0Fu) << 4 | (board >> 4 & 0x0F0F0F0F0F0F0F0Fu);
    return (board & 0x00FF00FF00FF00FFu) << 8 | (board >> 8 & 0x00FF00FF00FF00FFu);
}

/* Exchanges top and bottom. */
static inline uint64_t ggi_2048_flip(uint64_t board) {
    board = board << 32 | board >> 32;
    return (board & 0x0000FFFF0000FFFFu) << 16 | (board >> 16 & 0x0000FFFF0000FFFFu);
}

#endif
