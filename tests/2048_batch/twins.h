/* A batch and single games of the same seeds, which every call here requires to stay alike. */
#ifndef TESTS_2048_BATCH_TWINS_H
#define TESTS_2048_BATCH_TWINS_H

#include "../../src/2048_batch/state.h"
#include "../harness/harness.h"

enum { MOST_GAMES = 131 };

/* The arrays are exactly as long as the batch needs, so that the sanitizers see any access past
 * them. */
typedef struct twins {
    gg_2048_batch *batch;
    gg_2048 *games[MOST_GAMES];
    size_t count;
    size_t cells;
    uint8_t *directions, *ranks, *legal;
    uint32_t *gained;
} twins;

/* A NULL engine leaves the choice to the library. */
twins open_twins(const ggi_2048_engine *engine, const gg_2048_rules *rules, size_t count,
                 uint64_t first_seed);
void close_twins(twins *both);

/* Directions are chosen blindly, so many are blocked. Returns the most that a game gained. */
uint32_t step_twins(twins *both, dice *source);

/* Opens, steps with some restarts between, and closes. */
void play_twins(const ggi_2048_engine *engine, const gg_2048_rules *rules, size_t count, int steps,
                dice *source);

/* Copies a single game into the batch, since play would take hours to reach some positions. */
void plant_game(twins *both, size_t index);

/* Fills every board with tiles of `low_rank` and the rank above. */
void plant_tiles(twins *both, int32_t low_rank, dice *source);

gg_2048_rules classic_rules(void);
gg_2048_rules roll_rules(dice *source, int32_t width, int32_t height);

#endif
