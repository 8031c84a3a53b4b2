/* The grids of a level's text that lay things on its board: crate, jelly, lock, tag and pieces. */
#ifndef GGI_MATCH3_TEXT_LAYERS_H
#define GGI_MATCH3_TEXT_LAYERS_H

#include "../core/bytes.h"
#include "state.h"
#include "text_keys.h"

/* For the formats of those grids. */
size_t ggi_match3_read_layer_cell(ggi_span word, int64_t *value);
size_t ggi_match3_read_pieces_cell(ggi_span word, int64_t *value);

/* The level must have its pieces and its board. */
gg_status ggi_match3_read_layers(gg_match3 *game, const ggi_document *document, gg_error *error);
void ggi_match3_write_layers(const gg_match3 *game, ggi_writer *writer);

#endif
