/* The scans of scan.c, sixteen spots at a time. A truth is a byte of all ones. */
#include "../core/compiler.h"
#include "scan.h"

#if defined(__GNUC__) && (defined(__SSE2__) || defined(__AARCH64EL__))

#include <string.h>
#if defined(__SSE2__)
#include <emmintrin.h>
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
#else
    /* The product gathers one bit of each byte in the top byte. */
    const uint64_t weights = 0x8040201008040201u;
    const uint64_t gather = 0x0101010101010101u;
    uint64_t halves[2];
    memcpy(halves, &truths, sizeof halves);
    return (halves[0] & weights) * gather >> 56 | (halves[1] & weights) * gather >> 56 << 8;
#endif
}

static GGI_ALWAYS_INLINE block pair_beyond(const uint8_t *spot, int step, block color) {
    return (load(spot + step) == color) & (load(spot + 2 * step) == color);
}

static GGI_ALWAYS_INLINE block starts_line(const ggi_match3_grid *grid, int spot, int step) {
    block color = load(grid->color + spot);
    return ~(color == 0) & pair_beyond(grid->color + spot, step, color);
}

static GGI_ALWAYS_INLINE block lands_in_line(const uint8_t *from, int step, int sideways) {
    block color = load(from);
    const uint8_t *landing = from + step;
    block before = load(landing - sideways) == color;
    block after = load(landing + sideways) == color;
    block across_its_path = (before & (after | (load(landing - 2 * sideways) == color))) |
                            (after & (load(landing + 2 * sideways) == color));
    return ~(color == 0) & (across_its_path | pair_beyond(landing, step, color));
}

static GGI_ALWAYS_INLINE block is_loose(const ggi_match3_grid *grid, int spot) {
    return ~(load(grid->kind + spot) == 0) & (load(grid->lock + spot) == 0);
}

/* For two tiles, where neither is an ingredient, this comes to ggi_match3_is_combo. */
static GGI_ALWAYS_INLINE block is_combo(block first, block second) {
    block both_special = (first > GG_MATCH3_PLAIN) & (second > GG_MATCH3_PLAIN);
    block bomb = (first == GG_MATCH3_COLOR_BOMB) | (second == GG_MATCH3_COLOR_BOMB);
    block ingredient = (first == GG_MATCH3_INGREDIENT) | (second == GG_MATCH3_INGREDIENT);
    return ~ingredient & (both_special | bomb);
}

static GGI_ALWAYS_INLINE block can_swap(const ggi_match3_grid *grid, int spot, int step) {
    int next = spot + step;
    int sideways = grid->stride + 1 - step;
    return is_loose(grid, spot) & is_loose(grid, next) &
           (lands_in_line(grid->color + spot, step, sideways) |
            lands_in_line(grid->color + next, -step, sideways) |
            is_combo(load(grid->kind + spot), load(grid->kind + next)));
}

static GGI_ALWAYS_INLINE unsigned scan_word(const ggi_match3_grid *grid, int first, uint64_t *found,
                                            bool for_swaps) {
    uint64_t across = 0;
    uint64_t down = 0;
    for (int offset = 0; offset < 64 && first + offset < grid->spots; offset += 16) {
        int spot = first + offset;
        int stride = grid->stride;
        across |= to_bits(for_swaps ? can_swap(grid, spot, 1) : starts_line(grid, spot, 1))
                  << offset;
        down |= to_bits(for_swaps ? can_swap(grid, spot, stride) : starts_line(grid, spot, stride))
                << offset;
    }
    found[GGI_MATCH3_ACROSS] = across;
    found[GGI_MATCH3_DOWN] = down;
    return (unsigned)(across != 0) << GGI_MATCH3_ACROSS | (unsigned)(down != 0) << GGI_MATCH3_DOWN;
}

unsigned ggi_match3_scan_lines(const ggi_match3_grid *grid, ggi_match3_findings *findings) {
    unsigned axes = 0;
    for (int first = 0; first < grid->spots; first += 64, findings++)
        axes |= scan_word(grid, first, findings->lines, false);
    return axes;
}

unsigned ggi_match3_scan_swaps(const ggi_match3_grid *grid, ggi_match3_findings *findings) {
    unsigned axes = 0;
    for (int first = 0; first < grid->spots; first += 64, findings++)
        axes |= scan_word(grid, first, findings->swaps, true);
    return axes;
}

#else

unsigned ggi_match3_scan_lines(const ggi_match3_grid *grid, ggi_match3_findings *findings) {
    return ggi_match3_scan_lines_plainly(grid, findings);
}

unsigned ggi_match3_scan_swaps(const ggi_match3_grid *grid, ggi_match3_findings *findings) {
    return ggi_match3_scan_swaps_plainly(grid, findings);
}

#endif
