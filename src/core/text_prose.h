/* Tells words from cells. */
#ifndef GGI_CORE_TEXT_PROSE_H
#define GGI_CORE_TEXT_PROSE_H

#include "text_grid.h"

bool ggi_is_all_cells(const ggi_grid_format *board, ggi_span text);

/* Whether the line has three letters in a row that are not all cells. */
bool ggi_has_a_real_word(const ggi_grid_format *board, ggi_span line);

/* Whether the line is several words, and one of them a real one. */
bool ggi_is_prose(const ggi_grid_format *board, ggi_span line);

/* Whether the last word is a number as titles have them: 3, #3 or 2-3. */
bool ggi_ends_in_a_number(ggi_span words);

#endif
