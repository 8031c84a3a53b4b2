/* Which game a handle is. Core names no game, so the handle's table of operations has to tell. */
#ifndef GGI_GAME_KIND_H
#define GGI_GAME_KIND_H

#include "../2048/game.h"
#include "../mines/game.h"

#include <gridgames/game.h>

static inline int32_t ggi_kind_of(const ggi_game *game) {
    if (game->ops == &ggi_2048_ops)
        return GG_GAME_2048;
    return game->ops == &ggi_mines_ops ? GG_GAME_MINES : GG_GAME_MATCH3;
}

#endif
