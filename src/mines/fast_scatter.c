#include "fast_scatter.h"

#include "fast_ending.h"

#include <string.h>

/* Sets a byte to 1 for each site that is drawn. The generator is copied so that it can stay in
 * registers, which a store through a byte pointer would otherwise forbid. */
static void draw_sites(uint8_t *is_mine, uint32_t sites, uint32_t mines, ggi_random *random) {
    ggi_random copy = *random;
    for (uint32_t last = sites - mines; last < sites; last++) {
        uint32_t site = ggi_random_below(&copy, last + 1);
        is_mine[last] = is_mine[site];
        is_mine[site] = 1;
    }
    *random = copy;
}

/* Turns a byte for each site into a byte for each cell. */
static void insert_clearing(uint8_t *is_mine, uint32_t cells, const ggi_mines_clearing *clearing) {
    uint32_t end = cells;
    for (uint32_t gaps = clearing->count; gaps > 0; gaps--) {
        uint32_t start = clearing->cells[gaps - 1] + 1;
        if (start < end)
            memmove(is_mine + start, is_mine + start - gaps, end - start);
        end = start - 1;
    }
    for (uint32_t i = 0; i < clearing->count; i++)
        is_mine[clearing->cells[i]] = 0;
}

/* Copies the board into a frame one cell wide. On a torus that holds the opposite edges. */
static void frame_board(uint8_t *framed, const uint8_t *is_mine, const gg_mines_rules *rules) {
    size_t width = (size_t)rules->width;
    size_t height = (size_t)rules->height;
    size_t stride = width + 2;
    bool wraps = rules->topology == GG_MINES_TORUS;
    for (size_t y = 1; y <= height; y++, is_mine += width) {
        uint8_t *row = framed + y * stride;
        row[0] = wraps ? is_mine[width - 1] : 0;
        memcpy(row + 1, is_mine, width);
        row[width + 1] = wraps ? is_mine[0] : 0;
    }
    uint8_t *bottom = framed + (height + 1) * stride;
    if (wraps) {
        memcpy(framed, bottom - stride, stride);
        memcpy(bottom, framed + stride, stride);
    } else {
        memset(framed, 0, stride);
        memset(bottom, 0, stride);
    }
}

static uint64_t eight_cells(const uint8_t *first) {
    uint64_t word;
    memcpy(&word, first, sizeof word);
    return word;
}

static uint64_t above_and_below(const uint8_t *first, size_t stride) {
    return eight_cells(first - stride) + eight_cells(first + stride);
}

/* No byte of a sum passes 255, so each cell keeps to its own byte in either byte order. The last
 * word of a row overlaps the one before it. */
static void count_row(uint8_t *layout, const uint8_t *row, size_t width, bool sees_left,
                      bool sees_right) {
    size_t stride = width + 2;
    size_t last = width - sizeof(uint64_t);
    for (size_t next = 0; next < width; next += sizeof(uint64_t)) {
        size_t x = next < last ? next : last;
        const uint8_t *first = row + x;
        uint64_t sum = eight_cells(first) * GGI_MINES_MINE_BIT + eight_cells(first - 1) +
                       eight_cells(first + 1) + above_and_below(first, stride);
        sum += sees_left ? above_and_below(first - 1, stride) : 0;
        sum += sees_right ? above_and_below(first + 1, stride) : 0;
        memcpy(layout + x, &sum, sizeof sum);
    }
}

void ggi_mines_scatter_fast(gg_mines *game, const ggi_mines_clearing *clearing,
                            ggi_random *random) {
    const gg_mines_rules rules = game->rules;
    uint32_t cells = ggi_mines_cell_count(&rules);
    size_t width = (size_t)rules.width;
    bool is_hex = rules.topology == GG_MINES_HEX;
    uint8_t *layout = ggi_mines_layout(game);
    uint8_t *framed = (uint8_t *)ggi_mines_queue(game);
    draw_sites(layout, cells - clearing->count, (uint32_t)rules.mines, random);
    insert_clearing(layout, cells, clearing);
    frame_board(framed, layout, &rules);
    for (size_t y = 0; y < (size_t)rules.height; y++)
        count_row(layout + y * width, framed + (y + 1) * (width + 2) + 1, width,
                  !is_hex || y % 2 == 0, !is_hex || y % 2 == 1);
    memset(ggi_mines_ending_index(game), 1, ggi_mines_ending_index_size(cells));
}
