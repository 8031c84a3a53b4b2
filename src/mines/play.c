/* The actions of Minesweeper: reveal, flag and chord, with the flood and the end of the game. */
#include "layout.h"
#include "no_guess.h"
#include "position.h"
#include "view.h"

#include <string.h>

/* The cells that an action has opened, in order. */
typedef struct wave {
    uint32_t *cells;
    uint32_t count;
    uint32_t beat;
} wave;

/* False if memory has run out, which fails the commit. */
static inline bool change(gg_mines *game, uint32_t cell, uint8_t kind, uint32_t beat) {
    uint8_t *place = &ggi_mines_kinds(game)[cell];
    if (!ggi_touch(&game->core, place, 1))
        return false;
    *place = kind;
    if (game->core.animated)
        ggi_mines_show_cell(game, beat, cell);
    return true;
}

/* Flags stop the player and the flood; question marks stop neither. */
static bool can_open(uint8_t kind) {
    return kind == GG_MINES_COVERED || kind == GG_MINES_QUESTION;
}

static void open_safe_cell(gg_mines *game, wave *opened, uint32_t cell) {
    if (change(game, cell, GG_MINES_OPEN, opened->beat))
        opened->cells[opened->count++] = cell;
}

static void open_around(gg_mines *game, wave *opened, uint32_t zero) {
    const uint8_t *kinds = ggi_mines_kinds(game);
    ggi_mines_neighbors around;
    ggi_mines_find_neighbors(&game->rules, zero, &around);
    for (uint32_t i = 0; i < around.count; i++)
        if (can_open(kinds[around.cells[i]]))
            open_safe_cell(game, opened, around.cells[i]);
}

/* Spreads from every 0, one ring a beat, and ends on the first beat that opens nothing. */
static void flood(gg_mines *game, wave *opened) {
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

static void finish_stretch(gg_mines *game, size_t stretch, uint32_t beat) {
    uint32_t first = (uint32_t)stretch * GGI_MINES_CELLS_A_STRETCH;
    uint32_t cells = ggi_mines_cell_count(&game->rules);
    for (uint32_t cell = first; cell < first + GGI_MINES_CELLS_A_STRETCH && cell < cells; cell++) {
        uint8_t kind = ggi_mines_final_kind(game, cell);
        if (kind != ggi_mines_kinds(game)[cell])
            change(game, cell, kind, beat);
    }
}

/* The index of the first byte from `start` on that is set; or `end`. */
static size_t next_set(const uint8_t *bytes, size_t start, size_t end) {
    const uint8_t *found = memchr(bytes + start, 1, end - start);
    return found ? (size_t)(found - bytes) : end;
}

static void finish(gg_mines *game, uint32_t beat) {
    size_t count = ggi_mines_region_count(ggi_cell_count(&game->core));
    const uint8_t *regions = ggi_mines_landmarks(game);
    const uint8_t *stretches = regions + count;
    for (size_t region = 0; (region = next_set(regions, region, count)) < count; region++) {
        size_t stretch = region * GGI_MINES_STRETCHES_A_REGION;
        size_t end = stretch + GGI_MINES_STRETCHES_A_REGION;
        for (; (stretch = next_set(stretches, stretch, end)) < end; stretch++)
            finish_stretch(game, stretch, beat);
    }
    if (game->position.state == GG_STATE_WON)
        game->position.flags = game->rules.mines;
    ggi_emit_state(&game->core, beat, GG_STATE_PLAYING, game->position.state);
}

/* Of the mines among them, only the first goes off. */
static void open_cells(gg_mines *game, const uint32_t *cells, uint32_t count) {
    ggi_mines_position *position = &game->position;
    wave opened = {.cells = ggi_mines_queue(game)};
    for (uint32_t i = 0; i < count; i++) {
        if (!ggi_mines_is_mine(game, cells[i])) {
            open_safe_cell(game, &opened, cells[i]);
        } else if (position->state == GG_STATE_PLAYING) {
            change(game, cells[i], GG_MINES_EXPLODED, opened.beat);
            position->state = GG_STATE_LOST;
        }
    }
    flood(game, &opened);
    position->safe_left -= (int32_t)opened.count;
    if (position->safe_left == 0)
        position->state = GG_STATE_WON;
    if (position->state != GG_STATE_PLAYING)
        finish(game, opened.beat);
}

/* On failure the layout and the generator are as they were. */
static gg_status lay_mines(gg_mines *game, uint32_t clicked) {
    ggi_mines_clearing clearing = ggi_mines_clearing_around(&game->rules, clicked);
    gg_status status = GG_OK;
    if (game->rules.first_click == GG_MINES_FIRST_NO_GUESS)
        status = ggi_mines_lay_no_guess(game, &clearing);
    else
        ggi_mines_scatter_recorded(game, &clearing);
    game->position.is_laid = status == GG_OK;
    return status;
}

/* What every action asks first. */
static gg_status find_target(const gg_mines *game, int32_t x, int32_t y, uint32_t *cell) {
    if (!game || !ggi_on_board(&game->core, x, y))
        return GG_ERR_ARGUMENT;
    *cell = (uint32_t)ggi_cell_at(&game->core, x, y);
    return game->position.state == GG_STATE_PLAYING ? GG_OK : GG_REJECTED;
}

static bool begin(gg_mines *game) {
    return ggi_begin(&game->core, &game->position, sizeof game->position);
}

static gg_status commit(gg_mines *game, int64_t *clicks) {
    *clicks = ggi_add_saturating(*clicks, 1);
    return ggi_commit(&game->core);
}

gg_status gg_mines_reveal(gg_mines *game, int32_t x, int32_t y) {
    uint32_t cell;
    gg_status status = find_target(game, x, y, &cell);
    if (status != GG_OK)
        return ggi_refuse((ggi_game *)game, status);
    if (!can_open(ggi_mines_kinds(game)[cell]))
        return ggi_refuse(&game->core, GG_REJECTED);
    if (!begin(game))
        return GG_ERR_MEMORY;
    if (!game->position.is_laid)
        status = lay_mines(game, cell);
    if (status != GG_OK)
        return ggi_roll_back(&game->core, status);
    open_cells(game, &cell, 1);
    return commit(game, &game->position.reveal_clicks);
}

static uint8_t next_mark(const gg_mines *game, uint8_t kind) {
    if (kind == GG_MINES_COVERED)
        return GG_MINES_FLAG;
    bool asks = kind == GG_MINES_FLAG && game->rules.question_marks;
    return asks ? GG_MINES_QUESTION : GG_MINES_COVERED;
}

gg_status gg_mines_flag(gg_mines *game, int32_t x, int32_t y) {
    uint32_t cell;
    gg_status status = find_target(game, x, y, &cell);
    if (status != GG_OK)
        return ggi_refuse((ggi_game *)game, status);
    uint8_t kind = ggi_mines_kinds(game)[cell];
    if (kind == GG_MINES_OPEN)
        return ggi_refuse(&game->core, GG_REJECTED);
    if (!begin(game))
        return GG_ERR_MEMORY;
    change(game, cell, next_mark(game, kind), 0);
    game->position.flags += (kind == GG_MINES_COVERED) - (kind == GG_MINES_FLAG);
    ggi_mines_add_landmark(game, cell);
    return commit(game, &game->position.flag_clicks);
}

/* The neighbours that a chord on the cell opens; none if its flags do not add up. */
static ggi_mines_neighbors find_chorded(const gg_mines *game, uint32_t cell) {
    const uint8_t *kinds = ggi_mines_kinds(game);
    ggi_mines_neighbors around;
    ggi_mines_neighbors chorded = {0};
    int flags = 0;
    ggi_mines_find_neighbors(&game->rules, cell, &around);
    for (uint32_t i = 0; i < around.count; i++) {
        flags += kinds[around.cells[i]] == GG_MINES_FLAG;
        if (can_open(kinds[around.cells[i]]))
            chorded.cells[chorded.count++] = around.cells[i];
    }
    if (kinds[cell] != GG_MINES_OPEN || flags != ggi_mines_layout(game)[cell])
        chorded.count = 0;
    return chorded;
}

gg_status gg_mines_chord(gg_mines *game, int32_t x, int32_t y) {
    uint32_t cell;
    gg_status status = find_target(game, x, y, &cell);
    if (status != GG_OK)
        return ggi_refuse((ggi_game *)game, status);
    ggi_mines_neighbors chorded = find_chorded(game, cell);
    if (chorded.count == 0)
        return ggi_refuse(&game->core, GG_REJECTED);
    if (!begin(game))
        return GG_ERR_MEMORY;
    open_cells(game, chorded.cells, chorded.count);
    return commit(game, &game->position.chord_clicks);
}
