/* What every fuzzer asks of a game that its input has made. */
#ifndef TESTS_FUZZ_EXERCISE_H
#define TESTS_FUZZ_EXERCISE_H

#include "../support/heap.h"
#include "../support/saves.h"

/* The entry point of libFuzzer. */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* Aborts with the claim if it is false. */
void insist(bool holds, const char *claim);

/* A block to free, of just that size so that a read past its end is caught. */
uint8_t *copy_of_input(const uint8_t *data, size_t size);

/* A host with undo, whose heap has a cap. */
gg_host capped_host(heap *memory);

/* Applies the last call's events to the view, which must then equal the game. */
void insist_mirrored(const gg_game *game, picture *view);

/* The game's save must load and save alike, and its text must read. */
void insist_round_trips(const gg_game *game);

/* A game in play gets a hint that it would accept. */
void insist_hinted(const void *game);

/* Takes the outcome of a load. A refusal must explain itself; a game must play on and round-trip.
 * Either way, nothing may stay allocated. */
void exercise(gg_status status, gg_game *game, const gg_error *error, const heap *memory);

#endif
