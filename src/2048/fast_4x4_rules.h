/* The rules of a 4x4 board without walls, in one SSE2 register and without branches.
 *
 * A cell is a byte and a row is 32 bits, so shifting a row right moves its cells left. Ranks are
 * below 128. A mask has 255 in the cells where it holds. */
#ifndef GGI_2048_FAST_4X4_RULES_H
#define GGI_2048_FAST_4X4_RULES_H

#include "../core/compiler.h"

#include <emmintrin.h>
#include <gridgames/core.h>

typedef __m128i square;

enum { ALL_CELLS = 0xFFFF };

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

static GGI_ALWAYS_INLINE square one_up(square board) {
    return _mm_srli_si128(board, 4);
}

static GGI_ALWAYS_INLINE square bottom_half(square board) {
    return _mm_shuffle_epi32(board, _MM_SHUFFLE(3, 2, 3, 2));
}

static GGI_ALWAYS_INLINE square upside_down(square board) {
    return _mm_shuffle_epi32(board, _MM_SHUFFLE(0, 1, 2, 3));
}

static GGI_ALWAYS_INLINE square transposed(square board) {
    board = _mm_unpacklo_epi8(board, bottom_half(board));
    return _mm_unpacklo_epi8(board, bottom_half(board));
}

static GGI_ALWAYS_INLINE square mirrored(square board) {
    board = _mm_shufflelo_epi16(board, _MM_SHUFFLE(2, 3, 0, 1));
    board = _mm_shufflehi_epi16(board, _MM_SHUFFLE(2, 3, 0, 1));
    return _mm_or_si128(_mm_slli_epi16(board, 8), _mm_srli_epi16(board, 8));
}

/* Turns the board so that the direction becomes left. Making all four costs less than a branch. */
static GGI_ALWAYS_INLINE square turned(square board, int32_t direction) {
    square turns[] = {[GG_UP] = transposed(board),
                      [GG_RIGHT] = mirrored(board),
                      [GG_DOWN] = transposed(upside_down(board)),
                      [GG_LEFT] = board};
    return turns[direction];
}

static GGI_ALWAYS_INLINE square turned_back(square board, int32_t direction) {
    square turns[] = {[GG_UP] = transposed(board),
                      [GG_RIGHT] = mirrored(board),
                      [GG_DOWN] = upside_down(transposed(board)),
                      [GG_LEFT] = board};
    return turns[direction];
}

/* Each row's first cell of the mask, and all after it. */
static GGI_ALWAYS_INLINE square from_first(square mask) {
    return _mm_or_si128(mask, _mm_sub_epi32(_mm_setzero_si128(), mask));
}

/* In each row, the tiles after the first of these empty cells move one to the left. Taking 1 from a
 * row of the mask sets the cells before that one. */
static GGI_ALWAYS_INLINE square first_gap_closed(square board, square gaps) {
    square before = _mm_and_si128(board, _mm_add_epi32(gaps, every(-1)));
    return _mm_or_si128(before, one_left(_mm_xor_si128(board, before)));
}

/* Closes the gaps in each row, and moves the cells of `cargo`, which has the same gaps, alike. */
static GGI_ALWAYS_INLINE square packed_left(square board, square cargo) {
    for (int gap = 0; gap < 3; gap++) {
        cargo = first_gap_closed(cargo, is_zero(board));
        board = first_gap_closed(board, is_zero(board));
    }
    return cargo;
}

/* The tiles below the cap. Adding 127 sends an empty cell to the top of the signed range. */
static GGI_ALWAYS_INLINE square can_merge(square board, square cap) {
    return _mm_cmpgt_epi8(_mm_add_epi8(cap, every(127)), _mm_add_epi8(board, every(127)));
}

/* The tiles of a packed board that take in their right neighbour. Of equal pairs that overlap, the
 * first wins, which frees the third. */
static GGI_ALWAYS_INLINE square find_merges(square packed, square cap) {
    square pairs = _mm_and_si128(_mm_cmpeq_epi8(packed, one_left(packed)), can_merge(packed, cap));
    square first_pairs = _mm_andnot_si128(one_right(pairs), pairs);
    return _mm_andnot_si128(one_right(first_pairs), pairs);
}

/* A second gap can only be in the last cell, where it needs no closing. */
static GGI_ALWAYS_INLINE square merged(square packed, square merges) {
    square absorbed = one_right(merges);
    return first_gap_closed(_mm_andnot_si128(absorbed, _mm_sub_epi8(packed, merges)), absorbed);
}

/* What the merges are worth, in base tiles. */
static GGI_ALWAYS_INLINE int64_t bases_made(square packed, square merges) {
    uint8_t ranks[16];
    save(ranks, packed);
    int64_t bases = 0;
    for (uint32_t cells = bits_of(merges); cells; cells &= cells - 1)
        bases += INT64_C(1) << ranks[ggi_lowest_bit(cells)];
    return bases;
}

static GGI_ALWAYS_INLINE uint32_t count(square mask) {
    square sums = _mm_sad_epu8(_mm_and_si128(mask, every(1)), _mm_setzero_si128());
    return (uint32_t)_mm_cvtsi128_si32(_mm_add_epi32(sums, bottom_half(sums)));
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

/* Bit n for each of the four that is not all zero. Packing saturates, so it loses no such cell. */
static GGI_ALWAYS_INLINE uint8_t which_have_any(square first, square second, square third,
                                                square fourth) {
    square all = _mm_packs_epi32(_mm_packs_epi32(first, second), _mm_packs_epi32(third, fourth));
    square none = _mm_cmpeq_epi32(all, _mm_setzero_si128());
    return (uint8_t)(_mm_movemask_ps(_mm_castsi128_ps(none)) ^ 15);
}

static GGI_ALWAYS_INLINE uint8_t movable(square board, square cap) {
    square empty = is_zero(board);
    square mergeable = can_merge(board, cap);
    square across = _mm_and_si128(mergeable, _mm_cmpeq_epi8(board, one_left(board)));
    square along = _mm_and_si128(mergeable, _mm_cmpeq_epi8(board, one_up(board)));
    square up = _mm_or_si128(along, _mm_and_si128(empty, one_up(board)));
    square right = _mm_or_si128(across, _mm_and_si128(one_left(empty), board));
    square down = _mm_or_si128(along, _mm_and_si128(one_up(empty), board));
    square left = _mm_or_si128(across, _mm_and_si128(empty, one_left(board)));
    return which_have_any(up, right, down, left);
}

#endif
