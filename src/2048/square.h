/* The rules of a 4x4 board without walls, in one SSE2 register and without branches.
 *
 * A cell is a byte and a row is 32 bits, so shifting a row right moves its cells left. Ranks are
 * below 128. A mask has 255 in the cells where it holds. */
#ifndef GGI_2048_SQUARE_H
#define GGI_2048_SQUARE_H

#include "../core/compiler.h"

#include <emmintrin.h>
#include <gridgames/core.h>

typedef __m128i square;

static GGI_ALWAYS_INLINE square every(int number) {
    return _mm_set1_epi8((char)number);
}

static GGI_ALWAYS_INLINE square load(const void *cells) {
    return _mm_loadu_si128(cells);
}

static GGI_ALWAYS_INLINE void save(void *cells, square board) {
    _mm_storeu_si128(cells, board);
}

/* Bit `cell` for each cell of the mask. */
static GGI_ALWAYS_INLINE uint32_t bits_of(square mask) {
    return (uint32_t)_mm_movemask_epi8(mask);
}

static GGI_ALWAYS_INLINE square is_zero(square board) {
    return _mm_cmpeq_epi8(board, _mm_setzero_si128());
}

static GGI_ALWAYS_INLINE square choose(square mask, square where_set, square elsewhere) {
    return _mm_or_si128(_mm_and_si128(mask, where_set), _mm_andnot_si128(mask, elsewhere));
}

static GGI_ALWAYS_INLINE square one_left(square board) {
    return _mm_srli_epi32(board, 8);
}

static GGI_ALWAYS_INLINE square one_right(square board) {
    return _mm_slli_epi32(board, 8);
}

static GGI_ALWAYS_INLINE square transposed(square board) {
    board = _mm_unpacklo_epi8(board, _mm_srli_si128(board, 8));
    return _mm_unpacklo_epi8(board, _mm_srli_si128(board, 8));
}

static GGI_ALWAYS_INLINE square mirrored(square board) {
    board = _mm_or_si128(_mm_slli_epi16(board, 8), _mm_srli_epi16(board, 8));
    return _mm_shufflehi_epi16(_mm_shufflelo_epi16(board, 0xB1), 0xB1);
}

/* How to turn a board so that a direction becomes left. Each mask is all cells or none. */
typedef struct turn {
    square transposes;
    square mirrors;
} turn;

static GGI_ALWAYS_INLINE turn turn_for(int32_t direction) {
    static const int64_t masks[4][4] = {[GG_UP] = {-1, -1, 0, 0},
                                        [GG_RIGHT] = {0, 0, -1, -1},
                                        [GG_DOWN] = {-1, -1, -1, -1},
                                        [GG_LEFT] = {0, 0, 0, 0}};
    return (turn){load(&masks[direction][0]), load(&masks[direction][2])};
}

/* The board is known before the direction is, so all its shuffles come before the choices. */
static GGI_ALWAYS_INLINE square turned(square board, turn way) {
    square columns = transposed(board);
    return choose(way.mirrors, choose(way.transposes, mirrored(columns), mirrored(board)),
                  choose(way.transposes, columns, board));
}

static GGI_ALWAYS_INLINE square turned_back(square board, turn way) {
    board = choose(way.mirrors, mirrored(board), board);
    return choose(way.transposes, transposed(board), board);
}

/* Each row's first cell of the mask, and all after it. */
static GGI_ALWAYS_INLINE square from_first(square mask) {
    return _mm_or_si128(mask, _mm_sub_epi32(_mm_setzero_si128(), mask));
}

/* In each row, the cells after the first of the mask move one to the left, over it. */
static GGI_ALWAYS_INLINE square drop_first(square mask, square board) {
    return choose(from_first(mask), one_left(board), board);
}

/* Closes the gaps in each row of the board, and moves the cells of `cargo` in the same way. */
static GGI_ALWAYS_INLINE square packed_left(square board, square cargo) {
    for (int gap = 0; gap < 3; gap++) {
        cargo = drop_first(is_zero(board), cargo);
        board = drop_first(is_zero(board), board);
    }
    return cargo;
}

/* From 1 to below the cap. Adding 127 sends an empty cell to the top of the signed range. */
static GGI_ALWAYS_INLINE square can_merge(square board, uint8_t cap_rank) {
    return _mm_cmpgt_epi8(_mm_add_epi8(every(cap_rank), every(127)),
                          _mm_add_epi8(board, every(127)));
}

/* The tiles of a packed board that take in their right neighbour. Of equal pairs that overlap, the
 * first wins, which frees the third. */
static GGI_ALWAYS_INLINE square find_merges(square packed, uint8_t cap_rank) {
    square pairs =
        _mm_and_si128(_mm_cmpeq_epi8(packed, one_left(packed)), can_merge(packed, cap_rank));
    square first_pairs = _mm_andnot_si128(one_right(pairs), pairs);
    return _mm_andnot_si128(one_right(first_pairs), pairs);
}

/* A second gap can only be in the last cell, where it needs no closing. */
static GGI_ALWAYS_INLINE square merged(square packed, square merges) {
    square absorbed = one_right(merges);
    return drop_first(absorbed, _mm_andnot_si128(absorbed, _mm_sub_epi8(packed, merges)));
}

/* What the merges are worth, in base tiles. Two neighbours never both merge. */
static GGI_ALWAYS_INLINE int64_t bases_made(square packed, square merges) {
    square ranks = _mm_and_si128(packed, merges);
    uint16_t halves[8];
    save(halves, _mm_srli_epi16(_mm_or_si128(ranks, _mm_slli_epi16(ranks, 8)), 8));
    int64_t bases = 0;
    for (int half = 0; half < 8; half++)
        bases += INT64_C(1) << halves[half] & ~INT64_C(1);
    return bases;
}

static GGI_ALWAYS_INLINE uint32_t count_empty(square board) {
    square sums = _mm_sad_epu8(_mm_and_si128(is_zero(board), every(1)), _mm_setzero_si128());
    return (uint32_t)_mm_cvtsi128_si32(_mm_add_epi32(sums, _mm_srli_si128(sums, 8)));
}

/* The empty cell that has `to_skip` others before it. A mask is -1, so the counts are negative. */
static GGI_ALWAYS_INLINE square nth_empty(square board, uint32_t to_skip) {
    square empty = is_zero(board);
    square counts = _mm_add_epi8(empty, _mm_slli_si128(empty, 1));
    counts = _mm_add_epi8(counts, _mm_slli_si128(counts, 2));
    counts = _mm_add_epi8(counts, _mm_slli_si128(counts, 4));
    counts = _mm_add_epi8(counts, _mm_slli_si128(counts, 8));
    return _mm_and_si128(empty, _mm_cmpeq_epi8(counts, every(-1 - (int)to_skip)));
}

static GGI_ALWAYS_INLINE uint8_t movable(square board, uint8_t cap_rank) {
    enum { HAS_RIGHT = 0x7777, HAS_BELOW = 0x0FFF };
    square mergeable = can_merge(board, cap_rank);
    uint32_t across = bits_of(_mm_and_si128(mergeable, _mm_cmpeq_epi8(board, one_left(board))));
    uint32_t along =
        bits_of(_mm_and_si128(mergeable, _mm_cmpeq_epi8(board, _mm_srli_si128(board, 4))));
    uint32_t empty = bits_of(is_zero(board));
    uint32_t row_edges = (empty ^ empty >> 1) & HAS_RIGHT;
    uint32_t column_edges = (empty ^ empty >> 4) & HAS_BELOW;
    return (uint8_t)(((along | (column_edges & empty)) != 0) << GG_UP |
                     ((across | (row_edges & ~empty)) != 0) << GG_RIGHT |
                     ((along | (column_edges & ~empty)) != 0) << GG_DOWN |
                     ((across | (row_edges & empty)) != 0) << GG_LEFT);
}

#endif
