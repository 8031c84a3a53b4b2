/* The rules of a 4x4 board without walls, in one SSE2 register and without branches.
 *
 * A cell is a byte and a row is 32 bits, so shifting a row right moves its cells left. Ranks are
 * below 128. A mask has 255 in the cells where it holds.
 *
 * Each move waits for the one before it, so the length of the longest chain of instructions counts
 * for more than their number. */
#ifndef GGI_2048_FAST_4X4_RULES_H
#define GGI_2048_FAST_4X4_RULES_H

#include "../core/compiler.h"
#include "rules.h"

#include <emmintrin.h>

typedef __m128i square;

enum { WHOLE_SQUARE = 0xFFFF };

static GGI_ALWAYS_INLINE square in_every_cell(int number) {
    return _mm_set1_epi8((char)number);
}

static GGI_ALWAYS_INLINE square load_square(const void *cells) {
    return _mm_loadu_si128(cells);
}

static GGI_ALWAYS_INLINE void save_square(void *cells, square board) {
    _mm_storeu_si128(cells, board);
}

/* Bit `cell` for each cell of the mask. */
static GGI_ALWAYS_INLINE uint32_t cells_in(square mask) {
    return (uint32_t)_mm_movemask_epi8(mask);
}

static GGI_ALWAYS_INLINE square empty_cells_of(square board) {
    return _mm_cmpeq_epi8(board, _mm_setzero_si128());
}

static GGI_ALWAYS_INLINE square blended(square mask, square where_set, square elsewhere) {
    return _mm_or_si128(_mm_and_si128(mask, where_set), _mm_andnot_si128(mask, elsewhere));
}

static GGI_ALWAYS_INLINE square one_left(square board) {
    return _mm_srli_epi32(board, 8);
}

static GGI_ALWAYS_INLINE square one_right(square board) {
    return _mm_slli_epi32(board, 8);
}

static GGI_ALWAYS_INLINE square one_up(square board) {
    return _mm_srli_si128(board, 4);
}

static GGI_ALWAYS_INLINE square halves_swapped(square board) {
    return _mm_shuffle_epi32(board, _MM_SHUFFLE(1, 0, 3, 2));
}

static GGI_ALWAYS_INLINE square upside_down(square board) {
    return _mm_shuffle_epi32(board, _MM_SHUFFLE(0, 1, 2, 3));
}

static GGI_ALWAYS_INLINE square square_transposed(square board) {
    board = _mm_unpacklo_epi8(board, halves_swapped(board));
    return _mm_unpacklo_epi8(board, halves_swapped(board));
}

static GGI_ALWAYS_INLINE square square_mirrored(square board) {
    board = _mm_shufflelo_epi16(board, _MM_SHUFFLE(2, 3, 0, 1));
    board = _mm_shufflehi_epi16(board, _MM_SHUFFLE(2, 3, 0, 1));
    return _mm_or_si128(_mm_slli_epi16(board, 8), _mm_srli_epi16(board, 8));
}

/* Turns the board so that the direction becomes left. Making all four costs less than a branch. */
static GGI_ALWAYS_INLINE square turned_left(square board, size_t direction) {
    square turns[] = {[GG_UP] = square_transposed(board),
                      [GG_RIGHT] = square_mirrored(board),
                      [GG_DOWN] = square_transposed(upside_down(board)),
                      [GG_LEFT] = board};
    return turns[direction];
}

/* The board if the two directions are the same, and otherwise zeros. */
static GGI_ALWAYS_INLINE square only_towards(square board, size_t wanted, size_t direction) {
    static const _Alignas(square) int32_t masks[7][4] = {[3] = {-1, -1, -1, -1}};
    return _mm_and_si128(board, _mm_load_si128((const square *)masks[3 - wanted + direction]));
}

/* By now the direction has long been known, so masks are quicker than a trip through memory. */
static GGI_ALWAYS_INLINE square turned_back(square board, size_t direction) {
    square columns = square_transposed(board);
    square across = _mm_or_si128(only_towards(board, GG_LEFT, direction),
                                 square_mirrored(only_towards(board, GG_RIGHT, direction)));
    return _mm_or_si128(_mm_or_si128(across, only_towards(columns, GG_UP, direction)),
                        only_towards(upside_down(columns), GG_DOWN, direction));
}

/* Each row's first cell of the mask, and all after it. */
static GGI_ALWAYS_INLINE square from_first(square mask) {
    return _mm_or_si128(mask, _mm_sub_epi32(_mm_setzero_si128(), mask));
}

/* Closes the board's gaps in `cargo`. In a row whose cell is a gap, the cells from there on take
 * those to their right. From the right, closing one gap does not move the next, so the CPU can find
 * all three at once. */
static GGI_ALWAYS_INLINE square packed_left(square board, square cargo) {
    GGI_UNROLLED
    for (int x = 2; x >= 0; x--) {
        square cell = _mm_and_si128(board, _mm_set1_epi32(0xFF << 8 * x));
        square rows = _mm_cmpeq_epi32(cell, _mm_setzero_si128());
        square moving = _mm_and_si128(rows, _mm_set1_epi32(-(1 << 8 * x)));
        cargo = blended(moving, one_left(cargo), cargo);
    }
    return cargo;
}

/* The tiles below the cap. Adding 127 sends an empty cell to the top of the signed range. */
static GGI_ALWAYS_INLINE square tiles_below(square board, square cap) {
    return _mm_cmpgt_epi8(_mm_add_epi8(cap, in_every_cell(127)),
                          _mm_add_epi8(board, in_every_cell(127)));
}

/* The tiles of a packed board that take in their right neighbour. Of equal pairs that overlap, the
 * first wins, which frees the third. */
static GGI_ALWAYS_INLINE square merging_tiles(square packed, square cap) {
    square pairs =
        _mm_and_si128(_mm_cmpeq_epi8(packed, one_left(packed)), tiles_below(packed, cap));
    square beaten = _mm_andnot_si128(_mm_slli_epi32(pairs, 16), one_right(pairs));
    return _mm_andnot_si128(beaten, pairs);
}

/* Taking 1 from a row of a mask sets the cells before its first. The tiles after the first gap move
 * left; a second gap can only be in the last cell, where it needs no closing. */
static GGI_ALWAYS_INLINE square after_merging(square packed, square merges) {
    square gaps = one_right(merges);
    square board = _mm_andnot_si128(gaps, _mm_sub_epi8(packed, merges));
    square before = _mm_add_epi32(gaps, in_every_cell(-1));
    return _mm_or_si128(_mm_and_si128(before, board), one_left(_mm_andnot_si128(before, board)));
}

/* What a pair of each rank makes, in base tiles. */
#define FOUR_POWERS(n) INT64_C(1) << (n), INT64_C(2) << (n), INT64_C(4) << (n), INT64_C(8) << (n)
#define TWELVE_POWERS(n) FOUR_POWERS(n), FOUR_POWERS((n) + 4), FOUR_POWERS((n) + 8)
static const int64_t bases_of_pair[GGI_2048_TOP_OF_PAIRS] = {0, TWELVE_POWERS(1), TWELVE_POWERS(13),
                                                             TWELVE_POWERS(25), TWELVE_POWERS(37)};
#undef FOUR_POWERS
#undef TWELVE_POWERS

/* What the merges are worth, in base tiles. Two neighbours never both merge, so each half of a row
 * has one rank or none. Adding up all eight costs less than a loop whose length varies. */
static GGI_ALWAYS_INLINE int64_t bases_made(square packed, square merges) {
    square merging = _mm_and_si128(packed, merges);
    square halves = _mm_srli_epi16(_mm_or_si128(merging, one_right(merging)), 8);
    uint64_t ranks;
    _mm_storel_epi64((square *)&ranks, _mm_packus_epi16(halves, halves));
    int64_t bases = 0;
    GGI_UNROLLED
    for (int half = 0; half < 8; half++, ranks >>= 8)
        bases += bases_of_pair[ranks & 255];
    return bases;
}

/* How many cells the mask has, in each 64-bit half. */
static GGI_ALWAYS_INLINE square cells_counted(square mask) {
    square sums = _mm_sad_epu8(_mm_and_si128(mask, in_every_cell(1)), _mm_setzero_si128());
    return _mm_add_epi32(sums, halves_swapped(sums));
}

/* As ggi_random_below scales these bits to a count, with the result in every cell. */
static GGI_ALWAYS_INLINE square scaled_to(square count, uint32_t bits) {
    square product = _mm_mul_epu32(count, _mm_cvtsi32_si128((int)bits));
    product = _mm_shufflehi_epi16(_mm_unpacklo_epi8(product, product), 0);
    return _mm_unpackhi_epi64(product, product);
}

/* The empty cell that has `to_skip` others before it, and the tiles that follow it up to the next.
 * A mask is -1, so the counts are negative. */
static GGI_ALWAYS_INLINE square from_nth_empty(square empty, square to_skip) {
    square counts = _mm_add_epi8(empty, _mm_slli_si128(empty, 1));
    counts = _mm_add_epi8(counts, _mm_slli_si128(counts, 2));
    counts = _mm_add_epi8(counts, _mm_slli_si128(counts, 4));
    counts = _mm_add_epi8(counts, _mm_slli_si128(counts, 8));
    return _mm_cmpeq_epi8(counts, _mm_xor_si128(to_skip, in_every_cell(-1)));
}

/* Bit n for each of the four that is not all zero. Packing saturates, so it loses no such cell. */
static GGI_ALWAYS_INLINE uint8_t which_have_any(square first, square second, square third,
                                                square fourth) {
    square all = _mm_packs_epi32(_mm_packs_epi32(first, second), _mm_packs_epi32(third, fourth));
    square none = _mm_cmpeq_epi32(all, _mm_setzero_si128());
    return (uint8_t)(_mm_movemask_ps(_mm_castsi128_ps(none)) ^ 15);
}

static GGI_ALWAYS_INLINE uint8_t square_movable(square board, square cap) {
    square empty = empty_cells_of(board);
    square mergeable = tiles_below(board, cap);
    square across = _mm_and_si128(mergeable, _mm_cmpeq_epi8(board, one_left(board)));
    square along = _mm_and_si128(mergeable, _mm_cmpeq_epi8(board, one_up(board)));
    square up = _mm_or_si128(along, _mm_and_si128(empty, one_up(board)));
    square right = _mm_or_si128(across, _mm_and_si128(one_left(empty), board));
    square down = _mm_or_si128(along, _mm_and_si128(one_up(empty), board));
    square left = _mm_or_si128(across, _mm_and_si128(empty, one_left(board)));
    return which_have_any(up, right, down, left);
}

#endif
