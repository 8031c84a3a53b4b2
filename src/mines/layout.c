#include "layout.h"

#include "fast_ending.h"
#include "fast_neighbors.h"
#include "fast_scatter.h"

/* A mine and its neighbours take about this much of the journal when each cell has a record. */
enum { JOURNAL_BYTES_PER_MINE = 150 };

void ggi_mines_toggle(gg_mines *game, uint32_t cell) {
    uint8_t *layout = ggi_mines_layout(game);
    int change = ggi_mines_is_mine(game, cell) ? -1 : 1;
    ggi_mines_neighbors around;
    ggi_mines_find_neighbors(&game->rules, cell, &around);
    for (uint32_t i = 0; i < around.count; i++)
        layout[around.cells[i]] = (uint8_t)(layout[around.cells[i]] + change);
    layout[cell] ^= GGI_MINES_MINE_BIT;
    ggi_mines_note_for_ending(game, cell);
}

static uint32_t nth_site(const ggi_mines_clearing *clearing, uint32_t n) {
    for (uint32_t i = 0; i < clearing->count; i++)
        n += clearing->cells[i] <= n;
    return n;
}

/* Floyd's sampling: each mine may go to one site more than the one before, and goes to that last
 * site if the one it drew is taken. So a mine costs one draw at any density. */
static uint32_t choose_site(gg_mines *game, const ggi_mines_clearing *clearing, ggi_random *own,
                            int32_t mines_left) {
    uint32_t sites = ggi_mines_cell_count(&game->rules) - clearing->count;
    uint32_t bound = sites - (uint32_t)mines_left + 1;
    uint32_t drawn = own ? ggi_random_below(own, bound) : ggi_draw(&game->core, bound);
    uint32_t cell = nth_site(clearing, drawn);
    return ggi_mines_is_mine(game, cell) ? nth_site(clearing, bound - 1) : cell;
}

void ggi_mines_scatter(gg_mines *game, const ggi_mines_clearing *clearing, ggi_random *own) {
    if (ggi_mines_can_scatter_fast(game, own)) {
        ggi_mines_scatter_fast(game, clearing, own ? own : &game->core.random);
        return;
    }
    for (int32_t left = game->rules.mines; left > 0; left--)
        ggi_mines_toggle(game, choose_site(game, clearing, own, left));
}

static bool touch_around(gg_mines *game, uint32_t cell) {
    ggi_mines_neighbors around;
    ggi_mines_find_neighbors(&game->rules, cell, &around);
    for (uint32_t i = 0; i < around.count; i++)
        if (!ggi_touch(&game->core, &ggi_mines_layout(game)[around.cells[i]], 1))
            return false;
    return ggi_touch(&game->core, &ggi_mines_layout(game)[cell], 1);
}

/* It journals the whole layout or each mine, whichever is smaller. */
void ggi_mines_scatter_journaled(gg_mines *game, const ggi_mines_clearing *clearing) {
    size_t cells = ggi_cell_count(&game->core);
    if ((size_t)game->rules.mines * JOURNAL_BYTES_PER_MINE >= cells) {
        if (ggi_touch(&game->core, ggi_mines_layout(game), cells))
            ggi_mines_scatter(game, clearing, NULL);
        return;
    }
    for (int32_t left = game->rules.mines; left > 0; left--) {
        uint32_t cell = choose_site(game, clearing, NULL, left);
        if (touch_around(game, cell))
            ggi_mines_toggle(game, cell);
    }
}
