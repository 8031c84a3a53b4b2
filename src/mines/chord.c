#include "chord.h"

#include "fast_neighbors.h"

/* Lists the neighbours that are neither open nor flagged, and returns how many of them must be
 * mines if the flags are right. */
static int find_unflagged(const gg_mines *game, uint32_t cell, ggi_mines_neighbors *unflagged) {
    const uint8_t *kinds = ggi_mines_kinds(game);
    ggi_mines_neighbors around;
    int missing = ggi_mines_layout(game)[cell];
    ggi_mines_find_neighbors(&game->rules, cell, &around);
    for (uint32_t i = 0; i < around.count; i++) {
        missing -= ggi_mines_counts_as_flag(kinds[around.cells[i]]);
        if (ggi_mines_can_open(kinds[around.cells[i]]))
            unflagged->cells[unflagged->count++] = around.cells[i];
    }
    return missing;
}

ggi_mines_neighbors ggi_mines_find_chorded(const gg_mines *game, uint32_t cell) {
    ggi_mines_neighbors unflagged = {0};
    int missing = find_unflagged(game, cell, &unflagged);
    if (ggi_mines_kinds(game)[cell] != GG_MINES_OPEN || missing != 0)
        unflagged.count = 0;
    return unflagged;
}

ggi_mines_neighbors ggi_mines_find_flag_chorded(const gg_mines *game, uint32_t cell) {
    ggi_mines_neighbors unflagged = {0};
    int missing = find_unflagged(game, cell, &unflagged);
    if (ggi_mines_kinds(game)[cell] != GG_MINES_OPEN || missing != (int)unflagged.count)
        unflagged.count = 0;
    return unflagged;
}
