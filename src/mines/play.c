/* The actions of Minesweeper: reveal, flag, and the two chords. */
#include "chord.h"
#include "fast_ending.h"
#include "flood.h"
#include "layout.h"
#include "no_guess.h"
#include "view.h"

static void end_game(gg_mines *game, uint32_t beat) {
    ggi_mines_show_final_kinds(game, beat);
    if (game->position.state == GG_STATE_WON)
        game->position.flags = game->rules.mines;
    ggi_emit_state(&game->core, beat, GG_STATE_PLAYING, game->position.state);
}

static void open_cells(gg_mines *game, const uint32_t *cells, uint32_t count) {
    uint32_t beat = ggi_mines_open_and_flood(game, cells, count);
    if (game->position.state != GG_STATE_PLAYING)
        end_game(game, beat);
}

/* On failure the layout and the generator are as they were. */
static gg_status lay_mines(gg_mines *game, uint32_t clicked) {
    ggi_mines_clearing clearing = ggi_mines_clearing_around(&game->rules, clicked);
    gg_status status = GG_OK;
    if (game->rules.first_click == GG_MINES_FIRST_NO_GUESS)
        status = ggi_mines_lay_no_guess(game, &clearing);
    else
        ggi_mines_scatter_journaled(game, &clearing);
    game->position.is_laid = status == GG_OK;
    return status;
}

/* Finds the cell that an action aims at, and refuses one off the board or after the end. */
static gg_status find_target(const gg_mines *game, int32_t x, int32_t y, uint32_t *cell) {
    if (!game || !ggi_on_board(&game->core, x, y))
        return GG_ERR_ARGUMENT;
    *cell = (uint32_t)ggi_cell_at(&game->core, x, y);
    return game->position.state == GG_STATE_PLAYING ? GG_OK : GG_REJECTED;
}

static bool begin_click(gg_mines *game) {
    return ggi_begin(&game->core, &game->position, sizeof game->position);
}

static gg_status commit_click(gg_mines *game, int64_t *clicks) {
    *clicks = ggi_add_saturating(*clicks, 1);
    return ggi_commit(&game->core);
}

gg_status gg_mines_reveal(gg_mines *game, int32_t x, int32_t y) {
    if (ggi_is_recording(game))
        return ggi_recorded_at(game, GG_ACTION_REVEAL, x, y);
    uint32_t cell;
    gg_status status = find_target(game, x, y, &cell);
    if (status != GG_OK)
        return ggi_refuse((ggi_game *)game, status);
    if (!ggi_mines_can_open(ggi_mines_kinds(game)[cell]))
        return ggi_refuse(&game->core, GG_REJECTED);
    if (!begin_click(game))
        return GG_ERR_MEMORY;
    if (!game->position.is_laid)
        status = lay_mines(game, cell);
    if (status != GG_OK)
        return ggi_roll_back(&game->core, status);
    open_cells(game, &cell, 1);
    return commit_click(game, &game->position.reveal_clicks);
}

static uint8_t next_mark(const gg_mines *game, uint8_t kind) {
    if (kind == GG_MINES_COVERED)
        return GG_MINES_FLAG;
    bool asks = kind == GG_MINES_FLAG && game->rules.question_marks;
    return asks ? GG_MINES_QUESTION : GG_MINES_COVERED;
}

static void set_mark(gg_mines *game, uint32_t cell, uint8_t mark) {
    game->position.flags +=
        (mark == GG_MINES_FLAG) - (ggi_mines_kinds(game)[cell] == GG_MINES_FLAG);
    ggi_mines_set_kind(game, cell, mark, 0);
    ggi_mines_note_for_ending(game, cell);
}

gg_status gg_mines_flag(gg_mines *game, int32_t x, int32_t y) {
    if (ggi_is_recording(game))
        return ggi_recorded_at(game, GG_ACTION_FLAG, x, y);
    uint32_t cell;
    gg_status status = find_target(game, x, y, &cell);
    if (status != GG_OK)
        return ggi_refuse((ggi_game *)game, status);
    uint8_t kind = ggi_mines_kinds(game)[cell];
    if (kind == GG_MINES_OPEN || kind == GG_MINES_SURVIVED)
        return ggi_refuse(&game->core, GG_REJECTED);
    if (!begin_click(game))
        return GG_ERR_MEMORY;
    set_mark(game, cell, next_mark(game, kind));
    return commit_click(game, &game->position.flag_clicks);
}

gg_status gg_mines_chord(gg_mines *game, int32_t x, int32_t y) {
    if (ggi_is_recording(game))
        return ggi_recorded_at(game, GG_ACTION_CHORD, x, y);
    uint32_t cell;
    gg_status status = find_target(game, x, y, &cell);
    if (status != GG_OK)
        return ggi_refuse((ggi_game *)game, status);
    ggi_mines_neighbors chorded = ggi_mines_find_chorded(game, cell);
    if (chorded.count == 0)
        return ggi_refuse(&game->core, GG_REJECTED);
    if (!begin_click(game))
        return GG_ERR_MEMORY;
    open_cells(game, chorded.cells, chorded.count);
    return commit_click(game, &game->position.chord_clicks);
}

gg_status gg_mines_flag_chord(gg_mines *game, int32_t x, int32_t y) {
    if (ggi_is_recording(game))
        return ggi_recorded_at(game, GG_ACTION_FLAG_CHORD, x, y);
    uint32_t cell;
    gg_status status = find_target(game, x, y, &cell);
    if (status != GG_OK)
        return ggi_refuse((ggi_game *)game, status);
    ggi_mines_neighbors mines = ggi_mines_find_flag_chorded(game, cell);
    if (mines.count == 0)
        return ggi_refuse(&game->core, GG_REJECTED);
    if (!begin_click(game))
        return GG_ERR_MEMORY;
    for (uint32_t i = 0; i < mines.count; i++)
        set_mark(game, mines.cells[i], GG_MINES_FLAG);
    return commit_click(game, &game->position.chord_clicks);
}
