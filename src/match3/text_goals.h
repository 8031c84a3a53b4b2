/* The goals that the rules cannot hold, in text: goal_pieces, goal_layers and goal_fired. */
#ifndef GGI_MATCH3_TEXT_GOALS_H
#define GGI_MATCH3_TEXT_GOALS_H

#include "../core/bytes.h"
#include "cells.h"
#include "text_keys.h"

/* The level must have its pieces. `places` gets where each of these goals stands, by its number. */
gg_status ggi_match3_read_goals(gg_match3 *game, const ggi_document *document,
                                ggi_span places[GGI_MATCH3_MAX_GOALS], gg_error *error);

/* Leaves out the goals that a board with this census would be refused for. */
void ggi_match3_write_goals(const gg_match3 *game, const ggi_match3_census *census,
                            ggi_writer *writer);

#endif
