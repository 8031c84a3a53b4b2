#include "text_layers.h"

#include "../core/text_write.h"
#include "cells.h"
#include "describe.h"
#include "text_board.h"
#include "text_things.h"

/* Cells need no separator, so a number of more than one digit stands in brackets. */
size_t ggi_match3_read_layer_cell(ggi_span word, int64_t *value) {
    char first = *word.start;
    *value = first >= '1' && first <= '9' ? first - '0' : 0;
    if (!ggi_take_mark(&word, '['))
        return *value || ggi_match3_marks_nothing(first);
    ggi_span number = ggi_take_name(&word);
    if (!ggi_take_mark(&word, ']') || !ggi_span_to_number(number, value) || *value > UINT8_MAX)
        return 0;
    return ggi_span_length(number) + 2;
}

/* A cell is a whole word, and its value tells whether it names anything. The names are looked up
 * once the level has its pieces. */
size_t ggi_match3_read_pieces_cell(ggi_span word, int64_t *value) {
    size_t length = ggi_span_length(word);
    *value = length > 1 && ggi_is_letter(*word.start) && !ggi_span_count(word, ":=");
    return *value || (length == 1 && ggi_match3_marks_nothing(*word.start)) ? length : 0;
}

/* A tile piece or a block takes the place of a ? or a dot, and a coloured piece that of a letter.
 */
static const char *make_room(const ggi_match3_grid *start, int spot,
                             const ggi_match3_piece *piece) {
    bool is_colored = piece->properties & GG_MATCH3_COLORED;
    if (start->crate[spot] || ggi_match3_piece_at(start, spot, GG_MATCH3_SLOT_TILE))
        return "the cell has a block or a tile piece already";
    if (start->kind[spot] > GG_MATCH3_PLAIN || (start->color[spot] && !is_colored)) {
        if (piece->slot == GG_MATCH3_SLOT_BLOCK)
            return "a block such as a crate fills its cell, so the board must have ? or . there";
        return is_colored ? "a colored piece needs a letter, ? or . on the board, with no mark"
                          : "a piece that is not colored needs ? or . on the board";
    }
    if (piece->slot == GG_MATCH3_SLOT_BLOCK)
        start->kind[spot] = GG_MATCH3_EMPTY;
    else
        start->kind[spot] = is_colored ? GG_MATCH3_PLAIN : GG_MATCH3_INGREDIENT;
    return NULL;
}

/* Lays a piece on the start board, or returns why it cannot lie there. */
static const char *lay_piece(gg_match3 *game, int spot, ggi_match3_choice choice) {
    ggi_match3_grid start = ggi_match3_start_board(game);
    const ggi_match3_piece *piece = ggi_match3_piece_of(game, choice.thing);
    const char *fault = NULL;
    if (start.terrain[spot] != GG_MATCH3_OPEN)
        fault = "a wall or a hole cannot hold a piece";
    else if (piece->slot == GG_MATCH3_SLOT_TILE || piece->slot == GG_MATCH3_SLOT_BLOCK)
        fault = make_room(&start, spot, piece);
    else if (ggi_match3_piece_at(&start, spot, piece->slot))
        fault = piece->slot == GG_MATCH3_SLOT_FLOOR ? "the cell has a floor already"
                                                    : "the cell has a cover already";
    if (fault || choice.thing == GG_MATCH3_PIECE_INGREDIENT)
        return fault;
    *ggi_match3_name_at(&start, spot, piece->slot) = ggi_match3_shown(choice.thing);
    *ggi_match3_count_at(&start, spot, piece->slot) = choice.count ? choice.count : piece->count;
    return NULL;
}

/* Release 1.0 refuses a lock on a crate, so only a text that has a pieces grid can describe one. */
static const char *laid_cell_fault(gg_match3 *game, const ggi_document *document, int spot) {
    ggi_match3_grid start = ggi_match3_start_board(game);
    if (start.lock[spot] && start.crate[spot] && document->grids[GGI_MATCH3_PIECES_GRID].height)
        ggi_match3_make_described(game);
    if (start.lock[spot] && start.crate[spot] && !game->level.is_described)
        return "a lock needs a tile to hold, unless the pieces grid lays it on the crate";
    return ggi_match3_cell_fault(game, ggi_match3_cell_at(&start, spot));
}

/* Reads the grid of one built-in piece. */
static gg_status read_layer_grid(gg_match3 *game, const ggi_document *document, size_t index,
                                 uint8_t piece, gg_error *error) {
    const ggi_grid *grid = &document->grids[index];
    ggi_grid_cursor cursor = ggi_grid_open(grid);
    for (size_t cell = 0; grid->height && cell < ggi_cell_count(&game->core); cell++) {
        int spot = ggi_match3_spot_of(game, cell);
        ggi_match3_choice layers = {piece, (uint8_t)ggi_grid_next(&cursor)};
        if (!layers.count)
            continue;
        const char *fault = lay_piece(game, spot, layers);
        fault = fault ? fault : laid_cell_fault(game, document, spot);
        if (fault)
            return GGI_FAIL_AT(error, cursor.cell, "%s; write . here, or change the board", fault);
    }
    return GG_OK;
}

static gg_status lay_named_pieces(gg_match3 *game, int spot, ggi_span names, gg_error *error) {
    gg_status status;
    do {
        ggi_span name = ggi_take_until(&names, "+");
        ggi_match3_choice choice;
        status = ggi_match3_read_counted_piece(game, name, &choice, error);
        if (status == GG_OK)
            status = ggi_match3_blame_word(name, lay_piece(game, spot, choice), error);
    } while (status == GG_OK && ggi_take_mark(&names, '+'));
    return status;
}

static gg_status read_pieces_grid(gg_match3 *game, const ggi_document *document, gg_error *error) {
    const ggi_grid *grid = &document->grids[GGI_MATCH3_PIECES_GRID];
    ggi_grid_cursor cursor = ggi_grid_open(grid);
    gg_status status = GG_OK;
    for (size_t cell = 0; status == GG_OK && grid->height && cell < ggi_cell_count(&game->core);
         cell++) {
        int spot = ggi_match3_spot_of(game, cell);
        if (!ggi_grid_next(&cursor))
            continue;
        status = lay_named_pieces(game, spot, cursor.cell, error);
        if (status == GG_OK)
            status =
                ggi_match3_blame_word(cursor.cell, laid_cell_fault(game, document, spot), error);
    }
    return status;
}

static void read_tag_grid(gg_match3 *game, const ggi_grid *grid) {
    ggi_grid_cursor cursor = ggi_grid_open(grid);
    for (size_t cell = 0; grid->height && cell < ggi_cell_count(&game->core); cell++)
        ggi_match3_start_board(game).tag[ggi_match3_spot_of(game, cell)] =
            (uint8_t)ggi_grid_next(&cursor);
}

/* A cover needs what it holds to be there, so the crates come first and the locks last. */
gg_status ggi_match3_read_layers(gg_match3 *game, const ggi_document *document, gg_error *error) {
    read_tag_grid(game, &document->grids[GGI_MATCH3_TAG_GRID]);
    gg_status status =
        read_layer_grid(game, document, GGI_MATCH3_CRATE_GRID, GG_MATCH3_PIECE_CRATE, error);
    if (status == GG_OK)
        status =
            read_layer_grid(game, document, GGI_MATCH3_JELLY_GRID, GG_MATCH3_PIECE_JELLY, error);
    if (status == GG_OK)
        status = read_pieces_grid(game, document, error);
    if (status == GG_OK)
        status = read_layer_grid(game, document, GGI_MATCH3_LOCK_GRID, GG_MATCH3_PIECE_LOCK, error);
    return status;
}

static void write_layer_count(uint8_t layers, ggi_writer *writer) {
    if (layers < 10) {
        ggi_put_byte(writer, (uint8_t)(layers ? '0' + layers : '.'));
        return;
    }
    ggi_put_labelled(writer, "[", layers);
    ggi_put_byte(writer, ']');
}

static void write_crate_cell(const ggi_game *core, size_t index, ggi_writer *writer) {
    gg_match3_cell cell = ggi_match3_cell_to_write(core, index);
    write_layer_count(cell.piece ? 0 : cell.crate, writer);
}

static void write_jelly_cell(const ggi_game *core, size_t index, ggi_writer *writer) {
    gg_match3_cell cell = ggi_match3_cell_to_write(core, index);
    write_layer_count(cell.floor ? 0 : cell.jelly, writer);
}

static void write_lock_cell(const ggi_game *core, size_t index, ggi_writer *writer) {
    gg_match3_cell cell = ggi_match3_cell_to_write(core, index);
    write_layer_count(cell.cover || cell.crate ? 0 : cell.lock, writer);
}

static void write_tag_cell(const ggi_game *core, size_t index, ggi_writer *writer) {
    write_layer_count(ggi_match3_cell_to_write(core, index).tag, writer);
}

/* The built-in pieces have their own grids, but for a lock on a block. */
static void write_pieces_cell(const ggi_game *core, size_t index, ggi_writer *writer) {
    const gg_match3 *game = (const gg_match3 *)core;
    ggi_match3_grid board = ggi_match3_board(game);
    int spot = ggi_match3_spot_of(game, index);
    bool has_begun = false;
    for (int slot = 0; slot < GGI_MATCH3_SLOTS; slot++) {
        int piece = ggi_match3_piece_at(&board, spot, slot);
        if (!ggi_match3_shown(piece) && !(piece == GG_MATCH3_PIECE_LOCK && board.crate[spot]))
            continue;
        uint8_t count = *ggi_match3_count_at(&board, spot, slot);
        bool is_default = count == ggi_match3_piece_of(game, piece)->count;
        ggi_put_text(writer, has_begun ? "+" : "");
        ggi_match3_write_choice(game, (ggi_match3_choice){(uint8_t)piece, is_default ? 0 : count},
                                writer);
        has_begun = true;
    }
    ggi_put_text(writer, has_begun ? "" : ".");
}

void ggi_match3_write_layers(const gg_match3 *game, ggi_writer *writer) {
    ggi_write_layer(&game->core, "crate", write_crate_cell, writer);
    ggi_write_layer(&game->core, "jelly", write_jelly_cell, writer);
    ggi_write_layer(&game->core, "lock", write_lock_cell, writer);
    ggi_write_layer(&game->core, "tag", write_tag_cell, writer);
    ggi_write_layer(&game->core, "pieces", write_pieces_cell, writer);
}
