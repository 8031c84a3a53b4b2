/* From the things that a level names to tiles, and the draws on the way. */
#ifndef GGI_MATCH3_THINGS_H
#define GGI_MATCH3_THINGS_H

#include "change.h"

/* The colour of a new tile. */
static inline uint8_t ggi_match3_draw_color(gg_match3 *game) {
    const ggi_match3_summary *summary = &game->level.summary;
    return summary->palette[ggi_draw(&game->core, summary->palette_size)];
}

ggi_match3_choice ggi_match3_choose(gg_match3 *game, ggi_match3_draw_list list);

/* The kind of a thing that is a tile. For a stripe it draws which. */
uint8_t ggi_match3_draw_kind(gg_match3 *game, int thing);

/* The count of a choice that is a piece. */
static inline uint8_t ggi_match3_count_of(const gg_match3 *game, ggi_match3_choice choice) {
    return choice.count ? choice.count : ggi_match3_piece_of(game, choice.thing)->count;
}

/* A choice that is a tile. One that needs a colour takes `color`, or draws one if that is 0. */
ggi_match3_tile ggi_match3_make_tile(gg_match3 *game, ggi_match3_choice choice, uint8_t color);

/* How many of a thing that is a tile the board holds. */
int ggi_match3_count_on_board(const gg_match3 *game, int thing);

#endif
