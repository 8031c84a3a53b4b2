/* The lifecycle of a batch of 2048 games, and the dealing of each. */
#include "state.h"

#include "../2048/play.h"
#include "../core/game.h"
#include "../core/seeds.h"
#include "../core/status.h"

#include <string.h>

enum { CACHE_LINE = 64 };

/* Naming only one of the last two engines lets a static link leave out the other. */
static const ggi_2048_engine *fastest_engine(void) {
    const ggi_2048_engine *engine = ggi_2048_avx512_engine();
    if (!engine)
        engine = ggi_2048_avx2_engine();
#ifdef GGI_2048_HAS_VECTORS
    return engine ? engine : ggi_2048_vector_engine();
#else
    return engine ? engine : ggi_2048_portable_engine();
#endif
}

static ggi_2048_batch_rules rules_for_engines(const gg_2048 *game) {
    ggi_2048_batch_rules rules = {.shape = game->shape,
                                  .stops_at_target = game->rules.stop_at_target,
                                  .double_percent = game->rules.double_percent};
    for (uint8_t rank = 1; rank <= game->shape.top_rank; rank++) {
        int64_t value = ggi_2048_value(&game->shape, rank);
        rules.values[rank] = value < UINT32_MAX ? (uint32_t)value : UINT32_MAX;
    }
    return rules;
}

static gg_2048_batch *allocate_blocks(const ggi_2048_engine *engine, gg_2048 *scratch,
                                      size_t count) {
    size_t cells = ggi_cell_count(&scratch->core);
    size_t kept_cells = cells > GGI_2048_LISTED_CELLS ? cells : GGI_2048_LISTED_CELLS;
    size_t block_size = sizeof(ggi_2048_block) + kept_cells * sizeof(ggi_2048_bytes);
    uint64_t blocks = (count + GGI_2048_BLOCK_GAMES - 1) / GGI_2048_BLOCK_GAMES;
    uint64_t size = sizeof(gg_2048_batch) + CACHE_LINE + blocks * block_size;
    gg_2048_batch *batch =
        size <= PTRDIFF_MAX ? ggi_allocate(&scratch->core.host, (size_t)size) : NULL;
    if (!batch)
        return NULL;
    memset(batch, 0, (size_t)size);
    uint8_t *end = (uint8_t *)(batch + 1);
    *batch = (gg_2048_batch){.engine = engine,
                             .scratch = scratch,
                             .rules = rules_for_engines(scratch),
                             .count = count,
                             .size = (size_t)size,
                             .block_size = block_size,
                             .blocks = end + CACHE_LINE - (uintptr_t)end % CACHE_LINE};
    return batch;
}

static void deal_into_block(gg_2048_batch *batch, size_t index, uint64_t seed) {
    batch->scratch->core.random = ggi_random_from(seed);
    ggi_2048_deal(&batch->scratch->core);
    ggi_2048_batch_store(batch, index, batch->scratch);
}

gg_status ggi_2048_batch_create(const ggi_2048_engine *engine, const gg_2048_rules *rules,
                                const uint64_t *seeds, size_t count, const gg_host *host,
                                gg_2048_batch **batch, gg_error *error) {
    gg_2048 *scratch = NULL;
    gg_host headless;
    gg_status status = ggi_handle_clear(batch, error);
    if (status == GG_OK)
        status = ggi_seeds_check(seeds, count, host, &headless, error);
    if (status == GG_OK)
        status = gg_2048_create(rules, 0, &headless, &scratch, error);
    if (status != GG_OK)
        return status;
    *batch = allocate_blocks(engine ? engine : fastest_engine(), scratch, count);
    if (!*batch) {
        gg_2048_destroy(scratch);
        return GGI_FAIL(error, GG_ERR_MEMORY, "out of memory for a batch of %zu games", count);
    }
    for (size_t index = 0; index < count; index++)
        deal_into_block(*batch, index, seeds[index]);
    return GG_OK;
}

gg_status gg_2048_batch_create(const gg_2048_rules *rules, const uint64_t *seeds, size_t count,
                               const gg_host *host, gg_2048_batch **batch, gg_error *error) {
    return ggi_2048_batch_create(NULL, rules, seeds, count, host, batch, error);
}

void gg_2048_batch_destroy(gg_2048_batch *batch) {
    if (!batch)
        return;
    gg_2048 *scratch = batch->scratch;
    ggi_release(&scratch->core.host, batch, batch->size);
    gg_2048_destroy(scratch);
}

gg_status gg_2048_batch_restart(gg_2048_batch *batch, const uint32_t *indices,
                                const uint64_t *seeds, size_t count) {
    if (!batch || !ggi_seeds_can_restart(indices, seeds, count, batch->count))
        return GG_ERR_ARGUMENT;
    for (size_t i = 0; i < count; i++)
        deal_into_block(batch, indices[i], seeds[i]);
    return GG_OK;
}
