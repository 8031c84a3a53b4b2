/* What the actions of a player share. */
#ifndef GGI_MATCH3_MOVE_H
#define GGI_MATCH3_MOVE_H

#include "state.h"

/* Counts a move, and sets the stages that will end it. */
void ggi_match3_count_move(gg_match3 *game);

/* Exchanges two tiles, with their events. */
void ggi_match3_swap_tiles(gg_match3 *game, int first, int second);

/* Ends an action as an undo step, after showing what has changed since the earlier position. */
gg_status ggi_match3_finish(gg_match3 *game, const ggi_match3_position *before);

#endif
