/* Which weights a board has. A tuple is five cells, and has a weight for each way to fill them:
 *
 *     0 1 2 3     . . . .     0 1 2 .     . . . .
 *     4 . . .     0 1 2 3     3 4 . .     0 1 2 .
 *     . . . .     4 . . .     . . . .     3 4 . .
 *     . . . .     . . . .     . . . .     . . . .
 *
 * Each is read from all eight reflections of the board. Saved networks depend on this layout. */
#ifndef GGI_2048_NETWORK_TUPLES_H
#define GGI_2048_NETWORK_TUPLES_H

#include "../core/compiler.h"
#include "packed.h"

enum {
    GGI_2048_TUPLES = 4,
    GGI_2048_TUPLE_BITS = 20,
    GGI_2048_WEIGHTS = GGI_2048_TUPLES << GGI_2048_TUPLE_BITS,
    GGI_2048_REFLECTIONS = 8,
    GGI_2048_BOARD_WEIGHTS = GGI_2048_TUPLES * GGI_2048_REFLECTIONS
};

static GGI_ALWAYS_INLINE void ggi_2048_reflect(uint64_t board,
                                               uint64_t reflections[GGI_2048_REFLECTIONS]) {
    for (int i = 0; i < GGI_2048_REFLECTIONS; i += 4) {
        reflections[i] = i ? ggi_2048_transpose(board) : board;
        reflections[i + 1] = ggi_2048_mirror(reflections[i]);
        reflections[i + 2] = ggi_2048_flip(reflections[i]);
        reflections[i + 3] = ggi_2048_flip(reflections[i + 1]);
    }
}

/* The index of the weight that one tuple picks on one reflection. */
static GGI_ALWAYS_INLINE uint32_t ggi_2048_weight_index(uint64_t reflection, int tuple) {
    uint32_t rows = (uint32_t)(reflection >> 16 * (tuple % 2));
    uint32_t cells = tuple < 2 ? rows & 0xFFFFF : (rows & 0xFFF) | (rows >> 4 & 0xFF000);
    return ((uint32_t)tuple << GGI_2048_TUPLE_BITS) + cells;
}

#endif
