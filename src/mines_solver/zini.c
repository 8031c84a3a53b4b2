#include "zini.h"

/* A cell is a mine, a zero, a number beside a zero, or a number that is a unit by itself. */
enum { ZINI_MINE, ZINI_ZERO, ZINI_BORDER, ZINI_LONE_NUMBER };

typedef struct zini_cell {
    uint32_t unit; /* of a zero or a lone number: the index of its unit's first cell, plus 1 */
    uint8_t role;
    bool is_done;  /* open, or flagged if it is a mine */
    bool is_stale; /* its premium has to be worked out again */
} zini_cell;

typedef struct cell_list {
    uint32_t *cells;
    uint32_t count;
} cell_list;

typedef struct zini_game {
    const ggi_mines_board *board;
    bool is_human;
    int32_t clicks;
    zini_cell *cells;
    cell_list flood;
    cell_list stale;
    /* A tournament: the leaves are the cells' premiums plus 1, column by column, and 0 if they are
     * negative. Node i is the larger of nodes 2i and 2i + 1. */
    uint8_t *premiums;
    uint32_t first_leaf;
} zini_game;

static ggi_mines_neighbors zini_neighbors(const zini_game *game, uint32_t cell) {
    ggi_mines_neighbors around = game->board->shapes[game->board->readings[cell].shape];
    for (uint32_t i = 0; i < GGI_MINES_MAX_NEIGHBORS; i++)
        around.cells[i] += cell;
    return around;
}

static uint32_t cell_in_column_order(const zini_game *game, uint32_t place) {
    uint32_t height = (uint32_t)game->board->rules.height;
    return place % height * (uint32_t)game->board->rules.width + place / height;
}

static bool borders_role(const zini_game *game, uint32_t cell, uint8_t role) {
    ggi_mines_neighbors around = zini_neighbors(game, cell);
    bool found = false;
    for (uint32_t i = 0; i < around.count; i++)
        found |= game->cells[around.cells[i]].role == role;
    return found;
}

/* Gives the cell's unit to every zero that is connected to it. */
static void label_unit(zini_game *game, uint32_t first) {
    cell_list *flood = &game->flood;
    game->cells[first].unit = first + 1;
    flood->cells[flood->count++] = first;
    while (flood->count) {
        ggi_mines_neighbors around = zini_neighbors(game, flood->cells[--flood->count]);
        for (uint32_t i = 0; i < around.count; i++) {
            zini_cell *next = &game->cells[around.cells[i]];
            if (next->role == ZINI_ZERO && !next->unit) {
                next->unit = first + 1;
                flood->cells[flood->count++] = around.cells[i];
            }
        }
    }
}

static void find_units(zini_game *game, const uint8_t *is_mine) {
    uint32_t count = game->board->cell_count;
    for (uint32_t cell = 0; cell < count; cell++)
        game->cells[cell] = (zini_cell){.role = is_mine[cell] ? ZINI_MINE : ZINI_BORDER};
    for (uint32_t cell = 0; cell < count; cell++)
        if (!is_mine[cell] && !borders_role(game, cell, ZINI_MINE))
            game->cells[cell].role = ZINI_ZERO;
    for (uint32_t cell = 0; cell < count; cell++) {
        zini_cell *own = &game->cells[cell];
        if (own->role == ZINI_BORDER && !borders_role(game, cell, ZINI_ZERO))
            own->role = ZINI_LONE_NUMBER;
        if ((own->role == ZINI_ZERO || own->role == ZINI_LONE_NUMBER) && !own->unit)
            label_unit(game, cell);
    }
}

/* A zero never earns a premium. A covered lone number pays for its own opening, as it is a unit. */
static int premium_of(const zini_game *game, uint32_t cell) {
    const zini_cell *own = &game->cells[cell];
    if (own->role == ZINI_MINE || own->role == ZINI_ZERO || (game->is_human && !own->is_done))
        return -1;
    ggi_mines_neighbors around = zini_neighbors(game, cell);
    ggi_mines_neighbors units = {0};
    int premium = own->is_done || own->unit ? -1 : -2;
    for (uint32_t i = 0; i < around.count; i++) {
        const zini_cell *next = &game->cells[around.cells[i]];
        if (next->is_done)
            continue;
        premium -= next->role == ZINI_MINE;
        if (next->unit && !ggi_mines_contains(&units, next->unit))
            units.cells[units.count++] = next->unit;
    }
    return premium + (int)units.count;
}

static void update_premium(zini_game *game, uint32_t cell) {
    const gg_mines_rules *rules = &game->board->rules;
    uint32_t width = (uint32_t)rules->width;
    uint32_t node = game->first_leaf + cell % width * (uint32_t)rules->height + cell / width;
    int premium = premium_of(game, cell);
    uint8_t best = (uint8_t)(premium < 0 ? 0 : premium + 1);
    for (; node > 0 && game->premiums[node] != best; node /= 2) {
        game->premiums[node] = best;
        best = game->premiums[node ^ 1] > best ? game->premiums[node ^ 1] : best;
    }
}

/* Finds the first cell with the highest premium, unless that is negative. */
static bool find_best_chord(zini_game *game, uint32_t *cell) {
    while (game->stale.count) {
        uint32_t stale = game->stale.cells[--game->stale.count];
        game->cells[stale].is_stale = false;
        update_premium(game, stale);
    }
    uint32_t node = 1;
    while (node < game->first_leaf)
        node = 2 * node + (game->premiums[2 * node] < game->premiums[node]);
    *cell = cell_in_column_order(game, node - game->first_leaf);
    return game->premiums[node] > 0;
}

static void make_stale(zini_game *game, uint32_t cell) {
    if (!game->cells[cell].is_stale)
        game->stale.cells[game->stale.count++] = cell;
    game->cells[cell].is_stale = true;
}

static void queue_if_covered(zini_game *game, uint32_t cell) {
    if (!game->cells[cell].is_done)
        game->flood.cells[game->flood.count++] = cell;
    game->cells[cell].is_done = true;
}

/* Flags a mine, or opens a safe cell and floods from it. */
static void settle_cell(zini_game *game, uint32_t first) {
    queue_if_covered(game, first);
    while (game->flood.count) {
        uint32_t cell = game->flood.cells[--game->flood.count];
        ggi_mines_neighbors around = zini_neighbors(game, cell);
        make_stale(game, cell);
        for (uint32_t i = 0; i < around.count; i++) {
            make_stale(game, around.cells[i]);
            if (game->cells[cell].role == ZINI_ZERO)
                queue_if_covered(game, around.cells[i]);
        }
    }
}

static void click_if_covered(zini_game *game, uint32_t cell) {
    game->clicks += !game->cells[cell].is_done;
    settle_cell(game, cell);
}

static void flag_and_chord(zini_game *game, uint32_t cell) {
    ggi_mines_neighbors around = zini_neighbors(game, cell);
    click_if_covered(game, cell);
    game->clicks++;
    for (uint32_t i = 0; i < around.count; i++) {
        if (game->cells[around.cells[i]].role == ZINI_MINE)
            click_if_covered(game, around.cells[i]);
        else
            settle_cell(game, around.cells[i]);
    }
}

static void play_zini_game(zini_game *game) {
    uint32_t count = game->board->cell_count;
    for (uint32_t cell = 0; cell < count; cell++) {
        make_stale(game, cell);
        if (game->is_human && game->cells[cell].role == ZINI_ZERO)
            click_if_covered(game, cell);
    }
    for (uint32_t place = 0; place < count; place++) {
        uint32_t cell;
        while (find_best_chord(game, &cell))
            flag_and_chord(game, cell);
        cell = cell_in_column_order(game, place);
        if (game->cells[cell].unit)
            click_if_covered(game, cell);
    }
}

bool ggi_mines_zini(ggi_mines_work *work, const ggi_mines_board *board, const uint8_t *is_mine,
                    bool is_human, int32_t *clicks) {
    uint32_t count = board->cell_count;
    zini_game game = {.board = board, .is_human = is_human, .first_leaf = 1};
    while (game.first_leaf < count)
        game.first_leaf *= 2;
    game.cells = ggi_mines_take(work, count, sizeof *game.cells);
    game.flood.cells = ggi_mines_take(work, count, sizeof *game.flood.cells);
    game.stale.cells = ggi_mines_take(work, count, sizeof *game.stale.cells);
    game.premiums = ggi_mines_take_zeroed(work, game.first_leaf, 2);
    if (!game.cells || !game.flood.cells || !game.stale.cells || !game.premiums)
        return false;
    find_units(&game, is_mine);
    play_zini_game(&game);
    *clicks = game.clicks;
    return true;
}
