/* Random legal play in 2048. */
#ifndef BENCH_PLAYER_2048_H
#define BENCH_PLAYER_2048_H

#include "harness.h"

/* For each legal mask, twelve directions that hold the legal ones equally often. */
enum { BENCH_PICKS = 12 };

typedef struct bench_picks {
    uint8_t direction[16][16];
} bench_picks;

static inline bench_picks bench_make_picks(void) {
    bench_picks picks = {0};
    for (int mask = 1; mask < 16; mask++)
        for (int direction = 0, listed = 0; listed < BENCH_PICKS; direction = (direction + 1) % 4)
            if (mask >> direction & 1)
                picks.direction[mask][listed++] = (uint8_t)direction;
    return picks;
}

#endif
