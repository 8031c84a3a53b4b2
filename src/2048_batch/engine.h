/* A batch is a scratch game, and an engine that keeps the games in a layout of its own. */
#ifndef GGI_2048_BATCH_ENGINE_H
#define GGI_2048_BATCH_ENGINE_H

#include "../2048/state.h"

#include <gridgames/2048_batch.h>

/* The public functions check the arguments before they call an engine. */
typedef struct ggi_2048_engine {
    /* The bytes that `count` games take. They start as zeros. */
    uint64_t (*measure)(size_t count, size_t cells);
    /* Copies the scratch game into the batch, as its game `index`. */
    void (*store)(gg_2048_batch *batch, size_t index);
    /* Copies out one game's board, and returns its legal mask. */
    uint8_t (*fetch)(const gg_2048_batch *batch, size_t index, uint8_t *ranks);
    void (*step)(gg_2048_batch *batch, const uint8_t *directions, uint32_t *gained);
    void (*observe_ranks)(const gg_2048_batch *batch, uint8_t *ranks);
    void (*observe_legal)(const gg_2048_batch *batch, uint8_t *legal);
} ggi_2048_engine;

struct gg_2048_batch {
    const ggi_2048_engine *engine;
    gg_2048 *scratch; /* headless; holds the rules and the host, and deals each new game */
    size_t count;
    size_t block_size; /* of the handle and its games together */
    void *games;       /* aligned to a cache line */
};

/* For any rules: each game in turn takes the scratch game's place. */
extern const ggi_2048_engine ggi_2048_serial_engine;

/* For 4x4 boards: 8, 16, 32 or 64 games at a time. NULL where the compiler or the CPU cannot. */
const ggi_2048_engine *ggi_2048_portable_engine(void);
const ggi_2048_engine *ggi_2048_vector_engine(void);
const ggi_2048_engine *ggi_2048_avx2_engine(void);
const ggi_2048_engine *ggi_2048_avx512_engine(void);

#endif
