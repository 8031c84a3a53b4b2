/* The description of a level in a save, from format 2 on. docs/save-formats.md has the layout. */
#ifndef GGI_MATCH3_SAVE_LEVEL_H
#define GGI_MATCH3_SAVE_LEVEL_H

#include "../core/bytes.h"
#include "state.h"

/* It writes at least this much. */
enum { GGI_MATCH3_SHORTEST_LEVEL = 1 };

void ggi_match3_write_level(const gg_match3 *game, ggi_writer *writer);

/* Fills a prepared game, and returns what is wrong, or NULL. */
const char *ggi_match3_read_level(gg_match3 *game, ggi_reader *reader);

/* A spot as its cell's index in two bytes. Reading one fails if it is off the board. */
void ggi_match3_write_spot(const gg_match3 *game, int spot, ggi_writer *writer);
bool ggi_match3_read_spot(const gg_match3 *game, ggi_reader *reader, int16_t *spot);

#endif
