/* The events that show a whole position, or how it differs from another. */
#ifndef GGI_MATCH3_VIEW_POSITION_H
#define GGI_MATCH3_VIEW_POSITION_H

#include "state.h"

/* After set_cell. A tile that only changes keeps its id. */
void ggi_match3_show_edit(gg_match3 *game, int spot, gg_match3_cell shown);

/* The operations of the same names. */
size_t ggi_match3_count_described(const ggi_game *core);
void ggi_match3_describe(ggi_game *core);
void ggi_match3_retrace(ggi_game *core, ggi_step step, bool undoing);

#endif
