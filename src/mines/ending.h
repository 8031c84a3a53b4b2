/* What the end of a game shows: a win flags every mine, and a loss uncovers the mistakes. */
#ifndef GGI_MINES_ENDING_H
#define GGI_MINES_ENDING_H

#include "state.h"

/* The kind that the end of the game gives a cell. While playing, it is the kind that it has. */
static inline uint8_t ggi_mines_final_kind(const gg_mines *game, uint32_t cell) {
    uint8_t kind = ggi_mines_kinds(game)[cell];
    bool is_mine = ggi_mines_is_mine(game, cell);
    if (kind == GG_MINES_SURVIVED)
        return kind;
    if (game->position.state == GG_STATE_WON && is_mine)
        return GG_MINES_FLAG;
    if (game->position.state != GG_STATE_LOST)
        return kind;
    if (is_mine)
        return kind == GG_MINES_FLAG || kind == GG_MINES_EXPLODED ? kind : GG_MINES_MINE;
    return kind == GG_MINES_FLAG ? GG_MINES_WRONG_FLAG : kind;
}

#endif
