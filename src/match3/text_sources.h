/* The lines "source L: OFFER, ..." of a level's text. */
#ifndef GGI_MATCH3_TEXT_SOURCES_H
#define GGI_MATCH3_TEXT_SOURCES_H

#include "../core/bytes.h"
#include "state.h"
#include "text_keys.h"

/* The level must have its pieces. */
gg_status ggi_match3_read_sources(gg_match3 *game, const ggi_document *document, gg_error *error);
void ggi_match3_write_sources(const gg_match3 *game, ggi_writer *writer);

/* The source of that letter, as ggi_match3_route.source numbers them; or GGI_MATCH3_NO_SOURCE. */
uint8_t ggi_match3_source_lettered(const gg_match3 *game, char letter);

#endif
