/* Whole positions: a new game's, and those that a save or a text describes cell by cell. */
#ifndef GGI_MINES_POSITION_H
#define GGI_MINES_POSITION_H

#include "state.h"

void ggi_mines_deal(ggi_game *core);

/* Derives the counts and the state from the cells. */
void ggi_mines_recount(gg_mines *game);

/* After a recount: why no game can show that cell as it is, or NULL. It is content with a finished
 * game whose mines are not shown yet. */
const char *ggi_mines_find_fault(const gg_mines *game, uint32_t cell);

/* The kind that the end of the game gives a cell; while playing, the kind that it has. */
uint8_t ggi_mines_final_kind(const gg_mines *game, uint32_t cell);

#endif
