/* 2048's board in text. */
#include "../core/text_read.h"
#include "../core/text_write.h"
#include "game.h"

/* A cell is a whole word: "22" is one number, not two. */
static size_t read_2048_cell(ggi_span word, int64_t *value) {
    if (ggi_span_is(word, "."))
        *value = 0;
    else if (ggi_span_is(word, "#"))
        *value = GG_2048_WALL;
    else if (*word.start == '-' || !ggi_span_to_number(word, value))
        return 0;
    return ggi_span_length(word);
}

static const ggi_grid_format board_format_of_2048 = {
    .key = "board",
    .cells = "a tile's number, . or 0 if empty, or # for a wall, with a space between cells",
    .read_cell = read_2048_cell};

enum { GRIDS_OF_2048 = 1 };
_Static_assert((int)GRIDS_OF_2048 <= GGI_MAX_GRIDS, "a document must hold every grid");

static gg_status start_2048(ggi_game *core, const ggi_document *document, gg_error *error) {
    gg_2048 *game = (gg_2048 *)core;
    ggi_grid_cursor cursor = ggi_grid_open(&document->grids[0]);
    for (size_t cell = 0; document->grids[0].height && cell < ggi_cell_count(core); cell++) {
        int64_t value = ggi_grid_next(&cursor);
        gg_error cause;
        if (!ggi_2048_find_rank(&game->shape, value, &ggi_2048_start_ranks(game)[cell], &cause))
            return GGI_FAIL_AT(error, cursor.cell, "%s", cause.message);
    }
    ggi_game_deal(core);
    return GG_OK;
}

gg_status gg_2048_from_text(const char *text, size_t length, uint64_t seed, const gg_host *host,
                            gg_2048 **game, gg_error *error) {
    static const ggi_text_codec codec = {.ops = &ggi_2048_ops,
                                         .vocabulary = {.schema = &ggi_2048_schema,
                                                        .grids = &board_format_of_2048,
                                                        .grid_count = GRIDS_OF_2048},
                                         .start = start_2048};
    return ggi_from_text(&codec, text, length, seed, host, game, error);
}

static void write_2048_cell(const ggi_game *core, size_t cell, ggi_writer *writer) {
    const gg_2048 *game = (const gg_2048 *)core;
    uint8_t rank = ggi_2048_ranks(&game->position)[cell];
    if (ggi_2048_is_tile(rank))
        ggi_put_number(writer, ggi_2048_value(&game->shape, rank));
    else
        ggi_put_byte(writer, rank ? '#' : '.');
}

static void write_2048_board(const ggi_game *core, ggi_writer *writer) {
    ggi_write_grid(core, board_format_of_2048.key, write_2048_cell, writer);
}

gg_status gg_2048_to_text(const gg_2048 *game, char *buffer, size_t capacity, size_t *length) {
    return ggi_to_text((const ggi_game *)game, NULL, write_2048_board, buffer, capacity, length);
}
