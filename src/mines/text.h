/* Minesweeper's layout and view in text. */
#ifndef GGI_MINES_TEXT_H
#define GGI_MINES_TEXT_H

#include "../core/text_read.h"

enum { GGI_MINES_BOARD_GRID, GGI_MINES_VIEW_GRID, GGI_MINES_GRID_COUNT };

/* The value of a cell of the view grid is its kind, or this plus the number that it shows. */
enum { GGI_MINES_TEXT_NUMBER = 16 };

extern const ggi_grid_format ggi_mines_grids[GGI_MINES_GRID_COUNT];

/* The entries of the text codec. */
void ggi_mines_adjust_rules(const ggi_document *document, void *any_rules);
gg_status ggi_mines_start_from_text(ggi_game *core, const ggi_document *document, gg_error *error);

#endif
