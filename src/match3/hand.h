/* The tiles that a deal or a shuffle works on. */
#ifndef GGI_MATCH3_HAND_H
#define GGI_MATCH3_HAND_H

#include "scratch.h"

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

/* A draw plus the number of the attempt, so that each attempt differs even if the caller's
 * generator always gives the same number. */
static inline int ggi_match3_draw(gg_match3 *game, int bound, int attempt) {
    uint32_t drawn = ggi_draw(&game->core, (uint32_t)bound);
    return (int)(attempt ? (drawn + (uint32_t)attempt) % (uint32_t)bound : drawn);
}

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
    ggi_match3_count_work(hand->game, 4);
    hand->origin[first] = hand->origin[second];
    hand->origin[second] = origin;
    ggi_match3_exchange(hand->game, first, second);
}

#endif
