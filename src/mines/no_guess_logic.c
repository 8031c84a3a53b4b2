#include "no_guess_logic.h"

#include "../core/compiler.h"

#include <string.h>

enum {
    SAFE_LEFT = GGI_MINES_NOTE_SAFE_LEFT,
    MINES_LEFT = GGI_MINES_NOTE_MINES_LEFT,
    MINE = GGI_MINES_NOTE_MINE,
    KNOWN = GGI_MINES_NOTE_KNOWN,
    STUCK = GGI_MINES_NOTE_STUCK,
    COMPARED = GGI_MINES_NOTE_COMPARED,
    ONE_SAFE = 0x01,
    ONE_MINE = 0x10,
    STEPS = GGI_MINES_MAX_NEIGHBORS,
    /* A list holds a cell once, but a swap may add two cells and their neighbours again, and
     * add_if writes one place past the end. */
    LIST_SLACK = 2 * (STEPS + 1) + 1
};

static uint32_t place_in_line(int32_t index, int32_t length) {
    return index == 0 ? 0 : index < length - 1 ? 1 : 2;
}

static void measure_shape(ggi_mines_logic *logic, int32_t x, int32_t y, size_t cell) {
    ggi_mines_shape *shape = &logic->shapes[logic->shape_of[cell]];
    ggi_mines_neighbors around;
    ggi_mines_list_neighbors(&logic->game->rules, x, y, &around);
    shape->count = around.count;
    for (uint32_t i = 0; i < STEPS; i++)
        shape->steps[i] = i < around.count ? around.cells[i] - (uint32_t)cell : logic->cell_count;
}

static void find_shapes(ggi_mines_logic *logic) {
    const gg_mines_rules *rules = &logic->game->rules;
    size_t width = (size_t)rules->width;
    uint32_t measured = 0;
    for (int32_t y = 0; y < rules->height; y++) {
        uint32_t parity = rules->topology == GG_MINES_HEX && y % 2;
        uint32_t first = 3 * (3 * parity + place_in_line(y, rules->height));
        uint8_t *row = logic->shape_of + (size_t)y * width;
        memset(row, (int)first + 1, width);
        row[width - 1] = (uint8_t)(first + 2);
        row[0] = (uint8_t)first;
        for (int32_t x = 0; x < rules->width && !(measured >> first & 1); x++)
            if (x < 2 || x == rules->width - 1)
                measure_shape(logic, x, y, (size_t)y * width + (size_t)x);
        measured |= 1u << first;
    }
}

bool ggi_mines_logic_prepare(ggi_mines_logic *logic, gg_mines *game) {
    ggi_buffer *workspace = &game->core.workspace;
    size_t cells = ggi_cell_count(&game->core);
    size_t room = cells + LIST_SLACK;
    size_t bytes_per_cell = 3 * sizeof(uint32_t) + sizeof(uint16_t) + 2;
    if (!ggi_buffer_reserve(workspace, &game->core.host, room * bytes_per_cell))
        return false;
    logic->game = game;
    logic->cell_count = (uint32_t)cells;
    logic->proved.cells = (uint32_t *)workspace->data;
    logic->ripe.cells = logic->proved.cells + room;
    logic->undecided.cells = logic->ripe.cells + room;
    logic->notes = (uint16_t *)(logic->undecided.cells + room);
    logic->shape_of = (uint8_t *)(logic->notes + room);
    logic->shared = logic->shape_of + room;
    memset(logic->shared, 0, room);
    find_shapes(logic);
    return true;
}

/* Without a branch, which no processor could predict here. */
static inline void add_if(ggi_mines_list *list, uint32_t cell, bool condition) {
    list->cells[list->count] = cell;
    list->count += condition;
}

static inline void prove(uint16_t *notes, ggi_mines_list *proved, uint32_t cell) {
    add_if(proved, cell, !(notes[cell] & KNOWN));
    notes[cell] |= KNOWN;
}

void ggi_mines_logic_start(ggi_mines_logic *logic, const ggi_mines_clearing *clearing) {
    const uint8_t *layout = ggi_mines_layout(logic->game);
    uint32_t cells = logic->cell_count;
    for (uint32_t cell = 0; cell < cells; cell++) {
        uint32_t safe = logic->shapes[logic->shape_of[cell]].count - layout[cell] % ONE_MINE;
        logic->notes[cell] = (uint16_t)(layout[cell] * ONE_MINE | (int)safe);
    }
    logic->notes[cells] = KNOWN | MINE;
    logic->unknown[1] = (uint32_t)logic->game->rules.mines;
    logic->unknown[0] = cells - logic->unknown[1];
    logic->proved.count = logic->ripe.count = logic->undecided.count = 0;
    for (uint32_t i = 0; i < clearing->count; i++)
        prove(logic->notes, &logic->proved, clearing->cells[i]);
}

/* Files a cell that is open as ripe or as stuck, unless it has no unknown neighbour. */
static inline void review(uint16_t *notes, ggi_mines_list *ripe, ggi_mines_list *undecided,
                          uint32_t cell) {
    int note = notes[cell] & ~(STUCK | COMPARED);
    bool is_open = (note & (KNOWN | MINE)) == KNOWN;
    bool has_safe = note & SAFE_LEFT;
    bool has_mines = note & MINES_LEFT;
    bool is_stuck = is_open & has_safe & has_mines;
    add_if(ripe, cell, is_open & (has_safe != has_mines));
    add_if(undecided, cell, is_stuck);
    notes[cell] = (uint16_t)(note | is_stuck * STUCK);
}

/* Takes the proved cells out of their neighbours' counts. */
static void count_proved(ggi_mines_logic *logic) {
    uint16_t *notes = logic->notes;
    uint32_t cells = logic->cell_count;
    ggi_mines_list proved = logic->proved;
    ggi_mines_list ripe = logic->ripe;
    ggi_mines_list undecided = logic->undecided;
    uint32_t mines = 0;
    for (uint32_t i = 0; i < proved.count; i++) {
        uint32_t cell = proved.cells[i];
        const uint32_t *steps = ggi_mines_logic_steps(logic, cell);
        bool is_mine = notes[cell] & MINE;
        int one = is_mine ? ONE_MINE : ONE_SAFE;
        mines += is_mine;
        for (int j = 0; j < STEPS; j++) {
            uint32_t near = ggi_mines_logic_neighbor(cell, steps[j], cells);
            int note = notes[near] - (near < cells ? one : 0);
            bool ripens = (note & (STUCK | one * SAFE_LEFT)) == STUCK;
            add_if(&ripe, near, ripens);
            add_if(&undecided, near, note & COMPARED);
            notes[near] = (uint16_t)((note & ~COMPARED) - ripens * STUCK);
        }
    }
    for (uint32_t i = 0; i < proved.count; i++)
        review(notes, &ripe, &undecided, proved.cells[i]);
    logic->unknown[0] -= proved.count - mines;
    logic->unknown[1] -= mines;
    logic->proved.count = 0;
    logic->ripe = ripe;
    logic->undecided = undecided;
}

/* One number: its unknown neighbours are all safe, or all mines. */
static void prove_around_ripe(ggi_mines_logic *logic) {
    uint16_t *notes = logic->notes;
    uint32_t cells = logic->cell_count;
    ggi_mines_list proved = logic->proved;
    ggi_mines_list ripe = logic->ripe;
    for (uint32_t i = 0; i < ripe.count; i++) {
        const uint32_t *steps = ggi_mines_logic_steps(logic, ripe.cells[i]);
        for (int j = 0; j < STEPS; j++)
            prove(notes, &proved, ggi_mines_logic_neighbor(ripe.cells[i], steps[j], cells));
    }
    logic->ripe.count = 0;
    logic->proved = proved;
}

/* Lists the neighbours whose notes have `wanted` under the mask. */
static inline void add_neighbors(const ggi_mines_logic *logic, uint32_t cell, int mask, int wanted,
                                 ggi_mines_list *list) {
    const uint32_t *steps = ggi_mines_logic_steps(logic, cell);
    for (int i = 0; i < STEPS; i++) {
        uint32_t near = ggi_mines_logic_neighbor(cell, steps[i], logic->cell_count);
        add_if(list, near, (logic->notes[near] & mask) == wanted);
    }
}

/* Proves the unknown neighbours of two numbers, but for those that they share. */
static void prove_unshared(ggi_mines_logic *logic, uint32_t first, uint32_t second) {
    uint32_t room[2 * STEPS + 1];
    ggi_mines_list unknown = {room, 0};
    add_neighbors(logic, first, KNOWN, 0, &unknown);
    add_neighbors(logic, second, KNOWN, 0, &unknown);
    for (uint32_t i = 0; i < unknown.count; i++)
        logic->notes[room[i]] ^= KNOWN;
    for (uint32_t i = 0; i < unknown.count; i++)
        add_if(&logic->proved, room[i], logic->notes[room[i]] & KNOWN);
}

/* Two numbers: the cells that they share hold at most the safe cells of one and the mines of the
 * other. If it takes all of those to fill them, the other cells of both are decided. */
static inline bool decide_each_other(int first, int second, int shared) {
    int one_way = (first & SAFE_LEFT) + (second & MINES_LEFT) / ONE_MINE;
    int other_way = (second & SAFE_LEFT) + (first & MINES_LEFT) / ONE_MINE;
    return (one_way == shared) != (other_way == shared);
}

/* Compares a stuck number with each one that shares an unknown cell with it, until that proves
 * something. */
static void compare(ggi_mines_logic *logic, uint32_t cell) {
    uint32_t unknown_room[STEPS + 1];
    uint32_t others_room[STEPS * STEPS + 1];
    ggi_mines_list unknown = {unknown_room, 0};
    ggi_mines_list others = {others_room, 0};
    uint8_t *shared = logic->shared;
    add_neighbors(logic, cell, KNOWN, 0, &unknown);
    for (uint32_t i = 0; i < unknown.count; i++)
        add_neighbors(logic, unknown.cells[i], STUCK, STUCK, &others);
    for (uint32_t i = 0; i < others.count; i++)
        shared[others.cells[i]]++;
    uint32_t partner = cell;
    for (uint32_t i = 0; i < others.count; i++) {
        uint32_t other = others.cells[i];
        if (decide_each_other(logic->notes[cell], logic->notes[other], shared[other]))
            partner = other;
        shared[other] = 0;
    }
    if (partner == cell) {
        logic->notes[cell] |= COMPARED;
    } else {
        add_if(&logic->undecided, cell, true);
        prove_unshared(logic, cell, partner);
    }
}

bool ggi_mines_logic_solve(ggi_mines_logic *logic) {
    for (;;) {
        while (logic->proved.count || logic->ripe.count) {
            prove_around_ripe(logic);
            count_proved(logic);
        }
        if (logic->unknown[0] == 0 || logic->unknown[1] == 0)
            return true;
        while (logic->undecided.count && !logic->proved.count) {
            uint32_t cell = logic->undecided.cells[--logic->undecided.count];
            if ((logic->notes[cell] & (STUCK | COMPARED)) == STUCK)
                compare(logic, cell);
        }
        if (!logic->proved.count)
            return false;
    }
}

static void flip(ggi_mines_logic *logic, uint32_t cell) {
    ggi_mines_toggle(logic->game, cell);
    logic->notes[cell] ^= MINE;
    if (logic->notes[cell] & KNOWN)
        return;
    bool is_mine = logic->notes[cell] & MINE;
    int change = is_mine ? ONE_MINE - ONE_SAFE : ONE_SAFE - ONE_MINE;
    logic->unknown[is_mine]++;
    logic->unknown[!is_mine]--;
    const ggi_mines_shape *shape = &logic->shapes[logic->shape_of[cell]];
    for (uint32_t i = 0; i < shape->count; i++) {
        uint16_t *note = &logic->notes[cell + shape->steps[i]];
        *note = (uint16_t)(*note + change);
    }
}

static void review_around(ggi_mines_logic *logic, uint32_t cell) {
    const ggi_mines_shape *shape = &logic->shapes[logic->shape_of[cell]];
    review(logic->notes, &logic->ripe, &logic->undecided, cell);
    for (uint32_t i = 0; i < shape->count; i++)
        review(logic->notes, &logic->ripe, &logic->undecided, cell + shape->steps[i]);
}

void ggi_mines_logic_swap(ggi_mines_logic *logic, uint32_t first, uint32_t second) {
    flip(logic, first);
    flip(logic, second);
    review_around(logic, first);
    review_around(logic, second);
}
