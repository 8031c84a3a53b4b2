/* Match-3's levels in text. docs/levels.md describes them. */
#include "../core/text_read.h"
#include "../core/text_value.h"
#include "../core/text_write.h"
#include "cells.h"
#include "game.h"

#include <string.h>

enum { BOARD, CRATE, JELLY, LOCK, TAG, GRIDS };

/* A tile that has a colour is its letter, or ? to deal it, and then its mark. */
static const char *const marks[] = {
    [GG_MATCH3_EMPTY] = ".",         [GG_MATCH3_PLAIN] = "",       [GG_MATCH3_ROW_STRIPE] = "-",
    [GG_MATCH3_COLUMN_STRIPE] = "|", [GG_MATCH3_WRAPPED] = "+",    [GG_MATCH3_WRAPPED_ARMED] = "++",
    [GG_MATCH3_COLOR_BOMB] = "*",    [GG_MATCH3_INGREDIENT] = "@", [GG_MATCH3_SEEKER] = ">"};

static const char terrain_marks[] = {[GG_MATCH3_HOLE] = '_', [GG_MATCH3_WALL] = '#'};

/* The value of a cell of the board grid. */
static int64_t pack(int color, int kind, int terrain) {
    return color | kind << 8 | terrain << 16;
}

static gg_match3_cell unpack(int64_t value) {
    return (gg_match3_cell){
        .color = (uint8_t)value, .kind = (uint8_t)(value >> 8), .terrain = (uint8_t)(value >> 16)};
}

static bool starts_with_mark(ggi_span word, int kind) {
    size_t length = strlen(marks[kind]);
    return ggi_span_length(word) >= length && memcmp(word.start, marks[kind], length) == 0;
}

static size_t read_colored_tile(ggi_span word, int color, int64_t *value) {
    ggi_take(&word, 1);
    int kind = GG_MATCH3_WRAPPED_ARMED;
    while (!starts_with_mark(word, kind))
        kind--;
    *value = pack(color, kind, GG_MATCH3_OPEN);
    return 1 + strlen(marks[kind]);
}

static size_t read_board_cell(ggi_span word, int64_t *value) {
    char first = ggi_lower(*word.start);
    if (first == '?' || (first >= 'a' && first < 'a' + GGI_MATCH3_MAX_COLORS))
        return read_colored_tile(word, first == '?' ? 0 : first - 'a' + 1, value);
    for (int kind = GG_MATCH3_EMPTY; kind <= GG_MATCH3_INGREDIENT; kind++) {
        *value = pack(0, kind, GG_MATCH3_OPEN);
        if ((kind == GG_MATCH3_EMPTY || kind >= GG_MATCH3_COLOR_BOMB) &&
            starts_with_mark(word, kind))
            return 1;
    }
    for (int terrain = GG_MATCH3_HOLE; terrain <= GG_MATCH3_WALL; terrain++) {
        *value = pack(0, GG_MATCH3_EMPTY, terrain);
        if (first == terrain_marks[terrain])
            return 1;
    }
    return 0;
}

/* Cells need no separator, so a number of more than one digit stands in brackets. The marks of
 * walls and holes count as none, so that a layer can keep the outline of its board. */
static size_t read_layer_cell(ggi_span word, int64_t *value) {
    char first = *word.start;
    *value = first >= '1' && first <= '9' ? first - '0' : 0;
    if (first != '[')
        return *value || first == '0' || first == '.' || first == '_' || first == '#';
    ggi_take(&word, 1);
    ggi_span number = ggi_take_name(&word);
    bool is_closed = !ggi_span_is_empty(word) && *word.start == ']';
    if (!is_closed || !ggi_span_to_number(number, value) || *value > UINT8_MAX)
        return 0;
    return ggi_span_length(number) + 2;
}

static const char board_cells[] = "A to H, or ? to deal, maybe with - or | (striped) or + "
                                  "(wrapped) after it; * (colour bomb), @ (ingredient), # (wall), "
                                  "_ (hole) or . (empty)";
static const char layer_cells[] = ". for none, a digit, or up to 255 in brackets, as in [12]";

static const ggi_grid_format formats[GRIDS] = {
    [BOARD] = {.key = "board", .cells = board_cells, .read_cell = read_board_cell},
    [CRATE] = {.key = "crate", .cells = layer_cells, .read_cell = read_layer_cell},
    [JELLY] = {.key = "jelly", .cells = layer_cells, .read_cell = read_layer_cell},
    [LOCK] = {.key = "lock", .cells = layer_cells, .read_cell = read_layer_cell},
    [TAG] = {.key = "tag", .cells = layer_cells, .read_cell = read_layer_cell}};
_Static_assert(GGI_COUNT(formats) <= GGI_MAX_GRIDS, "a document must hold every grid");

/* The keys that are no rule. */
enum { WALLED_OFF };
static const char *const extra_keys[] = {[WALLED_OFF] = "walled_off"};
_Static_assert(GGI_COUNT(extra_keys) <= GGI_MAX_EXTRAS, "a document must hold every key");

static uint8_t *plane_of(ggi_match3_grid grid, int layer) {
    uint8_t *const planes[GRIDS] = {
        [CRATE] = grid.crate, [JELLY] = grid.jelly, [LOCK] = grid.lock, [TAG] = grid.tag};
    return planes[layer];
}

/* Unless a key says how many colours there are, there are enough for the letters on the board. */
static void adjust_rules(const ggi_document *document, void *any_rules) {
    gg_match3_rules *rules = any_rules;
    const ggi_grid *board = &document->grids[BOARD];
    if (document->values[GGI_MATCH3_FIELD_COLORS].line)
        return;
    ggi_grid_cursor cursor = ggi_grid_open(board);
    for (int32_t cell = 0; cell < board->width * board->height; cell++) {
        int32_t color = unpack(ggi_grid_next(&cursor)).color;
        rules->colors = color > rules->colors ? color : rules->colors;
    }
}

static gg_status read_board(gg_match3 *game, const ggi_grid *grid, gg_error *error) {
    ggi_match3_grid start = ggi_match3_start_board(game);
    ggi_grid_cursor cursor = ggi_grid_open(grid);
    int colors = game->rules.colors;
    for (size_t i = 0; grid->height && i < ggi_cell_count(&game->core); i++) {
        gg_match3_cell cell = unpack(ggi_grid_next(&cursor));
        if (cell.color > colors)
            return GGI_FAIL_AT(error, cursor.cell,
                               "there is no colour %c: with %d colors the tiles are A to %c",
                               ggi_match3_letter(cell.color), colors, ggi_match3_letter(colors));
        ggi_match3_put_cell(&start, ggi_match3_spot_of(game, i), cell);
    }
    return GG_OK;
}

/* A crate takes the place of a ? on the board. */
static gg_status read_layer(gg_match3 *game, const ggi_grid *grid, int layer, gg_error *error) {
    ggi_match3_grid start = ggi_match3_start_board(game);
    ggi_grid_cursor cursor = ggi_grid_open(grid);
    for (size_t i = 0; grid->height && i < ggi_cell_count(&game->core); i++) {
        int spot = ggi_match3_spot_of(game, i);
        plane_of(start, layer)[spot] = (uint8_t)ggi_grid_next(&cursor);
        if (start.crate[spot] && start.kind[spot] == GG_MATCH3_PLAIN && !start.color[spot])
            start.kind[spot] = GG_MATCH3_EMPTY;
        const char *fault = ggi_match3_cell_fault(game, ggi_match3_cell_at(&start, spot));
        if (fault)
            return GGI_FAIL_AT(error, cursor.cell, "%s; write . here, or change the board", fault);
    }
    return GG_OK;
}

static gg_status read_switch(const ggi_document *document, size_t key, int32_t *is_on,
                             gg_error *error) {
    const ggi_field field = {.name = extra_keys[key],
                             .width = sizeof *is_on,
                             .count = 1,
                             .max = 1,
                             .choices = ggi_no_yes};
    *is_on = 0;
    return document->extras[key].line ? ggi_read_field(&field, document->extras[key], is_on, error)
                                      : GG_OK;
}

static gg_status check_level(gg_match3 *game, const ggi_document *document, gg_error *error) {
    int32_t is_walled_off;
    gg_status status = read_switch(document, WALLED_OFF, &is_walled_off, error);
    if (status != GG_OK)
        return status;
    ggi_match3_grid level = ggi_match3_start_board(game);
    ggi_match3_census census = ggi_match3_census_of(game, &level);
    /* The key waives only the room for a line, so the level is judged as if it had an open row. */
    if (is_walled_off)
        census.open[0] = UINT32_MAX;
    const char *culprit = ggi_match3_level_fault(game, &census, error);
    if (!culprit)
        return GG_OK;
    ggi_span place = ggi_document_place(document, culprit);
    return ggi_error_blame(error, place.line, place.column);
}

static gg_status start(ggi_game *core, const ggi_document *document, gg_error *error) {
    gg_match3 *game = (gg_match3 *)core;
    gg_status status = read_board(game, &document->grids[BOARD], error);
    for (int layer = CRATE; status == GG_OK && layer < GRIDS; layer++)
        status = read_layer(game, &document->grids[layer], layer, error);
    if (status == GG_OK)
        status = check_level(game, document, error);
    if (status != GG_OK)
        return status;
    ggi_game_deal(core);
    return GG_OK;
}

gg_status gg_match3_from_text(const char *text, size_t length, uint64_t seed, const gg_host *host,
                              gg_match3 **game, gg_error *error) {
    static const ggi_text_codec codec = {.ops = &ggi_match3_ops,
                                         .vocabulary = {.schema = &ggi_match3_schema,
                                                        .grids = formats,
                                                        .grid_count = GRIDS,
                                                        .extras = extra_keys,
                                                        .extra_count = GGI_COUNT(extra_keys)},
                                         .adjust_rules = adjust_rules,
                                         .start = start};
    return ggi_from_text(&codec, text, length, seed, host, game, error);
}

static gg_match3_cell cell_at(const ggi_game *core, size_t cell) {
    const gg_match3 *game = (const gg_match3 *)core;
    ggi_match3_grid board = ggi_match3_board(game);
    return ggi_match3_cell_at(&board, ggi_match3_spot_of(game, cell));
}

static void write_board_cell(const ggi_game *core, size_t index, ggi_writer *writer) {
    gg_match3_cell cell = cell_at(core, index);
    if (cell.color)
        ggi_put_byte(writer, (uint8_t)ggi_match3_letter(cell.color));
    if (cell.terrain == GG_MATCH3_OPEN)
        ggi_put_text(writer, marks[cell.kind]);
    else
        ggi_put_byte(writer, (uint8_t)terrain_marks[cell.terrain]);
}

static void write_layers(uint8_t layers, ggi_writer *writer) {
    if (layers < 10) {
        ggi_put_byte(writer, (uint8_t)(layers ? '0' + layers : '.'));
        return;
    }
    ggi_put_byte(writer, '[');
    ggi_put_number(writer, layers);
    ggi_put_byte(writer, ']');
}

static void write_crate(const ggi_game *core, size_t cell, ggi_writer *writer) {
    write_layers(cell_at(core, cell).crate, writer);
}

static void write_jelly(const ggi_game *core, size_t cell, ggi_writer *writer) {
    write_layers(cell_at(core, cell).jelly, writer);
}

static void write_lock(const ggi_game *core, size_t cell, ggi_writer *writer) {
    write_layers(cell_at(core, cell).lock, writer);
}

static void write_tag(const ggi_game *core, size_t cell, ggi_writer *writer) {
    write_layers(cell_at(core, cell).tag, writer);
}

static void write_grids(const ggi_game *core, ggi_writer *writer) {
    static ggi_cell_writer *const writers[GRIDS] = {write_board_cell, write_crate, write_jelly,
                                                    write_lock, write_tag};
    ggi_match3_grid board = ggi_match3_board((const gg_match3 *)core);
    for (int grid = BOARD; grid < GRIDS; grid++)
        if (grid == BOARD || ggi_match3_count_layers(&board, plane_of(board, grid)))
            ggi_write_grid(core, formats[grid].key, writers[grid], writer);
}

static void write_walled_off_grids(const ggi_game *core, ggi_writer *writer) {
    ggi_put_text(writer, extra_keys[WALLED_OFF]);
    ggi_put_text(writer, ": yes\n");
    write_grids(core, writer);
}

/* A game in progress may have used up what a goal needs, or have lost its last line to edits, and
 * its text must still read back. */
gg_status gg_match3_to_text(const gg_match3 *game, char *buffer, size_t capacity, size_t *length) {
    if (!game)
        return GG_ERR_ARGUMENT;
    ggi_match3_grid board = ggi_match3_board(game);
    ggi_match3_census census = ggi_match3_census_of(game, &board);
    gg_match3_rules rules = ggi_match3_trimmed_rules(game, &census);
    bool is_walled_off = !ggi_match3_has_room_for_a_line(&census);
    return ggi_to_text(&game->core, &rules, is_walled_off ? write_walled_off_grids : write_grids,
                       buffer, capacity, length);
}
