/* The grids of a level's text that steer its tiles: gravity, sources and exits. */
#ifndef GGI_MATCH3_TEXT_FLOW_H
#define GGI_MATCH3_TEXT_FLOW_H

#include "../core/bytes.h"
#include "state.h"
#include "text_keys.h"

/* For the formats of those grids. */
size_t ggi_match3_read_gravity_cell(ggi_span word, int64_t *value);
size_t ggi_match3_read_source_cell(ggi_span word, int64_t *value);
size_t ggi_match3_read_exit_cell(ggi_span word, int64_t *value);

/* The level must have its sources. */
gg_status ggi_match3_read_flow_grids(gg_match3 *game, const ggi_document *document,
                                     gg_error *error);
void ggi_match3_write_flow_grids(const gg_match3 *game, ggi_writer *writer);

/* Charts the flow of the start board, and refuses a loop that has no source. */
gg_status ggi_match3_check_for_a_loop(gg_match3 *game, const ggi_document *document,
                                      gg_error *error);

#endif
