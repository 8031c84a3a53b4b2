/* A batch and single games of the same level and seeds, which every call here requires to stay
 * alike. What the batch should show is worked out from the single games' own getters. */
#ifndef TESTS_BATCH_PAIRING_H
#define TESTS_BATCH_PAIRING_H

#include "../harness/harness.h"

enum { GAMES = 5 };

typedef struct pairing {
    const gg_game *level;
    gg_batch *batch;
    gg_batch_shape shape;
    gg_game *games[GAMES];
    gg_batch_outcome outcomes[GAMES]; /* of the last step */
} pairing;

/* The level must outlive the pairing. */
pairing open_pairing(const gg_game *level, uint64_t first_seed);
void close_pairing(pairing *both);
void require_alike(const pairing *both);

/* Most actions are legal. */
void step_pairing(pairing *both, dice *source);
void restart_in_pairing(pairing *both, uint32_t index, uint64_t seed);

/* Opens, steps with some restarts between, and closes. */
void play_pairing(const gg_game *level, int steps, dice *source);

/* A game from text with / between lines. */
gg_game *level_from(int32_t kind, const char *text);

#endif
