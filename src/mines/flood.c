#include "flood.h"

#include "fast_neighbors.h"
#include "view.h"

/* The cells that an action has opened, in order. */
typedef struct opened_cells {
    uint32_t *cells;
    uint32_t count;
    uint32_t beat;
} opened_cells;

static void open_safe_cell(gg_mines *game, opened_cells *opened, uint32_t cell) {
    if (ggi_mines_set_kind(game, cell, GG_MINES_OPEN, opened->beat))
        opened->cells[opened->count++] = cell;
}

static void open_around(gg_mines *game, opened_cells *opened, uint32_t zero) {
    const uint8_t *kinds = ggi_mines_kinds(game);
    ggi_mines_neighbors around;
    ggi_mines_find_neighbors(&game->rules, zero, &around);
    for (uint32_t i = 0; i < around.count; i++)
        if (ggi_mines_can_open(kinds[around.cells[i]]))
            open_safe_cell(game, opened, around.cells[i]);
}

/* Spreads from every 0, one ring a beat, and ends on the first beat that opens nothing. */
static void flood(gg_mines *game, opened_cells *opened) {
    const uint8_t *layout = ggi_mines_layout(game);
    uint32_t next = 0;
    do {
        ggi_mines_end_beat(game);
        opened->beat++;
        for (uint32_t ring_end = opened->count; next < ring_end; next++)
            if (layout[opened->cells[next]] == 0)
                open_around(game, opened, opened->cells[next]);
    } while (next < opened->count);
}

static void set_off_mine(gg_mines *game, uint32_t mine) {
    ggi_mines_position *position = &game->position;
    if (ggi_mines_lives_left(game) == 0) {
        ggi_mines_set_kind(game, mine, GG_MINES_EXPLODED, 0);
        position->state = GG_STATE_LOST;
        return;
    }
    ggi_mines_set_kind(game, mine, GG_MINES_SURVIVED, 0);
    position->survived++;
    position->flags++;
    ggi_mines_show_lives(game, 0);
}

uint32_t ggi_mines_open_and_flood(gg_mines *game, const uint32_t *cells, uint32_t count) {
    ggi_mines_position *position = &game->position;
    opened_cells opened = {.cells = ggi_mines_queue(game)};
    bool has_gone_off = false;
    for (uint32_t i = 0; i < count; i++) {
        if (!ggi_mines_is_mine(game, cells[i])) {
            open_safe_cell(game, &opened, cells[i]);
        } else if (!has_gone_off) {
            set_off_mine(game, cells[i]);
            has_gone_off = true;
        }
    }
    flood(game, &opened);
    position->safe_left -= (int32_t)opened.count;
    if (position->safe_left == 0)
        position->state = GG_STATE_WON;
    return opened.beat;
}
