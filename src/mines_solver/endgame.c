/* A position is the set of layouts that still fit, and its value is how many of them the best play
 * wins. To open a cell splits the set by what the cell shows. */
#include "endgame.h"

#include "../core/compiler.h"
#include "../core/random.h"

/* A face is what a cell shows when it is opened: a number from 0 to 8, or MINE. */
enum { MINE = GGI_MINES_MAX_NEIGHBORS + 1, FACES, STEPS_PER_POSITION = 64 };

typedef struct position {
    const uint16_t *layouts;
    uint32_t count;
    uint64_t cells; /* that may still tell layouts apart */
} position;

/* If `exact` is false, the wins are only an upper bound. */
typedef struct memo {
    uint64_t key;
    uint32_t wins;
    bool exact;
} memo;

typedef struct endgame_move {
    uint16_t survivors;
    uint8_t cell;
} endgame_move;

typedef struct endgame_search {
    ggi_mines_work *work;
    uint32_t layout_count;
    uint8_t *faces; /* what each cell shows in each layout */
    uint64_t *keys; /* by layout; the key of a set of layouts is the sum of theirs */
    memo *memos;
    uint32_t memo_mask;
    bool failed;
} endgame_search;

static const uint8_t *faces_of(const endgame_search *state, int cell) {
    return &state->faces[(uint32_t)cell * state->layout_count];
}

/* Lists the cells that can show two different numbers, the safest first. A dead cell, which cannot,
 * may as well wait until the end. A safe cell is a free move, so it ends the list. */
static uint32_t list_moves(const endgame_search *state, position *here, endgame_move *moves) {
    uint32_t count = 0;
    for (uint64_t cells = here->cells; cells; cells &= cells - 1) {
        int cell = ggi_lowest_bit(cells);
        const uint8_t *faces = faces_of(state, cell);
        unsigned numbers = 0;
        uint32_t survivors = 0;
        for (uint32_t i = 0; i < here->count; i++) {
            numbers |= 1u << faces[here->layouts[i]];
            survivors += faces[here->layouts[i]] != MINE;
        }
        numbers &= ~(1u << MINE);
        if (!(numbers & (numbers - 1))) {
            here->cells &= ~(UINT64_C(1) << cell);
            continue;
        }
        if (survivors == here->count) {
            moves[0] = (endgame_move){(uint16_t)survivors, (uint8_t)cell};
            return 1;
        }
        uint32_t place = count++;
        for (; place > 0 && moves[place - 1].survivors < survivors; place--)
            moves[place] = moves[place - 1];
        moves[place] = (endgame_move){(uint16_t)survivors, (uint8_t)cell};
    }
    return count;
}

static uint32_t wins_from(endgame_search *state, position here, uint32_t floor);

/* The layouts that are won after that move. Like every count of wins here, it is exact if it is
 * above `floor`, and otherwise only an upper bound. */
static uint32_t wins_after(endgame_search *state, position here, endgame_move choice,
                           uint16_t *sorted, uint32_t floor) {
    const uint8_t *faces = faces_of(state, choice.cell);
    uint16_t ends[FACES + 1] = {0};
    for (uint32_t i = 0; i < here.count; i++)
        ends[faces[here.layouts[i]] + 1]++;
    for (int face = 1; face < FACES; face++)
        ends[face] = (uint16_t)(ends[face] + ends[face - 1]);
    for (uint32_t i = 0; i < here.count; i++)
        sorted[ends[faces[here.layouts[i]]]++] = here.layouts[i];
    uint32_t bound = choice.survivors;
    for (uint32_t face = 0, start = 0; face < MINE && bound > floor; start = ends[face++]) {
        position next = {&sorted[start], ends[face] - start,
                         here.cells & ~(UINT64_C(1) << choice.cell)};
        if (next.count < 2)
            continue;
        bound -= next.count;
        bound += wins_from(state, next, floor > bound ? floor - bound : 0);
    }
    return bound;
}

/* With no move to make, nothing tells the layouts apart, and exactly one is won. */
static uint32_t try_moves(endgame_search *state, position here, uint32_t floor, int *best) {
    ggi_mines_scratch start = state->work->scratch;
    uint32_t cells = (uint32_t)ggi_count_bits(here.cells);
    endgame_move *moves = ggi_mines_take(state->work, cells, sizeof *moves);
    uint16_t *sorted = ggi_mines_take(state->work, here.count, sizeof *sorted);
    state->failed |=
        !moves || !sorted || !ggi_mines_spend(state->work, STEPS_PER_POSITION + cells * here.count);
    uint32_t count = moves && !state->failed ? list_moves(state, &here, moves) : 0;
    uint32_t most = 1;
    for (uint32_t i = 0; i < count && !state->failed; i++) {
        uint32_t to_beat = most > floor ? most : floor;
        bool hopeless = moves[i].survivors <= to_beat;
        uint32_t wins =
            hopeless ? moves[i].survivors : wins_after(state, here, moves[i], sorted, to_beat);
        if (wins > most) {
            most = wins;
            *best = moves[i].cell;
        }
    }
    state->work->scratch = start;
    return most;
}

static uint32_t wins_from(endgame_search *state, position here, uint32_t floor) {
    uint64_t key = 0;
    for (uint32_t i = 0; i < here.count; i++)
        key += state->keys[here.layouts[i]];
    memo *known = &state->memos[key & state->memo_mask];
    if (known->key == key && (known->exact || known->wins <= floor))
        return known->wins;
    int best;
    uint32_t wins = try_moves(state, here, floor, &best);
    *known = (memo){key, wins, wins > floor};
    return wins;
}

static void fill_faces(endgame_search *state, const ggi_mines_guess_position *stuck,
                       const ggi_mines_region *region, const uint64_t *layouts) {
    uint8_t *face = state->faces;
    for (uint32_t cell = 0; cell < region->size; cell++) {
        uint64_t near = ggi_mines_neighbors_in_region(stuck, region, region->cells[cell]);
        for (uint32_t i = 0; i < region->layout_count; i++)
            *face++ = (uint8_t)(layouts[i] >> cell & 1 ? MINE : ggi_count_bits(layouts[i] & near));
    }
}

bool ggi_mines_solve_region(ggi_mines_guess_position *stuck, const ggi_mines_region *region,
                            uint32_t *best) {
    uint32_t count = region->layout_count;
    endgame_search state = {.work = stuck->work, .layout_count = count};
    while (state.memo_mask < 16 * count)
        state.memo_mask = 2 * state.memo_mask + 1;
    const uint64_t *layouts = ggi_mines_list_layouts(stuck, region);
    uint16_t *all = ggi_mines_take(state.work, count, sizeof *all);
    state.faces = ggi_mines_take(state.work, count, region->size);
    state.keys = ggi_mines_take(state.work, count, sizeof *state.keys);
    state.memos = ggi_mines_take_zeroed(state.work, state.memo_mask + 1, sizeof *state.memos);
    if (!layouts || !all || !state.faces || !state.keys || !state.memos)
        return false;
    fill_faces(&state, stuck, region, layouts);
    for (uint32_t i = 0; i < count; i++) {
        all[i] = (uint16_t)i;
        state.keys[i] = ggi_hash(0, i);
    }
    int cell = 0; /* stays the safest if every cell is dead */
    uint64_t cells = 0;
    for (uint32_t i = 0; i < region->size; i++) {
        cells |= UINT64_C(1) << i;
        if (stuck->odds[region->cells[i]] < stuck->odds[region->cells[cell]])
            cell = (int)i;
    }
    try_moves(&state, (position){all, count, cells}, 0, &cell);
    if (!state.failed)
        *best = region->cells[cell];
    return !state.failed;
}
