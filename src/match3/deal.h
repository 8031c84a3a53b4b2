/* Arranging tiles with no line and a legal swap. Every draw here is frozen: docs/match3.md
 * specifies them, and seeded games depend on them. */
#ifndef GGI_MATCH3_DEAL_H
#define GGI_MATCH3_DEAL_H

#include "game.h"

/* The tiles that a deal or a shuffle may change. */
typedef struct ggi_match3_hand {
    gg_match3 *game;
    ggi_match3_grid board;
    int16_t *spots; /* in reading order */
    int count;
    uint8_t *is_held; /* by spot */
    int16_t *origin;  /* by spot, in a shuffle: where each tile was. Otherwise NULL. */
} ggi_match3_hand;

ggi_match3_hand ggi_match3_take_hand(gg_match3 *game,
                                     bool (*holds)(const ggi_match3_grid *board, int spot));

/* A draw turned by the number of the try, so that a constant generator gets somewhere too. */
static inline int ggi_match3_draw(gg_match3 *game, int bound, int turn) {
    uint32_t drawn = ggi_draw(&game->core, (uint32_t)bound);
    return (int)(turn ? (drawn + (uint32_t)turn) % (uint32_t)bound : drawn);
}

/* Gives a colour to each tile that lacks its own. */
void ggi_match3_deal(gg_match3 *game);

/* Shuffles, or failing that recolours, with events. If both fail, the board is as it was. */
bool ggi_match3_shuffle(gg_match3 *game);

/* Deals the colours of the loose tiles anew, with events. Fails if that gives no legal swap. */
bool ggi_match3_recolor_loose(gg_match3 *game);

/* Deals the colours of all tiles anew, and makes the armed ones plain. It leaves no line. */
void ggi_match3_recolor_all(gg_match3 *game);

/* On a board with no line: if it has no legal swap, makes one by changing up to three tiles of the
 * hand. Returns whether it now has one. */
bool ggi_match3_plant_swap(const ggi_match3_hand *hand, int turn);

/* Exchanges two tiles, with their ids. */
static inline void ggi_match3_exchange(gg_match3 *game, int first, int second) {
    ggi_match3_grid board = ggi_match3_board(game);
    uint8_t color = board.color[first];
    uint8_t kind = board.kind[first];
    board.color[first] = board.color[second];
    board.kind[first] = board.kind[second];
    board.color[second] = color;
    board.kind[second] = kind;
    if (!game->core.animated)
        return;
    uint32_t id = *ggi_match3_id(game, first);
    *ggi_match3_id(game, first) = *ggi_match3_id(game, second);
    *ggi_match3_id(game, second) = id;
}

/* The same in a shuffle, which follows where its tiles came from. */
static inline void ggi_match3_exchange_held(const ggi_match3_hand *hand, int first, int second) {
    int16_t origin = hand->origin[first];
    hand->origin[first] = hand->origin[second];
    hand->origin[second] = origin;
    ggi_match3_exchange(hand->game, first, second);
}

#endif
