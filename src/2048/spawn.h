/* New tiles. Seeded games depend on the order of the draws: first the cell, and then the rank. */
#ifndef GGI_2048_SPAWN_H
#define GGI_2048_SPAWN_H

#include "state.h"

enum { GGI_2048_NO_SPAWN = GGI_2048_MAX_CELLS };

/* Puts a tile in a random empty cell and returns that cell, or GGI_2048_NO_SPAWN on a full board.
 */
size_t ggi_2048_spawn(gg_2048 *game);

/* Picks the rank of a new tile. A game without doubles makes no draw for it. */
static inline uint8_t ggi_2048_draw_rank(gg_2048 *game) {
    uint32_t percent = (uint32_t)game->rules.double_percent;
    bool doubled = percent && ggi_draw(&game->core, 100) < percent;
    return doubled ? 2 : 1;
}

#endif
