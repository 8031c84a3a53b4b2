/* The lines "piece NAME: SLOT PROPERTY..." of a level's text. */
#ifndef GGI_MATCH3_TEXT_PIECES_H
#define GGI_MATCH3_TEXT_PIECES_H

#include "../core/bytes.h"
#include "state.h"
#include "text_keys.h"

gg_status ggi_match3_read_pieces(gg_match3 *game, const ggi_document *document, gg_error *error);
void ggi_match3_write_pieces(const gg_match3 *game, ggi_writer *writer);

#endif
