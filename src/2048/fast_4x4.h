/* The fast path of one game, for pairs on a 4x4 board without walls. It plays exactly as play.c
 * does. */
#ifndef GGI_2048_FAST_4X4_H
#define GGI_2048_FAST_4X4_H

#include "state.h"

#include <string.h>

#if defined(__SSE2__) || (defined(_M_X64) && !defined(_M_ARM64EC))
#define GGI_2048_FAST_PATH

/* Only a wall's rank has its top bit set, so one mask finds any wall. */
static inline bool ggi_2048_fits_fast_path(const gg_2048 *game) {
    uint64_t halves[2];
    if (game->shape.width != 4 || game->shape.height != 4 ||
        game->shape.merge != GG_2048_MERGE_PAIRS)
        return false;
    memcpy(halves, ggi_2048_ranks(&game->position), sizeof halves);
    return !((halves[0] | halves[1]) & UINT64_C(0x8080808080808080));
}

void ggi_2048_fast_start(gg_2048 *game);
void ggi_2048_fast_advance(gg_2048 *game, int32_t direction, bool spawns);

#else

/* Without SSE2 no game fits, so the other two are never reached. */
#define ggi_2048_fits_fast_path(game) false
#define ggi_2048_fast_start(game) ((void)0)
#define ggi_2048_fast_advance(game, direction, spawns) ((void)0)

#endif

#endif
