/* The tiles that a deal or a shuffle works on. */
#ifndef GGI_MATCH3_HAND_H
#define GGI_MATCH3_HAND_H

#include "change.h"
#include "scratch.h"

/* The tiles that a deal or a shuffle may change. */
typedef struct ggi_match3_hand {
    gg_match3 *game;
    ggi_match3_grid board;
    int16_t *spots; /* in reading order */
    int count;
    uint8_t *is_held;      /* by spot */
    int16_t *origin;       /* by spot, in a shuffle: where each tile was. Otherwise NULL. */
    const uint8_t *colors; /* that it may deal */
    int color_count;
} ggi_match3_hand;

ggi_match3_hand ggi_match3_take_hand(gg_match3 *game,
                                     bool (*holds)(const gg_match3 *game,
                                                   const ggi_match3_grid *board, int spot));

/* A draw plus the number of the attempt, so that each attempt differs even if the caller's
 * generator always gives the same number. */
static inline int ggi_match3_draw(gg_match3 *game, int bound, int attempt) {
    uint32_t drawn = ggi_draw(&game->core, (uint32_t)bound);
    return (int)(attempt ? (drawn + (uint32_t)attempt) % (uint32_t)bound : drawn);
}

/* Exchanges two tiles in a shuffle, which follows where they came from. */
static inline void ggi_match3_exchange_held(const ggi_match3_hand *hand, int first, int second) {
    int16_t origin = hand->origin[first];
    ggi_match3_count_work(hand->game, 4);
    hand->origin[first] = hand->origin[second];
    hand->origin[second] = origin;
    ggi_match3_exchange_tiles(hand->game, &hand->board, first, second);
}

#endif
