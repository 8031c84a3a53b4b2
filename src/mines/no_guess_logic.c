#include "no_guess_logic.h"

#include <string.h>

enum {
    SAFE_LEFT = GGI_MINES_SAFE_LEFT,
    MINES_LEFT = GGI_MINES_MINES_LEFT,
    HOLDS_MINE = GGI_MINES_HOLDS_MINE,
    KNOWN = GGI_MINES_KNOWN,
    STUCK = GGI_MINES_STUCK,
    WAITING = GGI_MINES_WAITING,
    ONE_SAFE = 0x01,
    ONE_MINE = 0x10,
    STEPS = GGI_MINES_MAX_NEIGHBORS,
    /* A list holds a cell once, except that a move lists two cells and their neighbours. */
    LIST_SLACK = 2 * (STEPS + 1) + 1
};

static void measure_shape(ggi_mines_logic *logic, int32_t x, int32_t y) {
    uint32_t cell = (uint32_t)ggi_cell_at(&logic->game->core, x, y);
    uint8_t shape = logic->shapes[cell];
    ggi_mines_neighbors around;
    ggi_mines_list_neighbors(&logic->game->rules, x, y, &around);
    logic->spare_steps[shape] = (uint8_t)(STEPS - around.count);
    for (uint32_t i = 0; i < STEPS; i++)
        logic->steps[shape][i] = i < around.count ? around.cells[i] - cell : 0;
}

static void find_shapes(ggi_mines_logic *logic) {
    const gg_mines_rules *rules = &logic->game->rules;
    int32_t last = rules->width - 1;
    uint32_t measured = 0;
    for (int32_t y = 0; y < rules->height; y++) {
        int parity = rules->topology == GG_MINES_HEX && y % 2;
        int first_shape = 9 * parity + 3 * ((y > 0) + (y == rules->height - 1));
        uint8_t *row = &logic->shapes[ggi_cell_at(&logic->game->core, 0, y)];
        memset(row, first_shape + 1, (size_t)rules->width);
        row[last] = (uint8_t)(first_shape + 2);
        row[0] = (uint8_t)first_shape;
        if (measured >> first_shape & 1)
            continue;
        measure_shape(logic, 0, y);
        measure_shape(logic, last / 2, y);
        measure_shape(logic, last, y);
        measured |= 1u << first_shape;
    }
}

bool ggi_mines_logic_prepare(ggi_mines_logic *logic, gg_mines *game) {
    ggi_buffer *workspace = &game->core.workspace;
    size_t room = ggi_cell_count(&game->core) + LIST_SLACK;
    size_t bytes_per_cell = 3 * sizeof(uint32_t) + sizeof(uint16_t) + 2 * sizeof(uint8_t);
    if (!ggi_buffer_reserve(workspace, &game->core.host, room * bytes_per_cell))
        return false;
    logic->game = game;
    logic->cell_count = ggi_mines_cell_count(&game->rules);
    logic->proved.cells = (uint32_t *)workspace->data;
    logic->changed.cells = logic->proved.cells + room;
    logic->waiting.cells = logic->changed.cells + room;
    logic->notes = (uint16_t *)(logic->waiting.cells + room);
    logic->shapes = (uint8_t *)(logic->notes + room);
    logic->shared = logic->shapes + room;
    memset(logic->shared, 0, room);
    find_shapes(logic);
    return true;
}

static inline void prove(uint16_t *notes, ggi_mines_list *proved, uint32_t cell) {
    uint32_t note = notes[cell];
    notes[cell] = (uint16_t)(note | KNOWN);
    ggi_mines_add_if(proved, cell, !(note & KNOWN));
}

void ggi_mines_logic_start(ggi_mines_logic *logic, const ggi_mines_clearing *clearing) {
    const uint8_t *layout = ggi_mines_layout(logic->game);
    for (uint32_t cell = 0; cell < logic->cell_count; cell++) {
        int is_mine = layout[cell] / GGI_MINES_MINE_BIT;
        int spare_steps = logic->spare_steps[logic->shapes[cell]];
        int mines = layout[cell] % GGI_MINES_MINE_BIT + is_mine * spare_steps;
        logic->notes[cell] = (uint16_t)(is_mine * HOLDS_MINE + mines * ONE_MINE + STEPS - mines);
    }
    logic->unknown[true] = (uint32_t)logic->game->rules.mines;
    logic->unknown[false] = logic->cell_count - logic->unknown[true];
    logic->proved.count = logic->changed.count = logic->waiting.count = 0;
    for (uint32_t i = 0; i < clearing->count; i++)
        prove(logic->notes, &logic->proved, clearing->cells[i]);
}

/* Takes the proved cells out of their neighbours' counts. */
static void count_proved(ggi_mines_logic *logic) {
    uint16_t *notes = logic->notes;
    ggi_mines_list proved = logic->proved;
    ggi_mines_list changed = logic->changed;
    uint32_t mines = 0;
    for (uint32_t i = 0; i < proved.count; i++) {
        uint32_t cell = proved.cells[i];
        const uint32_t *steps = logic->steps[logic->shapes[cell]];
        bool is_mine = notes[cell] & HOLDS_MINE;
        uint32_t one = is_mine ? ONE_MINE : ONE_SAFE;
        mines += is_mine;
        ggi_mines_add_if(&changed, cell, !is_mine);
        for (int j = 0; j < STEPS; j++) {
            uint32_t near = cell + steps[j];
            uint32_t note = notes[near];
            notes[near] = (uint16_t)((note & ~(uint32_t)STUCK) - one);
            ggi_mines_add_if(&changed, near, note & STUCK);
        }
    }
    logic->unknown[false] -= proved.count - mines;
    logic->unknown[true] -= mines;
    logic->proved.count = 0;
    logic->changed = changed;
}

/* Keeps the changed numbers whose unknown neighbours are all safe or all mines. Those that have
 * both are stuck, and wait for a partner. */
static void sift_changed(ggi_mines_logic *logic) {
    uint16_t *notes = logic->notes;
    ggi_mines_list changed = logic->changed;
    ggi_mines_list kept = {changed.cells, 0};
    ggi_mines_list waiting = logic->waiting;
    for (uint32_t i = 0; i < changed.count; i++) {
        uint32_t cell = changed.cells[i];
        uint32_t note = notes[cell];
        bool has_safe = note & SAFE_LEFT;
        bool has_mines = note & MINES_LEFT;
        uint32_t is_stuck = has_safe & has_mines;
        notes[cell] = (uint16_t)(note | is_stuck * (STUCK | WAITING));
        ggi_mines_add_if(&kept, cell, has_safe != has_mines);
        ggi_mines_add_if(&waiting, cell, is_stuck & !(note & WAITING));
    }
    logic->changed = kept;
    logic->waiting = waiting;
}

/* What one number proves. */
static void prove_around_changed(ggi_mines_logic *logic) {
    uint16_t *notes = logic->notes;
    ggi_mines_list changed = logic->changed;
    ggi_mines_list proved = logic->proved;
    for (uint32_t i = 0; i < changed.count; i++) {
        uint32_t cell = changed.cells[i];
        const uint32_t *steps = logic->steps[logic->shapes[cell]];
        for (int j = 0; j < STEPS; j++)
            prove(notes, &proved, cell + steps[j]);
    }
    logic->changed.count = 0;
    logic->proved = proved;
}

/* What two numbers prove. The cells that they share hold at most the safe cells of one and the
 * mines of the other; if it takes all of those to fill them, the other cells of both are decided.
 * If that holds both ways round, they have no other cells. */
static inline bool decide_each_other(int first, int second, int shared) {
    int one_way = (first & SAFE_LEFT) + (second & MINES_LEFT) / ONE_MINE;
    int other_way = (second & SAFE_LEFT) + (first & MINES_LEFT) / ONE_MINE;
    return (one_way == shared) != (other_way == shared);
}

/* Returns a stuck number that decides something together with this one, or this one if none does.
 */
static uint32_t find_partner(ggi_mines_logic *logic, uint32_t cell) {
    uint32_t unknown_room[STEPS];
    uint32_t others_room[STEPS * STEPS];
    ggi_mines_list unknown = {unknown_room, 0};
    ggi_mines_list others = {others_room, 0};
    uint8_t *shared = logic->shared;
    ggi_mines_add_neighbors(logic, cell, KNOWN, 0, &unknown);
    for (uint32_t i = 0; i < unknown.count; i++)
        ggi_mines_add_neighbors(logic, unknown.cells[i], STUCK, STUCK, &others);
    for (uint32_t i = 0; i < others.count; i++)
        shared[others.cells[i]]++;
    uint32_t partner = cell;
    for (uint32_t i = 0; i < others.count; i++) {
        uint32_t other = others.cells[i];
        if (decide_each_other(logic->notes[cell], logic->notes[other], shared[other]))
            partner = other;
        shared[other] = 0;
    }
    return partner;
}

/* Toggles KNOWN on the unknown neighbours of both. A shared cell is toggled twice, so it stays
 * unknown. */
static void prove_unshared(ggi_mines_logic *logic, uint32_t first, uint32_t second) {
    uint32_t room[2 * STEPS];
    ggi_mines_list unknown = {room, 0};
    ggi_mines_add_neighbors(logic, first, KNOWN, 0, &unknown);
    ggi_mines_add_neighbors(logic, second, KNOWN, 0, &unknown);
    for (uint32_t i = 0; i < unknown.count; i++)
        logic->notes[room[i]] ^= KNOWN;
    for (uint32_t i = 0; i < unknown.count; i++)
        ggi_mines_add_if(&logic->proved, room[i], logic->notes[room[i]] & KNOWN);
}

/* Stops at the first pair that proves anything, since single numbers are cheaper. */
static bool prove_by_a_pair(ggi_mines_logic *logic) {
    for (; logic->waiting.count; logic->waiting.count--) {
        uint32_t cell = logic->waiting.cells[logic->waiting.count - 1];
        uint32_t partner = logic->notes[cell] & STUCK ? find_partner(logic, cell) : cell;
        if (partner != cell) {
            prove_unshared(logic, cell, partner);
            return true;
        }
        logic->notes[cell] ^= WAITING;
    }
    return false;
}

bool ggi_mines_logic_solve(ggi_mines_logic *logic) {
    do {
        count_proved(logic);
        if (logic->unknown[false] == 0 || logic->unknown[true] == 0)
            return true;
        sift_changed(logic);
        prove_around_changed(logic);
    } while (logic->proved.count || prove_by_a_pair(logic));
    return false;
}

static void flip(ggi_mines_logic *logic, uint32_t cell) {
    ggi_mines_toggle(logic->game, cell);
    logic->notes[cell] ^= HOLDS_MINE;
    if (logic->notes[cell] & KNOWN)
        return;
    bool is_mine = logic->notes[cell] & HOLDS_MINE;
    int change = is_mine ? ONE_MINE - ONE_SAFE : ONE_SAFE - ONE_MINE;
    logic->unknown[is_mine]++;
    logic->unknown[!is_mine]--;
    for (int i = 0; i < STEPS; i++) {
        uint16_t *note = &logic->notes[cell + logic->steps[logic->shapes[cell]][i]];
        *note = (uint16_t)(*note + change);
    }
}

static void reconsider(ggi_mines_logic *logic, uint32_t cell) {
    logic->notes[cell] &= (uint16_t)~STUCK;
    ggi_mines_add_if(&logic->changed, cell, (logic->notes[cell] & (KNOWN | HOLDS_MINE)) == KNOWN);
}

static void reconsider_around(ggi_mines_logic *logic, uint32_t cell) {
    reconsider(logic, cell);
    for (int i = 0; i < STEPS; i++)
        reconsider(logic, cell + logic->steps[logic->shapes[cell]][i]);
}

void ggi_mines_logic_move(ggi_mines_logic *logic, uint32_t mine, uint32_t site) {
    flip(logic, mine);
    flip(logic, site);
    reconsider_around(logic, mine);
    reconsider_around(logic, site);
}
