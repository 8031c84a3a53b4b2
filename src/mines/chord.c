#include "chord.h"

#include "fast_neighbors.h"

ggi_mines_neighbors ggi_mines_find_chorded(const gg_mines *game, uint32_t cell) {
    const uint8_t *kinds = ggi_mines_kinds(game);
    ggi_mines_neighbors around;
    ggi_mines_neighbors chorded = {0};
    int flags = 0;
    ggi_mines_find_neighbors(&game->rules, cell, &around);
    for (uint32_t i = 0; i < around.count; i++) {
        flags += kinds[around.cells[i]] == GG_MINES_FLAG;
        if (ggi_mines_can_open(kinds[around.cells[i]]))
            chorded.cells[chorded.count++] = around.cells[i];
    }
    if (kinds[cell] != GG_MINES_OPEN || flags != ggi_mines_layout(game)[cell])
        chorded.count = 0;
    return chorded;
}
