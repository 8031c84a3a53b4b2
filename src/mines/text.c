#include "text.h"

#include "../core/text_write.h"
#include "ending.h"
#include "game.h"
#include "layout.h"
#include "position.h"

#include <string.h>

/* By kind. An O is open, whatever its number. */
static const char letters[] = "?FQO*XWS";

/* The value of a cell of the board grid is one of these, or GGI_MINES_TEXT_NUMBER plus the number
 * written there.
 */
enum { SAFE_CELL, MINED_CELL };

static size_t read_layout_cell(ggi_span word, int64_t *value) {
    char letter = ggi_lower(*word.start);
    if (letter >= '0' && letter <= '8')
        *value = GGI_MINES_TEXT_NUMBER + letter - '0';
    else
        *value = letter == '*' || letter == 'x' ? MINED_CELL : SAFE_CELL;
    return *value != SAFE_CELL || letter == '.';
}

/* Titles such as 2024, 1.2 and 8x8 are good cells too. A row that has a digit or an X must show
 * more than they do: a mine, and a * or a dot. */
static bool is_likelier_a_title(ggi_span row) {
    return ggi_span_count(row, "012345678xX") &&
           !(ggi_span_count(row, "*xX") && ggi_span_count(row, "*."));
}

static size_t read_view_cell(ggi_span word, int64_t *value) {
    char letter = *word.start;
    if (letter == '.' || (letter >= '0' && letter <= '8')) {
        *value = GGI_MINES_TEXT_NUMBER + (letter == '.' ? 0 : letter - '0');
        return 1;
    }
    for (*value = 0; letters[*value]; ++*value)
        if (ggi_lower(letter) == ggi_lower(letters[*value]))
            return 1;
    *value = GG_MINES_COVERED;
    return letter == '#';
}

const ggi_grid_format ggi_mines_grids[] = {
    [GGI_MINES_BOARD_GRID] = {.key = "board",
                              .cells = "* or X for a mine, or . or its number for a safe cell",
                              .read_cell = read_layout_cell,
                              .is_likelier_a_title = is_likelier_a_title},
    [GGI_MINES_VIEW_GRID] = {
        .key = "view",
        .cells = "? or # if covered, F for a flag, Q for a question mark, its number or O if "
                 "open, S for a survived mine, or after a loss X, * or W",
        .read_cell = read_view_cell}};
_Static_assert(GGI_COUNT(ggi_mines_grids) <= GGI_MAX_GRIDS, "a document must hold every grid");

void ggi_mines_adjust_rules(const ggi_document *document, void *any_rules) {
    gg_mines_rules *rules = any_rules;
    if (document->grids[GGI_MINES_BOARD_GRID].height == 0)
        return;
    ggi_grid_cursor cursor = ggi_grid_open(&document->grids[GGI_MINES_BOARD_GRID]);
    rules->first_click = GG_MINES_FIRST_ANY;
    rules->mines = 0;
    for (uint32_t cell = 0; cell < ggi_mines_cell_count(rules); cell++)
        rules->mines += ggi_grid_next(&cursor) == MINED_CELL;
}

static void read_layout_grid(gg_mines *game, const ggi_grid *grid) {
    ggi_grid_cursor cursor = ggi_grid_open(grid);
    game->layout_is_given = true;
    for (uint32_t cell = 0; cell < ggi_mines_cell_count(&game->rules); cell++)
        if (ggi_grid_next(&cursor) == MINED_CELL)
            ggi_mines_toggle(game, cell);
}

static gg_status check_board_numbers(const gg_mines *game, const ggi_grid *grid, gg_error *error) {
    ggi_grid_cursor cursor = ggi_grid_open(grid);
    for (uint32_t cell = 0; grid->height && cell < ggi_mines_cell_count(&game->rules); cell++) {
        int64_t value = ggi_grid_next(&cursor);
        int adjacent = ggi_mines_layout(game)[cell];
        if (value >= GGI_MINES_TEXT_NUMBER && value != GGI_MINES_TEXT_NUMBER + adjacent)
            return GGI_FAIL_AT(error, cursor.cell,
                               "the board has '%.*s', but its mines make that cell a %d",
                               GGI_QUOTE(cursor.cell), adjacent);
    }
    return GG_OK;
}

static gg_status check_view_cell(const gg_mines *game, uint32_t cell, int64_t value, ggi_span place,
                                 gg_error *error) {
    if (value >= GG_MINES_OPEN && !game->layout_is_given)
        return GGI_FAIL_AT(error, place,
                           "the view has '%.*s', but without a board grid it may have only covered "
                           "cells, flags and question marks",
                           GGI_QUOTE(place));
    const char *fault = ggi_mines_find_fault(game, cell);
    if (fault)
        return GGI_FAIL_AT(error, place, "the view cannot have '%.*s' here: %s", GGI_QUOTE(place),
                           fault);
    int adjacent = ggi_mines_cell(game, cell).adjacent;
    if (value >= GGI_MINES_TEXT_NUMBER && value != GGI_MINES_TEXT_NUMBER + adjacent)
        return GGI_FAIL_AT(error, place, "the view has '%.*s', but the board makes that cell a %d",
                           GGI_QUOTE(place), adjacent);
    return GG_OK;
}

/* A game in play on a given board is a puzzle, which a restart returns to. A finished one need not
 * spell out the mines that its end shows. */
static void settle_view(gg_mines *game) {
    uint8_t *kinds = ggi_mines_kinds(game);
    uint32_t cells = ggi_mines_cell_count(&game->rules);
    if (game->layout_is_given && game->position.state == GG_STATE_PLAYING)
        memcpy(ggi_mines_start_kinds(game), kinds, cells);
    for (uint32_t cell = 0; cell < cells; cell++)
        kinds[cell] = ggi_mines_final_kind(game, cell);
    ggi_mines_recount(game);
}

/* In two passes, because what a cell may show depends on the state of the whole game. */
static gg_status read_view(gg_mines *game, const ggi_grid *grid, gg_error *error) {
    uint32_t cells = ggi_mines_cell_count(&game->rules);
    ggi_grid_cursor cursor = ggi_grid_open(grid);
    for (uint32_t cell = 0; cell < cells; cell++) {
        int64_t value = ggi_grid_next(&cursor);
        ggi_mines_kinds(game)[cell] =
            value >= GGI_MINES_TEXT_NUMBER ? GG_MINES_OPEN : (uint8_t)value;
    }
    ggi_mines_recount(game);
    cursor = ggi_grid_open(grid);
    for (uint32_t cell = 0; cell < cells; cell++) {
        int64_t value = ggi_grid_next(&cursor);
        gg_status status = check_view_cell(game, cell, value, cursor.cell, error);
        if (status != GG_OK)
            return status;
    }
    settle_view(game);
    return GG_OK;
}

gg_status ggi_mines_start_from_text(ggi_game *core, const ggi_document *document, gg_error *error) {
    gg_mines *game = (gg_mines *)core;
    if (document->grids[GGI_MINES_BOARD_GRID].height)
        read_layout_grid(game, &document->grids[GGI_MINES_BOARD_GRID]);
    gg_status status = check_board_numbers(game, &document->grids[GGI_MINES_BOARD_GRID], error);
    if (status != GG_OK)
        return status;
    ggi_game_deal(core);
    return document->grids[GGI_MINES_VIEW_GRID].height
               ? read_view(game, &document->grids[GGI_MINES_VIEW_GRID], error)
               : GG_OK;
}

gg_status gg_mines_from_text(const char *text, size_t length, uint64_t seed, const gg_host *host,
                             gg_mines **game, gg_error *error) {
    static const ggi_text_codec codec = {.ops = &ggi_mines_ops,
                                         .vocabulary = {.schema = &ggi_mines_schema,
                                                        .grids = ggi_mines_grids,
                                                        .grid_count = GGI_COUNT(ggi_mines_grids)},
                                         .adjust_rules = ggi_mines_adjust_rules,
                                         .start = ggi_mines_start_from_text};
    return ggi_from_text(&codec, text, length, seed, host, game, error);
}

static void write_layout_cell(const ggi_game *core, size_t cell, ggi_writer *writer) {
    ggi_put_byte(writer, ggi_mines_is_mine((const gg_mines *)core, cell) ? '*' : '.');
}

static void write_view_cell(const ggi_game *core, size_t cell, ggi_writer *writer) {
    gg_mines_cell seen = ggi_mines_cell((const gg_mines *)core, cell);
    int letter = seen.kind == GG_MINES_OPEN ? '0' + seen.adjacent : letters[seen.kind];
    ggi_put_byte(writer, (uint8_t)letter);
}

static bool is_all_covered(const gg_mines *game) {
    for (size_t cell = 0; cell < ggi_cell_count(&game->core); cell++)
        if (ggi_mines_kinds(game)[cell] != GG_MINES_COVERED)
            return false;
    return true;
}

static void write_mines_grids(const ggi_game *core, ggi_writer *writer) {
    const gg_mines *game = (const gg_mines *)core;
    if (game->position.is_laid)
        ggi_write_grid(core, ggi_mines_grids[GGI_MINES_BOARD_GRID].key, write_layout_cell, writer);
    if (!is_all_covered(game))
        ggi_write_grid(core, ggi_mines_grids[GGI_MINES_VIEW_GRID].key, write_view_cell, writer);
}

gg_status gg_mines_to_text(const gg_mines *game, char *buffer, size_t capacity, size_t *length) {
    return ggi_to_text((const ggi_game *)game, NULL, write_mines_grids, buffer, capacity, length);
}
