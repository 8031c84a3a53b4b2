/* A straight fall that need not follow the flow. */
#ifndef GGI_MATCH3_FAST_FALL_H
#define GGI_MATCH3_FAST_FALL_H

#include "state.h"

/* The fast twin of a straight fall, for a column with nothing in its way. */
void ggi_match3_drop_clear_column(gg_match3 *game, int x);

/* The same for a game that lists events. */
void ggi_match3_drop_clear_column_in_view(gg_match3 *game, int x, uint32_t beat);

/* The same as ggi_match3_draw_color, where every colour is dealt. */
static inline uint8_t ggi_match3_draw_any_color(gg_match3 *game) {
    return (uint8_t)(1 + ggi_draw(&game->core, (uint32_t)game->rules.colors));
}

#endif
