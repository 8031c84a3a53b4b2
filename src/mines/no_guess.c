/* A uniform layout is played by logic. Wherever that is stuck one mine moves, and play goes on.
 * A move may undermine an earlier proof, so rounds follow until one needs no move at all. */
#include "no_guess.h"

#include "no_guess_logic.h"

#include <string.h>

/* Near moves distort a layout least. Far ones gather the mines in the part not yet reached, which
 * is the only way to solve the densest boards. After both the layout is drawn anew. */
enum { NEAR_ROUNDS = 16, ROUNDS = 32 };

/* The first probes for a new site are strict: they take only an untouched, uncrowded cell. */
enum { STRICT_PROBES = 24, PROBES_PER_REACH = 4 };

/* A unit of the budget is about the work that the logic spends on one cell. */
enum {
    BASE_BUDGET = 1 << 20,
    BUDGET_PER_CELL = 1 << 12,
    MAX_BUDGET = 1 << 25,
    WORK_PER_UNIT = 4, /* as ggi_game.work counts it */
    MOVE_COST = 32,
    SCANNED_PER_UNIT = 32
};

enum { NO_SUCH_CELL = GGI_MINES_MAX_CELLS };

typedef struct layout_search {
    ggi_mines_logic logic;
    const ggi_mines_clearing *clearing;
    ggi_random random;
    uint32_t cursor; /* goes round the board, so that no spot gets all the moves */
    int32_t budget;
} layout_search;

typedef bool cell_test(const ggi_mines_logic *logic, uint32_t cell);

static uint32_t draw(layout_search *self, uint32_t bound) {
    return ggi_random_below(&self->random, bound);
}

static bool is_stuck(const ggi_mines_logic *logic, uint32_t cell) {
    return logic->notes[cell] & GGI_MINES_STUCK;
}

/* When no number is stuck, such a cell is a known mine that walls the logic off from the rest. */
static bool borders_unknown(const ggi_mines_logic *logic, uint32_t cell) {
    return logic->notes[cell] & GGI_MINES_KNOWN &&
           logic->notes[cell] & (GGI_MINES_SAFE_LEFT | GGI_MINES_MINES_LEFT);
}

/* A safe cell that no open number sees, so a mine there undermines nothing. */
static bool is_untouched(const ggi_mines_logic *logic, uint32_t cell) {
    uint32_t room[GGI_MINES_MAX_NEIGHBORS];
    ggi_mines_list numbers = {room, 0};
    if (logic->notes[cell] & (GGI_MINES_KNOWN | GGI_MINES_HOLDS_MINE))
        return false;
    ggi_mines_add_neighbors(logic, cell, GGI_MINES_STUCK, GGI_MINES_STUCK, &numbers);
    return numbers.count == 0;
}

/* The first such cell from `start` on, going round the board once; or NO_SUCH_CELL. */
static inline uint32_t scan(layout_search *self, uint32_t start, cell_test *test) {
    uint32_t cells = self->logic.cell_count;
    uint32_t cell = start;
    while (cell < cells && !test(&self->logic, cell))
        cell++;
    if (cell == cells)
        while (cell < cells + start && !test(&self->logic, cell - cells))
            cell++;
    self->budget -= (int32_t)((cell - start) / SCANNED_PER_UNIT);
    return cell == cells + start ? NO_SUCH_CELL : cell % cells;
}

static uint32_t choose_mine(layout_search *self) {
    uint32_t room[GGI_MINES_MAX_NEIGHBORS];
    ggi_mines_list mines = {room, 0};
    uint32_t number = scan(self, self->cursor, is_stuck);
    uint32_t obstacle = number != NO_SUCH_CELL ? number : scan(self, self->cursor, borders_unknown);
    self->cursor = (obstacle + 1) % self->logic.cell_count;
    if (number == NO_SUCH_CELL)
        return obstacle;
    ggi_mines_add_neighbors(&self->logic, number, GGI_MINES_KNOWN | GGI_MINES_HOLDS_MINE,
                            GGI_MINES_HOLDS_MINE, &mines);
    return mines.cells[draw(self, mines.count)];
}

static bool is_vacant_site(const layout_search *self, uint32_t cell) {
    for (uint32_t i = 0; i < self->clearing->count; i++)
        if (self->clearing->cells[i] == cell)
            return false;
    return !ggi_mines_is_mine(self->logic.game, cell);
}

static int32_t draw_near(layout_search *self, int32_t centre, int32_t reach, int32_t length) {
    int32_t low = centre > reach ? centre - reach : 0;
    int32_t high = centre + reach < length ? centre + reach : length - 1;
    return low + (int32_t)draw(self, (uint32_t)(high - low + 1));
}

/* Tries cells ever further from the mine. At first it avoids crowded cells, or the mines would
 * clump and leave openings that make the board easy. Returns NO_SUCH_CELL if the budget runs out.
 */
static uint32_t choose_near_site(layout_search *self, uint32_t mine) {
    const gg_mines_rules *rules = &self->logic.game->rules;
    const uint8_t *layout = ggi_mines_layout(self->logic.game);
    int most_adjacent = layout[mine] - GGI_MINES_MINE_BIT + 1;
    for (int32_t probe = 0; self->budget > 0; probe++) {
        int32_t reach = 1 + probe / PROBES_PER_REACH;
        int32_t x = draw_near(self, (int32_t)mine % rules->width, reach, rules->width);
        int32_t y = draw_near(self, (int32_t)mine / rules->width, reach, rules->height);
        uint32_t cell = (uint32_t)(y * rules->width + x);
        self->budget--;
        if (probe < STRICT_PROBES
                ? layout[cell] <= most_adjacent && is_untouched(&self->logic, cell)
                : is_vacant_site(self, cell))
            return cell;
    }
    return NO_SUCH_CELL;
}

static void move_a_mine(layout_search *self, int round) {
    self->budget -= MOVE_COST;
    uint32_t mine = choose_mine(self);
    uint32_t site = NO_SUCH_CELL;
    if (round >= NEAR_ROUNDS)
        site = scan(self, draw(self, self->logic.cell_count), is_untouched);
    if (site == NO_SUCH_CELL)
        site = choose_near_site(self, mine);
    if (site != NO_SUCH_CELL)
        ggi_mines_logic_move(&self->logic, mine, site);
}

/* Returns true if logic solves the layout with no mine moved. */
static bool play_round(layout_search *self, int round) {
    self->budget -= (int32_t)self->logic.cell_count;
    ggi_mines_logic_start(&self->logic, self->clearing);
    if (ggi_mines_logic_solve(&self->logic))
        return true;
    self->cursor = draw(self, self->logic.cell_count);
    do
        move_a_mine(self, round);
    while (self->budget > 0 && !ggi_mines_logic_solve(&self->logic));
    return false;
}

/* It leaves the layout empty if it fails. */
static bool find_layout(layout_search *self, gg_mines *game) {
    while (self->budget > 0) {
        ggi_mines_scatter(game, self->clearing, &self->random);
        for (int round = 0; round < ROUNDS && self->budget > 0; round++)
            if (play_round(self, round))
                return true;
        memset(ggi_mines_layout(game), 0, self->logic.cell_count);
    }
    return false;
}

/* The search has a generator of its own, so it draws from the host's exactly four times, and ends
 * even if those draws are not random. */
static ggi_random draw_generator(ggi_game *core) {
    uint64_t seed = 0;
    for (int i = 0; i < 4; i++)
        seed = seed << 16 | ggi_draw(core, 1 << 16);
    return ggi_random_from(seed);
}

gg_status ggi_mines_lay_no_guess(gg_mines *game, const ggi_mines_clearing *clearing) {
    ggi_game *core = &game->core;
    size_t cells = ggi_cell_count(core);
    int64_t budget = BASE_BUDGET + BUDGET_PER_CELL * (int64_t)cells;
    layout_search self = {.clearing = clearing,
                          .budget = budget < MAX_BUDGET ? (int32_t)budget : MAX_BUDGET};
    if (!ggi_mines_logic_prepare(&self.logic, game) ||
        !ggi_touch(core, ggi_mines_layout(game), cells))
        return GG_ERR_MEMORY;
    ggi_random before = core->random;
    self.random = draw_generator(core);
    int32_t granted = self.budget;
    bool found = find_layout(&self, game);
    core->work += WORK_PER_UNIT * (uint64_t)(granted - self.budget);
    if (found)
        return GG_OK;
    core->random = before;
    return GG_ERR_LIMIT;
}
