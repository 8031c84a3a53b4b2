/* Seeded play boiled down to a number, to compare between platforms and between threads. */
#ifndef TESTS_SUPPORT_DIGEST_H
#define TESTS_SUPPORT_DIGEST_H

#include "subject.h"

/* Every status, event, text and save of a game under random rules. */
uint64_t digest_game(const subject *api, uint64_t seed);

/* The bytes of a record of any calls, and the events of its playback. */
uint64_t digest_replay(const subject *api, uint64_t seed);

/* Every board and gain of a batch of 2048. */
uint64_t digest_batch(uint64_t seed);

/* The file of a 2048 network that has trained a little, been saved and loaded, and trained again.
 */
uint64_t digest_network(uint64_t seed);

/* A few moves of each game by its solver's hints. Hints may differ between platforms. */
uint64_t digest_solvers(uint64_t seed);

#endif
