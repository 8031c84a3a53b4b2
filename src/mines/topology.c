#include "topology.h"

#include <stdbool.h>

/* A column or row and those beside it, in rising order and each listed once. */
typedef struct band {
    int32_t count;
    int32_t lines[3];
} band;

static band band_around(int32_t line, int32_t length, bool wraps) {
    band near = {0};
    if (wraps && length > 2 && line == length - 1)
        near.lines[near.count++] = 0;
    if (line > 0)
        near.lines[near.count++] = line - 1;
    near.lines[near.count++] = line;
    if (line < length - 1)
        near.lines[near.count++] = line + 1;
    if (wraps && length > 2 && line == 0)
        near.lines[near.count++] = length - 1;
    return near;
}

/* A hexagon touches two of the three cells above it and below it: those on the side to which its
 * row is shifted. */
void ggi_mines_list_neighbors(const gg_mines_rules *rules, int32_t x, int32_t y,
                              ggi_mines_neighbors *around) {
    band columns = band_around(x, rules->width, rules->topology == GG_MINES_TORUS);
    band rows = band_around(y, rules->height, rules->topology == GG_MINES_TORUS);
    int32_t out_of_reach = rules->topology != GG_MINES_HEX ? -1 : y % 2 ? x - 1 : x + 1;
    uint32_t count = 0;
    for (int32_t i = 0; i < rows.count; i++) {
        int32_t skipped = rows.lines[i] == y ? x : out_of_reach;
        for (int32_t j = 0; j < columns.count; j++)
            if (columns.lines[j] != skipped)
                around->cells[count++] =
                    (uint32_t)(rows.lines[i] * rules->width + columns.lines[j]);
    }
    around->count = count;
}

/* One of the four cells in the top left corner always has as many neighbours as any cell has. */
uint32_t ggi_mines_most_neighbors(const gg_mines_rules *rules) {
    uint32_t most = 0;
    for (int32_t y = 0; y < 2 && y < rules->height; y++) {
        for (int32_t x = 0; x < 2 && x < rules->width; x++) {
            ggi_mines_neighbors around;
            ggi_mines_list_neighbors(rules, x, y, &around);
            most = around.count > most ? around.count : most;
        }
    }
    return most;
}
