/* A way to choose the engine of a batch, so that each engine can be tested. */
#ifndef GGI_2048_BATCH_BATCH_H
#define GGI_2048_BATCH_BATCH_H

#include "engine.h"

/* gg_2048_batch_create, with that engine; NULL picks the fastest. */
gg_status ggi_2048_batch_create(const ggi_2048_engine *engine, const gg_2048_rules *rules,
                                const uint64_t *seeds, size_t count, const gg_host *host,
                                gg_2048_batch **batch, gg_error *error);

#endif
