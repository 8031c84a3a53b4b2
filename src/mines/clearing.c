#include "clearing.h"

#include "fast_neighbors.h"

ggi_mines_clearing ggi_mines_clearing_around(const gg_mines_rules *rules, uint32_t clicked) {
    ggi_mines_neighbors around = {0};
    if (rules->first_click >= GG_MINES_FIRST_OPENING)
        ggi_mines_find_neighbors(rules, clicked, &around);
    ggi_mines_clearing clearing = {.count = around.count + 1};
    uint32_t before = 0;
    for (uint32_t i = 0; i < around.count; i++) {
        before += around.cells[i] < clicked;
        clearing.cells[i + (around.cells[i] > clicked)] = around.cells[i];
    }
    clearing.cells[before] = clicked;
    return clearing;
}
