/* From a game to text. */
#ifndef GGI_CORE_TEXT_WRITE_H
#define GGI_CORE_TEXT_WRITE_H

#include "bytes.h"
#include "game.h"

typedef void ggi_cell_writer(const ggi_game *game, size_t cell, ggi_writer *writer);
typedef void ggi_grids_writer(const ggi_game *game, ggi_writer *writer);

/* Writes a key and its grid, in aligned columns. */
void ggi_write_grid(const ggi_game *game, const char *key, ggi_cell_writer *write_cell,
                    ggi_writer *writer);

/* The same, but a grid of nothing but dots goes unsaid. */
void ggi_write_layer(const ggi_game *game, const char *key, ggi_cell_writer *write_cell,
                     ggi_writer *writer);

/* gg_X_to_text: the rules, or for NULL the game's own, then whatever `write_grids` writes. */
gg_status ggi_to_text(const ggi_game *game, const void *rules, ggi_grids_writer *write_grids,
                      char *buffer, size_t capacity, size_t *length);

#endif
