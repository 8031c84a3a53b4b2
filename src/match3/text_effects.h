/* One effect in text. Its name and its form come from the table in effects.c. */
#ifndef GGI_MATCH3_TEXT_EFFECTS_H
#define GGI_MATCH3_TEXT_EFFECTS_H

#include "text_things.h"

/* Reads all of `text` as an effect that the piece may have. */
gg_status ggi_match3_read_effect(gg_match3 *game, const ggi_match3_piece *piece, ggi_span text,
                                 ggi_match3_effect *effect, gg_error *error);

void ggi_match3_write_effect(const gg_match3 *game, ggi_match3_effect effect, ggi_writer *writer);

/* Reads WxH, with sides from 1 to `longest`. */
gg_status ggi_match3_read_sides(ggi_span text, int longest, uint8_t *width, uint8_t *height,
                                gg_error *error);

#endif
