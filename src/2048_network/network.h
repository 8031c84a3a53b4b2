/* The 2048 network's handle. A network appraises an afterstate, which is a board after a slide and
 * before the spawn, by how many more moves it expects the game to last. */
#ifndef GGI_2048_NETWORK_NETWORK_H
#define GGI_2048_NETWORK_NETWORK_H

#include "../core/random.h"
#include "tuples.h"

#include <gridgames/2048_network.h>

/* An appraisal of this much is one more move. */
enum { GGI_2048_ONE_MOVE = 16 };

/* No game in which tiles merge up to the highest packed rank lasts much longer than this. */
enum { GGI_2048_LONGEST_EPISODE = 1 << 15 };

/* The recent errors of the appraisals that a weight was part of, summed by their sign. */
typedef struct ggi_2048_errors {
    uint16_t sums[2]; /* where the appraisal was too low, and where it was too high */
} ggi_2048_errors;

/* What only training needs. */
typedef struct ggi_2048_trainer {
    ggi_2048_errors errors[GGI_2048_WEIGHTS];
    uint64_t
        episode[GGI_2048_LONGEST_EPISODE]; /* scratch: the afterstates of one stretch of play */
} ggi_2048_trainer;

struct gg_2048_network {
    gg_host host;
    gg_2048_rules rules;
    ggi_2048_shape shape;
    ggi_random random;
    uint64_t moves_asked;  /* the sum over all calls to train */
    uint64_t moves_played; /* up to an episode more than that */
    uint64_t retry;        /* the afterstate that the next episode starts from; 0 for a new game */
    ggi_2048_trainer *trainer; /* NULL before training, and once trimmed */
    uint16_t slid_left[GGI_2048_PACKED_ROWS];
    int16_t weights[GGI_2048_WEIGHTS];
};

/* Gives the network a trainer, unless it has one. False if memory runs out. */
bool ggi_2048_network_add_trainer(gg_2048_network *network);

/* Whether tiles slide and merge on a board of that shape as they do in the network's games. */
bool ggi_2048_network_serves(const gg_2048_network *network, const ggi_2048_shape *shape);

#define GGI_2048_NO_MOVE INT64_MIN

/* Slides the board in each direction, and appraises the result; GGI_2048_NO_MOVE if it is blocked.
 */
void ggi_2048_network_try_moves(const gg_2048_network *network, uint64_t board, uint64_t slid[4],
                                int64_t values[4]);

static inline int32_t ggi_2048_best_direction(const int64_t values[4]) {
    int32_t best = GG_UP;
    for (int32_t direction = GG_RIGHT; direction <= GG_LEFT; direction++)
        if (values[direction] > values[best])
            best = direction;
    return best;
}

#endif
