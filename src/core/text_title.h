/* Tells a title from a board that no key announces. docs/formats.md has the rules. */
#ifndef GGI_CORE_TEXT_TITLE_H
#define GGI_CORE_TEXT_TITLE_H

#include "text_key.h"

/* Whether the next line is prose, and no row with a word in place of a cell. */
bool ggi_is_title_line(const ggi_grid_format *board, ggi_lines lines);

/* Moves past the title, if the text has one. */
void ggi_skip_title(const ggi_vocabulary *vocabulary, ggi_lines *lines);

#endif
