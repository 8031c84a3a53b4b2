/* The batch engine for any rules, which plays each game in turn by the single-game code. */
#include "engine.h"

#include <string.h>

/* All that decides a game's future. One that has stopped at its target has no legal move. */
typedef struct record {
    ggi_random random;
    uint8_t legal;
    uint8_t ranks[];
} record;

static size_t record_size(size_t cells) {
    return ggi_aligned(offsetof(record, ranks) + cells);
}

static size_t cell_count(const gg_2048_batch *batch) {
    return ggi_cell_count(&batch->scratch->core);
}

static record *record_at(const gg_2048_batch *batch, size_t index) {
    return (record *)((uint8_t *)batch->games + index * record_size(cell_count(batch)));
}

static uint64_t measure(size_t count, size_t cells) {
    return (uint64_t)count * record_size(cells);
}

static void store(gg_2048_batch *batch, size_t index) {
    record *game = record_at(batch, index);
    game->random = batch->scratch->core.random;
    game->legal = batch->scratch->position.legal;
    memcpy(game->ranks, ggi_2048_ranks(&batch->scratch->position), cell_count(batch));
}

static uint8_t fetch(const gg_2048_batch *batch, size_t index, uint8_t *ranks) {
    memcpy(ranks, record_at(batch, index)->ranks, cell_count(batch));
    return record_at(batch, index)->legal;
}

/* Returns the points. */
static int64_t move(gg_2048_batch *batch, size_t index, uint8_t direction) {
    const record *game = record_at(batch, index);
    gg_2048 *scratch = batch->scratch;
    scratch->core.random = game->random;
    scratch->position = (ggi_2048_position){.legal = game->legal};
    memcpy(ggi_2048_ranks(&scratch->position), game->ranks, cell_count(batch));
    if (gg_2048_move(scratch, direction) == GG_OK)
        store(batch, index);
    return scratch->position.score;
}

static void step(gg_2048_batch *batch, const uint8_t *directions, uint32_t *gained) {
    for (size_t index = 0; index < batch->count; index++) {
        int64_t points = move(batch, index, directions[index]);
        if (gained)
            gained[index] = points < UINT32_MAX ? (uint32_t)points : UINT32_MAX;
    }
}

static void observe_ranks(const gg_2048_batch *batch, uint8_t *ranks) {
    size_t cells = cell_count(batch);
    for (size_t index = 0; index < batch->count; index++)
        memcpy(ranks + index * cells, record_at(batch, index)->ranks, cells);
}

static void observe_legal(const gg_2048_batch *batch, uint8_t *legal) {
    for (size_t index = 0; index < batch->count; index++)
        legal[index] = record_at(batch, index)->legal;
}

const ggi_2048_engine ggi_2048_serial_engine = {.measure = measure,
                                                .store = store,
                                                .fetch = fetch,
                                                .step = step,
                                                .observe_ranks = observe_ranks,
                                                .observe_legal = observe_legal};
