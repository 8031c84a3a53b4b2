/* A batch of 2048 games, and the calls by which each engine can be tested. */
#ifndef GGI_2048_BATCH_STATE_H
#define GGI_2048_BATCH_STATE_H

#include "../2048/state.h"
#include "engine.h"

#include <gridgames/2048_batch.h>

struct gg_2048_batch {
    const ggi_2048_engine *engine;
    gg_2048 *scratch; /* headless; holds the host, and deals each new game */
    ggi_2048_batch_rules rules;
    size_t count;
    size_t size;       /* of the handle and its blocks together */
    size_t block_size; /* a multiple of the cache line */
    uint8_t *blocks;   /* aligned to a cache line */
};

/* gg_2048_batch_create, with that engine; NULL picks the fastest. */
gg_status ggi_2048_batch_create(const ggi_2048_engine *engine, const gg_2048_rules *rules,
                                const uint64_t *seeds, size_t count, const gg_host *host,
                                gg_2048_batch **batch, gg_error *error);

/* Copies in a game that has the batch's rules and no wall. */
void ggi_2048_batch_store(gg_2048_batch *batch, size_t index, const gg_2048 *source);

/* The block that holds game `index`. */
static inline ggi_2048_block *ggi_2048_block_of(const gg_2048_batch *batch, size_t index) {
    return (ggi_2048_block *)(batch->blocks + index / GGI_2048_BLOCK_GAMES * batch->block_size);
}

#endif
