/* Whole positions: a new game's, and those that a save or a text describes cell by cell. */
#ifndef GGI_MINES_POSITION_H
#define GGI_MINES_POSITION_H

#include "state.h"

void ggi_mines_deal(ggi_game *core);

/* Derives the counts and the state from the cells. */
void ggi_mines_recount(gg_mines *game);

/* Call this after a recount. It returns the reason why no game can show that cell as it is, or
 * NULL. It accepts a finished game whose mines are not shown yet. */
const char *ggi_mines_find_fault(const gg_mines *game, uint32_t cell);

#endif
