/* The board grid of a level's text: its terrain and its tiles. */
#ifndef GGI_MATCH3_TEXT_BOARD_H
#define GGI_MATCH3_TEXT_BOARD_H

#include "../core/bytes.h"
#include "state.h"
#include "text_keys.h"

/* For the format of that grid. */
size_t ggi_match3_read_board_cell(ggi_span word, int64_t *value);

/* The highest colour that a letter of the grid names, or 0. */
int32_t ggi_match3_highest_color(const ggi_grid *board);

gg_status ggi_match3_read_board(gg_match3 *game, const ggi_document *document, gg_error *error);
void ggi_match3_write_board(const gg_match3 *game, ggi_writer *writer);

/* A cell of the board in play, for a ggi_cell_writer. */
gg_match3_cell ggi_match3_cell_to_write(const ggi_game *core, size_t cell);

#endif
