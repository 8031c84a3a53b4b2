#include "no_guess.h"

#include "no_guess_logic.h"

#include <string.h>

enum {
    MINE = GGI_MINES_NOTE_MINE,
    KNOWN = GGI_MINES_NOTE_KNOWN,
    STUCK = GGI_MINES_NOTE_STUCK,
    PROBES_FOR_UNTOUCHED = 24,
    REPAIR_WORK = 32,
    WORK_LIMIT = 1 << 25
};

typedef struct search {
    ggi_mines_logic logic;
    const ggi_mines_clearing *clearing;
    ggi_random random;
    uint32_t cursor;
    int64_t work_left;
} search;

static uint32_t draw(search *board, uint32_t bound) {
    return ggi_random_below(&board->random, bound);
}

static bool is_in_clearing(const search *board, uint32_t cell) {
    for (uint32_t i = 0; i < board->clearing->count; i++)
        if (board->clearing->cells[i] == cell)
            return true;
    return false;
}

static uint32_t select_neighbors(const search *board, uint32_t cell, int mask, int wanted,
                                 uint32_t *found) {
    const ggi_mines_logic *logic = &board->logic;
    const uint32_t *steps = ggi_mines_logic_steps(logic, cell);
    uint32_t count = 0;
    for (int i = 0; i < GGI_MINES_MAX_NEIGHBORS; i++) {
        found[count] = ggi_mines_logic_neighbor(cell, steps[i], logic->cell_count);
        count += (logic->notes[found[count]] & mask) == wanted;
    }
    return count;
}

static bool has_neighbor(const search *board, uint32_t cell, int mask, int wanted) {
    uint32_t found[GGI_MINES_MAX_NEIGHBORS];
    return select_neighbors(board, cell, mask, wanted, found) > 0;
}

static int32_t draw_near(search *board, int32_t centre, int32_t reach, int32_t length) {
    int32_t low = centre > reach ? centre - reach : 0;
    int32_t high = centre + reach < length ? centre + reach : length - 1;
    return low + (int32_t)draw(board, (uint32_t)(high - low + 1));
}

static void swap_nearby(search *board, uint32_t cell) {
    const gg_mines_rules *rules = &board->logic.game->rules;
    const uint16_t *notes = board->logic.notes;
    for (int32_t probe = 0; board->work_left-- > 0; probe++) {
        int32_t reach = 2 + probe % PROBES_FOR_UNTOUCHED / 4 + probe / PROBES_FOR_UNTOUCHED;
        int32_t x = draw_near(board, (int32_t)cell % rules->width, reach, rules->width);
        int32_t y = draw_near(board, (int32_t)cell / rules->width, reach, rules->height);
        uint32_t other = (uint32_t)(y * rules->width + x);
        if (!((notes[cell] ^ notes[other]) & MINE) || is_in_clearing(board, other))
            continue;
        if (probe >= PROBES_FOR_UNTOUCHED ||
            (!(notes[other] & KNOWN) && !has_neighbor(board, other, STUCK, STUCK))) {
            ggi_mines_logic_swap(&board->logic, cell, other);
            return;
        }
    }
}

static void repair(search *board) {
    const uint16_t *notes = board->logic.notes;
    uint32_t cells = board->logic.cell_count;
    uint32_t found[GGI_MINES_MAX_NEIGHBORS];
    board->work_left -= REPAIR_WORK;
    for (uint32_t i = 0; i < cells; i++) {
        if (notes[board->cursor] & STUCK) {
            int note = notes[board->cursor];
            int side = (note >> 4 & 15) <= (note & 15) ? MINE : 0;
            uint32_t count = select_neighbors(board, board->cursor, KNOWN | MINE, side, found);
            board->work_left -= i / 16;
            swap_nearby(board, found[draw(board, count)]);
            return;
        }
        board->cursor = board->cursor + 1 < cells ? board->cursor + 1 : 0;
    }
    board->work_left -= cells / 4;
    while ((notes[board->cursor] & (KNOWN | MINE)) != (KNOWN | MINE) ||
           !has_neighbor(board, board->cursor, KNOWN, 0))
        board->cursor = board->cursor + 1 < cells ? board->cursor + 1 : 0;
    swap_nearby(board, board->cursor);
}

static bool find_layout(search *board) {
    ggi_mines_logic *logic = &board->logic;
    ggi_mines_scatter(logic->game, board->clearing, &board->random);
    while (board->work_left > 0) {
        board->work_left -= logic->cell_count;
        ggi_mines_logic_start(logic, board->clearing);
        if (ggi_mines_logic_solve(logic))
            return true;
        board->cursor = draw(board, logic->cell_count);
        do
            repair(board);
        while (board->work_left > 0 && !ggi_mines_logic_solve(logic));
    }
    return false;
}

static uint64_t draw_seed(ggi_game *core) {
    uint64_t seed = 0;
    for (int i = 0; i < 4; i++)
        seed = seed << 16 | ggi_draw(core, 1 << 16);
    return seed;
}

gg_status ggi_mines_lay_no_guess(gg_mines *game, const ggi_mines_clearing *clearing) {
    ggi_game *core = &game->core;
    search board = {.clearing = clearing, .work_left = WORK_LIMIT};
    if (!ggi_mines_logic_prepare(&board.logic, game) ||
        !ggi_touch(core, ggi_mines_layout(game), ggi_cell_count(core)))
        return GG_ERR_MEMORY;
    ggi_random before = core->random;
    board.random = ggi_random_from(draw_seed(core));
    if (find_layout(&board))
        return GG_OK;
    memset(ggi_mines_layout(game), 0, ggi_cell_count(core));
    core->random = before;
    return GG_ERR_LIMIT;
}
