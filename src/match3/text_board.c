#include "text_board.h"

#include "../core/text_write.h"

#include <string.h>

/* A tile that can have a colour is its letter, or ? to deal it, and then its mark. */
static const char *const kind_marks[GGI_MATCH3_KINDS] = {
    [GG_MATCH3_EMPTY] = ".",         [GG_MATCH3_PLAIN] = "",       [GG_MATCH3_ROW_STRIPE] = "-",
    [GG_MATCH3_COLUMN_STRIPE] = "|", [GG_MATCH3_WRAPPED] = "+",    [GG_MATCH3_WRAPPED_ARMED] = "++",
    [GG_MATCH3_COLOR_BOMB] = "*",    [GG_MATCH3_INGREDIENT] = "@", [GG_MATCH3_SEEKER] = ">"};

static const char terrain_marks[] = {[GG_MATCH3_HOLE] = '_', [GG_MATCH3_WALL] = '#'};

static bool follows_a_letter(int kind) {
    return kind == GG_MATCH3_PLAIN ||
           ggi_match3_kind_is_in(GGI_MATCH3_COLORED_SPECIALS, (uint8_t)kind);
}

/* The value of a cell of the grid. */
static int64_t pack_board_cell(int color, int kind, int terrain) {
    return color | kind << 8 | terrain << 16;
}

static gg_match3_cell unpack_board_cell(int64_t value) {
    return (gg_match3_cell){
        .color = (uint8_t)value, .kind = (uint8_t)(value >> 8), .terrain = (uint8_t)(value >> 16)};
}

static bool starts_with_mark(ggi_span word, int kind) {
    size_t length = strlen(kind_marks[kind]);
    return ggi_span_length(word) >= length && memcmp(word.start, kind_marks[kind], length) == 0;
}

/* The longest mark that fits is the tile's. */
static size_t read_colored_tile(ggi_span word, int color, int64_t *value) {
    ggi_take(&word, 1);
    int best = GG_MATCH3_PLAIN;
    for (int kind = 0; !ggi_span_is_empty(word) && kind < GGI_MATCH3_KINDS; kind++)
        if (*word.start == *kind_marks[kind] && follows_a_letter(kind) &&
            starts_with_mark(word, kind) && strlen(kind_marks[kind]) > strlen(kind_marks[best]))
            best = kind;
    *value = pack_board_cell(color, best, GG_MATCH3_OPEN);
    return 1 + strlen(kind_marks[best]);
}

size_t ggi_match3_read_board_cell(ggi_span word, int64_t *value) {
    char first = *word.start;
    if (first == '?' || ggi_match3_color_of(first))
        return read_colored_tile(word, ggi_match3_color_of(first), value);
    for (int kind = 0; kind < GGI_MATCH3_KINDS; kind++) {
        *value = pack_board_cell(0, kind, GG_MATCH3_OPEN);
        if (!follows_a_letter(kind) && first == *kind_marks[kind])
            return 1;
    }
    for (int terrain = GG_MATCH3_HOLE; terrain <= GG_MATCH3_WALL; terrain++) {
        *value = pack_board_cell(0, GG_MATCH3_EMPTY, terrain);
        if (first == terrain_marks[terrain])
            return 1;
    }
    return 0;
}

int32_t ggi_match3_highest_color(const ggi_grid *board) {
    int32_t highest = 0;
    ggi_grid_cursor cursor = ggi_grid_open(board);
    for (int32_t cell = 0; cell < board->width * board->height; cell++) {
        int32_t color = unpack_board_cell(ggi_grid_next(&cursor)).color;
        highest = color > highest ? color : highest;
    }
    return highest;
}

/* A special that is tapped has no colour, whatever letter stands before its mark. */
gg_status ggi_match3_read_board(gg_match3 *game, const ggi_document *document, gg_error *error) {
    const ggi_grid *grid = &document->grids[GGI_MATCH3_BOARD_GRID];
    ggi_match3_grid start = ggi_match3_start_board(game);
    ggi_grid_cursor cursor = ggi_grid_open(grid);
    int colors = game->rules.colors;
    for (size_t i = 0; grid->height && i < ggi_cell_count(&game->core); i++) {
        gg_match3_cell cell = unpack_board_cell(ggi_grid_next(&cursor));
        if (cell.color > colors)
            return GGI_FAIL_AT(error, cursor.cell,
                               "there is no colour %c: with %d colors the tiles are A to %c",
                               ggi_match3_letter(cell.color), colors, ggi_match3_letter(colors));
        if (!ggi_match3_has_color(&game->rules, cell.kind))
            cell.color = 0;
        ggi_match3_put_cell(&start, ggi_match3_spot_of(game, i), cell);
    }
    return GG_OK;
}

gg_match3_cell ggi_match3_cell_to_write(const ggi_game *core, size_t cell) {
    const gg_match3 *game = (const gg_match3 *)core;
    ggi_match3_grid board = ggi_match3_board(game);
    return ggi_match3_cell_at(&board, ggi_match3_spot_of(game, cell));
}

/* A colourless piece shows only in the pieces grid, as a block does. */
static void write_match3_board_cell(const ggi_game *core, size_t index, ggi_writer *writer) {
    gg_match3_cell cell = ggi_match3_cell_to_write(core, index);
    uint8_t kind = cell.piece && !cell.color ? GG_MATCH3_EMPTY : cell.kind;
    if (follows_a_letter(kind))
        ggi_put_byte(writer, (uint8_t)(cell.color ? ggi_match3_letter(cell.color) : '?'));
    if (cell.terrain == GG_MATCH3_OPEN)
        ggi_put_text(writer, kind_marks[kind]);
    else
        ggi_put_byte(writer, (uint8_t)terrain_marks[cell.terrain]);
}

void ggi_match3_write_board(const gg_match3 *game, ggi_writer *writer) {
    ggi_write_grid(&game->core, "board", write_match3_board_cell, writer);
}
