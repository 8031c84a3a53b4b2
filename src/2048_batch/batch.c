/* The public face of a batch: its lifecycle, and the checks that keep each call atomic. */
#include "batch.h"

#include "../2048/play.h"
#include "../2048/slide.h"
#include "../core/game.h"
#include "../core/status.h"

#include <string.h>

enum { MAX_GAMES = 1 << 24, CACHE_LINE = 64 };

static const ggi_2048_engine *fastest_engine(const gg_2048_rules *rules) {
    if (rules->width != 4 || rules->height != 4 || rules->merge != GG_2048_MERGE_PAIRS)
        return &ggi_2048_serial_engine;
    const ggi_2048_engine *engine = ggi_2048_avx512_engine();
    if (!engine)
        engine = ggi_2048_avx2_engine();
    if (!engine)
        engine = ggi_2048_vector_engine();
    return engine ? engine : ggi_2048_portable_engine();
}

static gg_status check_seeds(const uint64_t *seeds, size_t count, gg_error *error) {
    if (count == 0 || count > MAX_GAMES)
        return GGI_FAIL(error, count ? GG_ERR_LIMIT : GG_ERR_ARGUMENT,
                        "count is %zu; a batch holds from 1 to %d games", count, MAX_GAMES);
    if (!seeds)
        return GGI_FAIL(error, GG_ERR_ARGUMENT, "seeds is NULL; give one seed for each game");
    return GG_OK;
}

static gg_status create_scratch(const gg_2048_rules *rules, const gg_host *given, gg_2048 **scratch,
                                gg_error *error) {
    gg_host host;
    gg_status status = ggi_host_read(&host, given, error);
    if (status != GG_OK)
        return status;
    if (host.random_below)
        return GGI_FAIL(error, GG_ERR_ARGUMENT,
                        "host gives random_below; a batch draws only from its games' seeds");
    host.flags = GG_HOST_HEADLESS;
    host.undo_limit = 0;
    return gg_2048_create(rules, 0, &host, scratch, error);
}

static gg_2048_batch *allocate_batch(const ggi_2048_engine *engine, gg_2048 *scratch,
                                     size_t count) {
    uint64_t size =
        sizeof(gg_2048_batch) + CACHE_LINE + engine->measure(count, ggi_cell_count(&scratch->core));
    gg_2048_batch *batch =
        size <= PTRDIFF_MAX ? ggi_allocate(&scratch->core.host, (size_t)size) : NULL;
    if (!batch)
        return NULL;
    memset(batch, 0, (size_t)size);
    uint8_t *end = (uint8_t *)(batch + 1);
    *batch = (gg_2048_batch){.engine = engine,
                             .scratch = scratch,
                             .count = count,
                             .block_size = (size_t)size,
                             .games = end + CACHE_LINE - (uintptr_t)end % CACHE_LINE};
    return batch;
}

static void deal(gg_2048_batch *batch, size_t index, uint64_t seed) {
    batch->scratch->core.random = ggi_random_from(seed);
    ggi_2048_deal(&batch->scratch->core);
    batch->engine->store(batch, index);
}

gg_status ggi_2048_batch_create(const ggi_2048_engine *engine, const gg_2048_rules *rules,
                                const uint64_t *seeds, size_t count, const gg_host *host,
                                gg_2048_batch **batch, gg_error *error) {
    gg_2048 *scratch = NULL;
    gg_status status = ggi_handle_clear(batch, error);
    if (status == GG_OK)
        status = check_seeds(seeds, count, error);
    if (status == GG_OK)
        status = create_scratch(rules, host, &scratch, error);
    if (status != GG_OK)
        return status;
    *batch = allocate_batch(engine ? engine : fastest_engine(&scratch->rules), scratch, count);
    if (!*batch) {
        gg_2048_destroy(scratch);
        return GGI_FAIL(error, GG_ERR_MEMORY, "out of memory for a batch of %zu games", count);
    }
    for (size_t index = 0; index < count; index++)
        deal(*batch, index, seeds[index]);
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
    ggi_release(&scratch->core.host, batch, batch->block_size);
    gg_2048_destroy(scratch);
}

/* The directions are 0 to 3, so any other byte sets a bit above the lowest two. */
static bool are_directions(const uint8_t *directions, size_t count) {
    uint8_t bits = 0;
    for (size_t index = 0; index < count; index++)
        bits |= directions[index];
    return bits <= GG_LEFT;
}

gg_status gg_2048_batch_step(gg_2048_batch *batch, const uint8_t *directions, uint32_t *gained) {
    if (!batch || !directions || !are_directions(directions, batch->count))
        return GG_ERR_ARGUMENT;
    batch->engine->step(batch, directions, gained);
    return GG_OK;
}

gg_status gg_2048_batch_observe(const gg_2048_batch *batch, uint8_t *ranks, uint8_t *legal) {
    if (!batch)
        return GG_ERR_ARGUMENT;
    if (ranks)
        batch->engine->observe_ranks(batch, ranks);
    if (legal)
        batch->engine->observe_legal(batch, legal);
    return GG_OK;
}

gg_status gg_2048_batch_afterstates(const gg_2048_batch *batch, uint8_t *ranks, uint32_t *gained) {
    if (!batch)
        return GG_ERR_ARGUMENT;
    size_t cells = ggi_cell_count(&batch->scratch->core);
    for (size_t slot = 0; slot < 4 * batch->count; slot++) {
        uint8_t board[GGI_2048_MAX_CELLS];
        ggi_2048_trace trace;
        int64_t points = 0;
        if (batch->engine->fetch(batch, slot / 4, board) >> slot % 4 & 1)
            points = ggi_2048_slide(&batch->scratch->shape, board, (int32_t)(slot % 4), &trace);
        if (ranks)
            memcpy(ranks + slot * cells, board, cells);
        if (gained)
            gained[slot] = points < UINT32_MAX ? (uint32_t)points : UINT32_MAX;
    }
    return GG_OK;
}

gg_status gg_2048_batch_restart(gg_2048_batch *batch, const uint32_t *indices,
                                const uint64_t *seeds, size_t count) {
    if (!batch || (count > 0 && (!indices || !seeds)))
        return GG_ERR_ARGUMENT;
    for (size_t i = 0; i < count; i++)
        if (indices[i] >= batch->count)
            return GG_ERR_ARGUMENT;
    for (size_t i = 0; i < count; i++)
        deal(batch, indices[i], seeds[i]);
    return GG_OK;
}
