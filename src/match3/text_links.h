/* The portals and belts of a level's text, which link cells by their coordinates. */
#ifndef GGI_MATCH3_TEXT_LINKS_H
#define GGI_MATCH3_TEXT_LINKS_H

#include "../core/bytes.h"
#include "state.h"
#include "text_keys.h"

gg_status ggi_match3_read_links(gg_match3 *game, const ggi_document *document, gg_error *error);
void ggi_match3_write_links(const gg_match3 *game, ggi_writer *writer);

/* Where the text gives the portal that leads from a spot, which must have one. */
ggi_span ggi_match3_place_of_portal(const gg_match3 *game, const ggi_document *document, int spot);

#endif
