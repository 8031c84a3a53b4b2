/* Minesweeper's part of a save. */
#include "../core/save.h"

#include "ending.h"
#include "game.h"
#include "layout.h"
#include "position.h"

#include <string.h>

/* A cell's byte holds its kind, its kind at the start, and its mine. */
enum { KIND_MASK = 7, START_SHIFT = 3, SAVED_MINE = 64 };

enum { NOT_LAID, DRAWN, GIVEN };

static size_t mines_body_length(size_t cells, uint32_t version) {
    (void)version;
    return 1 + cells + 8 + 8 + 8;
}

static void write_mines_body(const ggi_game *core, uint32_t version, ggi_writer *writer) {
    (void)version;
    const gg_mines *game = (const gg_mines *)core;
    ggi_put_byte(writer, game->layout_is_given ? GIVEN : game->position.is_laid ? DRAWN : NOT_LAID);
    for (size_t cell = 0; cell < ggi_cell_count(core); cell++) {
        int kinds = ggi_mines_kinds(game)[cell] | ggi_mines_start_kinds(game)[cell] << START_SHIFT;
        ggi_put_byte(writer, (uint8_t)(kinds | (ggi_mines_is_mine(game, cell) ? SAVED_MINE : 0)));
    }
    ggi_put_uint(writer, (uint64_t)game->position.reveal_clicks, 8);
    ggi_put_uint(writer, (uint64_t)game->position.flag_clicks, 8);
    ggi_put_uint(writer, (uint64_t)game->position.chord_clicks, 8);
}

static const char *read_origin(gg_mines *game, ggi_reader *reader) {
    uint8_t origin = ggi_take_byte(reader);
    bool lays_at_start = game->rules.first_click == GG_MINES_FIRST_ANY;
    game->layout_is_given = origin == GIVEN;
    game->position.is_laid = origin != NOT_LAID;
    if (origin == DRAWN || origin == (lays_at_start ? GIVEN : NOT_LAID))
        return NULL;
    return "the origin of its layout does not fit its first_click";
}

static const char *find_start_fault(const gg_mines *game, uint8_t start, uint8_t kind) {
    bool is_uncovered = start == GG_MINES_OPEN || start == GG_MINES_SURVIVED;
    bool is_marked =
        start == GG_MINES_FLAG || (start == GG_MINES_QUESTION && game->rules.question_marks);
    if (start != GG_MINES_COVERED && !(game->layout_is_given && (is_uncovered || is_marked)))
        return "no game starts with a cell of that kind";
    return is_uncovered && kind != start ? "an open cell has closed again" : NULL;
}

static const char *read_cells(gg_mines *game, ggi_reader *reader) {
    uint32_t cells = ggi_mines_cell_count(&game->rules);
    int32_t mines = 0;
    int32_t open_at_start = 0;
    for (uint32_t cell = 0; cell < cells; cell++) {
        uint8_t byte = ggi_take_byte(reader);
        uint8_t start = (uint8_t)((byte & ~SAVED_MINE) >> START_SHIFT);
        const char *fault = find_start_fault(game, start, byte & KIND_MASK);
        if (fault)
            return fault;
        ggi_mines_kinds(game)[cell] = byte & KIND_MASK;
        ggi_mines_start_kinds(game)[cell] = start;
        open_at_start += start == GG_MINES_OPEN;
        if (byte & SAVED_MINE) {
            ggi_mines_toggle(game, cell);
            mines++;
        }
    }
    if (mines != (game->position.is_laid ? game->rules.mines : 0))
        return "its layout does not have the mines of its rules";
    return open_at_start + mines < (int32_t)cells ? NULL : "it is won at the start";
}

static const char *check_cells(gg_mines *game) {
    const uint8_t *kinds = ggi_mines_kinds(game);
    uint32_t cells = ggi_mines_cell_count(&game->rules);
    ggi_mines_recount(game);
    for (uint32_t cell = 0; cell < cells; cell++) {
        const char *fault = ggi_mines_find_fault(game, cell);
        if (fault)
            return fault;
        if (kinds[cell] != ggi_mines_final_kind(game, cell))
            return "it has ended, but does not show its mines and wrong flags";
    }
    if (game->position.is_laid && game->rules.first_click != GG_MINES_FIRST_ANY &&
        !memchr(kinds, GG_MINES_OPEN, cells))
        return "its mines are laid before the first click";
    return NULL;
}

static const char *read_clicks(ggi_mines_position *position, ggi_reader *reader) {
    position->reveal_clicks = (int64_t)ggi_take_uint(reader, 8);
    position->flag_clicks = (int64_t)ggi_take_uint(reader, 8);
    position->chord_clicks = (int64_t)ggi_take_uint(reader, 8);
    if (position->reveal_clicks < 0 || position->flag_clicks < 0 || position->chord_clicks < 0)
        return "a count of clicks is negative";
    if (!position->is_laid && (position->reveal_clicks || position->chord_clicks))
        return "it counts a reveal or a chord before the mines are laid";
    return NULL;
}

static const char *read_mines_body(ggi_game *core, uint32_t version, ggi_reader *reader) {
    gg_mines *game = (gg_mines *)core;
    const char *fault = read_origin(game, reader);
    if (!fault)
        fault = read_cells(game, reader);
    if (!fault && version == 1 &&
        memchr(ggi_mines_kinds(game), GG_MINES_SURVIVED, ggi_cell_count(core)))
        fault = "a cell is of an unknown kind";
    if (!fault)
        fault = check_cells(game);
    return fault ? fault : read_clicks(&game->position, reader);
}

static const ggi_save_codec mines_save_codec = {.ops = &ggi_mines_ops,
                                                .game_code = {'M', 'I', 'N', 'E'},
                                                .version = 2,
                                                .length = mines_body_length,
                                                .write = write_mines_body,
                                                .read = read_mines_body};

gg_status gg_mines_save(const gg_mines *game, void *buffer, size_t capacity, size_t *length) {
    return ggi_save(&mines_save_codec, (const ggi_game *)game, buffer, capacity, length);
}

gg_status gg_mines_load(const void *data, size_t length, const gg_host *host, gg_mines **game,
                        gg_error *error) {
    return ggi_load(&mines_save_codec, data, length, host, game, error);
}
