/* In a vector here, a truth is a byte of all ones. */
#include "fast_scan.h"

#if GGI_MATCH3_HAS_FAST_SCAN

#include "pieces.h"

#include <string.h>
#if defined(__SSE2__)
#include <emmintrin.h>
#elif defined(__wasm_simd128__)
#include <wasm_simd128.h>
#endif

typedef signed char block __attribute__((vector_size(16)));

static GGI_ALWAYS_INLINE block load(const uint8_t *bytes) {
    block loaded;
    memcpy(&loaded, bytes, sizeof loaded);
    return loaded;
}

static GGI_ALWAYS_INLINE uint64_t to_bits(block truths) {
#if defined(__SSE2__)
    return (uint32_t)_mm_movemask_epi8((__m128i)truths);
#elif defined(__wasm_simd128__)
    return (uint32_t)wasm_i8x16_bitmask((v128_t)truths);
#else
    /* The product gathers one bit of each byte in the top byte. */
    const uint64_t weights = 0x8040201008040201u;
    const uint64_t gather = 0x0101010101010101u;
    uint64_t halves[2];
    memcpy(halves, &truths, sizeof halves);
    return (halves[0] & weights) * gather >> 56 | (halves[1] & weights) * gather >> 56 << 8;
#endif
}

static GGI_ALWAYS_INLINE uint64_t line_starts(const uint8_t *spot, int step) {
    block color = load(spot);
    return to_bits((color > 0) & (load(spot + step) == color) & (load(spot + 2 * step) == color));
}

unsigned ggi_match3_scan_lines_fast(gg_match3 *game, int changed_end) {
    ggi_match3_grid grid = ggi_match3_board(game);
    ggi_match3_masks *masks = ggi_match3_masks_of(game);
    unsigned axes = 0;
    for (int first = 0; first < changed_end; first += 64, masks++) {
        uint64_t across = 0;
        uint64_t down = 0;
        for (int offset = 0; offset < 64 && first + offset < grid.spots; offset += 16) {
            across |= line_starts(grid.color + first + offset, 1) << offset;
            down |= line_starts(grid.color + first + offset, grid.stride) << offset;
        }
        masks->lines[GGI_MATCH3_ACROSS] = across;
        masks->lines[GGI_MATCH3_DOWN] = down;
        axes |= (unsigned)(across != 0) << GGI_MATCH3_ACROSS;
        axes |= (unsigned)(down != 0) << GGI_MATCH3_DOWN;
    }
    return axes;
}

unsigned ggi_match3_scan_squares_fast(gg_match3 *game, int changed_end) {
    ggi_match3_grid grid = ggi_match3_board(game);
    ggi_match3_masks *masks = ggi_match3_masks_of(game);
    uint64_t any = 0;
    for (int first = 0; first < changed_end; first += 64, masks++) {
        masks->squares = 0;
        for (int offset = 0; offset < 64 && first + offset < grid.spots; offset += 16) {
            const uint8_t *spot = grid.color + first + offset;
            block color = load(spot);
            masks->squares |= to_bits((color > 0) & (load(spot + 1) == color) &
                                      (load(spot + grid.stride) == color) &
                                      (load(spot + grid.stride + 1) == color))
                              << offset;
        }
        any |= masks->squares;
    }
    return any ? GGI_MATCH3_SQUARE_BIT : 0;
}

/* A bit for each of 64 spots. */
typedef struct traits {
    uint64_t swappable, colored, special;
    uint64_t fires; /* when it is swapped with any tile */
    /* The colour of the neighbour on that side would match here. It may be no colour. */
    uint64_t takes_from[4];
} traits;

/* A neighbour as the spot sees it. */
typedef struct spot_side {
    block color;
    block is_pair;   /* the cell behind it has its colour too */
    block in_corner; /* so have two more cells that would make a square with it and the spot */
} spot_side;

static GGI_ALWAYS_INLINE block corner_beside(const uint8_t *spot, int step, int sideways) {
    block color = load(spot + step);
    return (color == load(spot + sideways)) & (color == load(spot + step + sideways));
}

static GGI_ALWAYS_INLINE spot_side side_of(const uint8_t *spot, int step, int sideways,
                                           bool has_squares) {
    block color = load(spot + step);
    spot_side side = {color, color == load(spot + 2 * step), {0}};
    if (has_squares)
        side.in_corner = corner_beside(spot, step, sideways) | corner_beside(spot, step, -sideways);
    return side;
}

/* Seen from the landing cell, the four moves share their comparisons. */
static GGI_ALWAYS_INLINE uint64_t matches_here(spot_side mover, spot_side ahead, spot_side flank,
                                               spot_side other) {
    block like_flank = mover.color == flank.color;
    block like_other = mover.color == other.color;
    return to_bits(((mover.color == ahead.color) & (ahead.is_pair | ahead.in_corner)) |
                   (like_flank & (like_other | flank.is_pair)) | (like_other & other.is_pair));
}

static GGI_ALWAYS_INLINE void add_block(const ggi_match3_grid *grid, int spot, traits *word) {
    const uint8_t *color = grid->color + spot;
    spot_side up = side_of(color, -grid->stride, 1, grid->has_squares);
    spot_side right = side_of(color, 1, grid->stride, grid->has_squares);
    spot_side down = side_of(color, grid->stride, 1, grid->has_squares);
    spot_side left = side_of(color, -1, grid->stride, grid->has_squares);
    uint64_t *takes_from = word->takes_from;
    takes_from[GG_UP] = takes_from[GG_UP] << 16 | matches_here(up, down, left, right);
    takes_from[GG_RIGHT] = takes_from[GG_RIGHT] << 16 | matches_here(right, left, up, down);
    takes_from[GG_DOWN] = takes_from[GG_DOWN] << 16 | matches_here(down, up, left, right);
    takes_from[GG_LEFT] = takes_from[GG_LEFT] << 16 | matches_here(left, right, up, down);
    block kind = load(grid->kind + spot);
    word->swappable = word->swappable << 16 | to_bits((kind > 0) & (load(grid->lock + spot) == 0));
    word->colored = word->colored << 16 | to_bits(load(color) > 0);
    word->special =
        word->special << 16 | to_bits((kind > GG_MATCH3_PLAIN) & (kind != GG_MATCH3_INGREDIENT));
}

static GGI_ALWAYS_INLINE traits traits_of(const ggi_match3_grid *grid, int first) {
    traits word = {0};
    int end = first + 64 < grid->spots ? first + 64 : grid->spots;
    for (int spot = (end - 1) & ~15; spot >= first; spot -= 16)
        add_block(grid, spot, &word);
    return word;
}

/* Brings in what the planes do not show: taps, and the pieces that are heavy or fire. */
static void add_unusual_traits(const gg_match3 *game, int first, traits *word) {
    const ggi_match3_summary *summary = &game->level.summary;
    const ggi_match3_names *names = ggi_match3_board(game).names + first;
    word->fires = ggi_match3_has_taps(&game->rules) ? word->special & word->swappable : 0;
    /* A deal scans before the pieces are counted, so this cannot ask which are present. */
    if (!(summary->heavy | summary->fired_by_swap))
        return;
    for (uint64_t left = word->swappable; left; left &= left - 1) {
        int bit = ggi_lowest_bit(left);
        word->swappable ^= (uint64_t)ggi_match3_is_among(summary->heavy, names[bit].piece) << bit;
        word->fires |= (uint64_t)ggi_match3_is_among(summary->fired_by_swap, names[bit].piece)
                       << bit;
    }
}

/* The bits of the spots one step on, which run into the next word. */
static GGI_ALWAYS_INLINE uint64_t onward(uint64_t bits, uint64_t next_bits, int step) {
    return bits >> step | next_bits << (64 - step);
}

/* A special with no colour is a bomb, or else fires anyway. */
static GGI_ALWAYS_INLINE uint64_t swaps_towards(const traits *word, const traits *next,
                                                int direction, int step) {
    int back = direction ^ 2;
    uint64_t colored = onward(word->colored, next->colored, step);
    uint64_t special = onward(word->special, next->special, step);
    uint64_t goes = onward(word->takes_from[back], next->takes_from[back], step);
    uint64_t either_fires = word->fires | onward(word->fires, next->fires, step);
    uint64_t comes = word->takes_from[direction];
    return word->swappable & onward(word->swappable, next->swappable, step) &
           ((word->colored & (goes | (special & ~colored))) |
            (colored & (comes | (word->special & ~word->colored))) | (word->special & special) |
            either_fires);
}

/* A swap hangs on cells up to two rows above it, and on the traits of the row below. */
static GGI_ALWAYS_INLINE bool scan_stale_words(gg_match3 *game, int changed_end, bool is_plain) {
    ggi_match3_grid grid = ggi_match3_board(game);
    grid.has_squares &= !is_plain;
    ggi_match3_masks *masks = ggi_match3_masks_of(game);
    int words = (grid.spots + 63) / 64;
    int stale_words = (changed_end + 2 * grid.stride + 63) / 64;
    traits next = {0};
    for (int i = stale_words < words ? stale_words : words - 1; i >= 0; i--) {
        uint64_t *swaps = masks[i].swaps;
        traits word = traits_of(&grid, 64 * i);
        if (!is_plain) {
            add_unusual_traits(game, 64 * i, &word);
            masks[i].taps = word.fires & word.special;
        }
        if (i < stale_words) {
            swaps[GGI_MATCH3_ACROSS] = swaps_towards(&word, &next, GG_RIGHT, 1);
            swaps[GGI_MATCH3_DOWN] = swaps_towards(&word, &next, GG_DOWN, grid.stride);
        }
        next = word;
    }
    for (int i = 0; i < words; i++)
        if (masks[i].swaps[GGI_MATCH3_ACROSS] | masks[i].swaps[GGI_MATCH3_DOWN] | masks[i].taps)
            return true;
    return false;
}

static GGI_NEVER_INLINE bool scan_unusual_swaps(gg_match3 *game, int changed_end) {
    return scan_stale_words(game, changed_end, false);
}

bool ggi_match3_scan_swaps_fast(gg_match3 *game, int changed_end) {
    return game->level.summary.has_plain_swaps ? scan_stale_words(game, changed_end, true)
                                               : scan_unusual_swaps(game, changed_end);
}

#endif
