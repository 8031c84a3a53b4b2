/* The colours of new tiles. */
#ifndef GGI_MATCH3_REFILL_H
#define GGI_MATCH3_REFILL_H

#include "state.h"

static inline uint8_t ggi_match3_draw_refill(gg_match3 *game) {
    return (uint8_t)(1 + ggi_draw(&game->core, (uint32_t)game->rules.colors));
}

#endif
