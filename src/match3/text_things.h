/* The names of pieces in text, and the draws X/Y/Z of effects and sources. */
#ifndef GGI_MATCH3_TEXT_THINGS_H
#define GGI_MATCH3_TEXT_THINGS_H

#include "../core/bytes.h"
#include "../core/text_scan.h"
#include "state.h"

/* Reads a word that is all the name of one of the level's pieces. */
gg_status ggi_match3_read_piece_name(const gg_match3 *game, ggi_span name, int *piece,
                                     gg_error *error);

/* Reads NAME or NAME[COUNT]. A count that is not given is 0. */
gg_status ggi_match3_read_counted_piece(const gg_match3 *game, ggi_span text,
                                        ggi_match3_choice *choice, gg_error *error);

/* Reads X/Y/Z, and stores it among the level's choices. */
gg_status ggi_match3_read_draw(gg_match3 *game, ggi_span text, ggi_match3_draw_list *list,
                               gg_error *error);

void ggi_match3_write_choice(const gg_match3 *game, ggi_match3_choice choice, ggi_writer *writer);
void ggi_match3_write_draw(const gg_match3 *game, ggi_match3_draw_list list, ggi_writer *writer);

#endif
