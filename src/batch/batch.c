/* The lifecycle of a batch of any game, and the ways for a game to enter and leave it. */
#include "state.h"

#include "../core/game.h"
#include "../core/seeds.h"
#include "../core/sized.h"
#include "../core/status.h"

#include <string.h>

static const ggi_batch_adapter *adapter_for(const gg_game *level) {
    static const ggi_batch_adapter *const adapters[] = {[GG_GAME_2048] = &ggi_batch_for_2048,
                                                        [GG_GAME_MINES] = &ggi_batch_for_mines,
                                                        [GG_GAME_MATCH3] = &ggi_batch_for_match3};
    return adapters[gg_game_kind(level)];
}

/* Returns the whole length, even if that is more than fits. */
static size_t write_level_of(const gg_batch *batch, const gg_game *game, uint8_t *place) {
    ggi_writer writer = {.capacity = batch->written_length};
    writer.data = place;
    if (batch->adapter->write_level)
        batch->adapter->write_level(game, &writer);
    return writer.length;
}

/* Gives a batch that owns the level, and whose members have no games yet. */
static gg_batch *allocate_members(gg_game *level, size_t count, const gg_host *host) {
    gg_batch head = {.adapter = adapter_for(level), .level = level, .count = count};
    head.shape = (gg_batch_shape){.width = gg_game_width(level), .height = gg_game_height(level)};
    size_t targets = head.adapter->measure(level, &head.shape);
    head.written_length = write_level_of(&head, level, NULL);
    uint64_t size = ggi_aligned(sizeof head) + 2 * head.written_length +
                    (uint64_t)count * (targets * sizeof(int64_t) + sizeof(ggi_batch_member));
    gg_batch *batch = size <= PTRDIFF_MAX ? ggi_allocate(host, (size_t)size) : NULL;
    if (!batch)
        return NULL;
    int64_t *all_targets = (int64_t *)((uint8_t *)batch + ggi_aligned(sizeof head));
    head.size = (size_t)size;
    head.members = (ggi_batch_member *)(all_targets + count * targets);
    for (size_t index = 0; index < count; index++)
        head.members[index] = (ggi_batch_member){.targets = all_targets + index * targets};
    head.written_level = (uint8_t *)(head.members + count);
    write_level_of(&head, level, head.written_level);
    *batch = head;
    return batch;
}

static void note_start_position(const gg_batch *batch, ggi_batch_member *member) {
    if (batch->adapter->find_targets)
        batch->adapter->find_targets(member);
}

static void bring_to_rest(const gg_batch *batch, ggi_batch_member *member) {
    if (batch->adapter->settle)
        batch->adapter->settle(member->game);
    member->progress = batch->adapter->progress(member);
}

static void restart_member(const gg_batch *batch, ggi_batch_member *member, uint64_t seed) {
    if (member->is_visitor) {
        gg_game_copy(member->game, batch->level);
        note_start_position(batch, member);
        member->is_visitor = false;
    }
    gg_game_restart(member->game, seed);
    bring_to_rest(batch, member);
}

/* NULL if memory runs out. */
static gg_batch *start_members(const gg_game *given, const uint64_t *seeds, size_t count,
                               const gg_host *host) {
    gg_game *level;
    if (gg_game_clone(given, host, &level) != GG_OK)
        return NULL;
    gg_batch *batch = allocate_members(level, count, host);
    if (!batch) {
        gg_game_destroy(level);
        return NULL;
    }
    for (size_t index = 0; index < count; index++) {
        ggi_batch_member *member = &batch->members[index];
        if (gg_game_clone(level, NULL, &member->game) != GG_OK) {
            gg_batch_destroy(batch);
            return NULL;
        }
        note_start_position(batch, member);
        restart_member(batch, member, seeds[index]);
    }
    return batch;
}

gg_status gg_batch_create(const gg_game *level, const uint64_t *seeds, size_t count,
                          const gg_host *host, gg_batch **batch, gg_error *error) {
    gg_host headless;
    gg_status status = ggi_handle_clear(batch, error);
    if (status == GG_OK && !level)
        status = GGI_FAIL(error, GG_ERR_ARGUMENT, "level is NULL; give a game to make copies of");
    if (status == GG_OK)
        status = ggi_seeds_check(seeds, count, host, &headless, error);
    if (status != GG_OK)
        return status;
    *batch = start_members(level, seeds, count, &headless);
    if (!*batch)
        return GGI_FAIL(error, GG_ERR_MEMORY, "out of memory for a batch of %zu games", count);
    return ggi_succeed(error);
}

void gg_batch_destroy(gg_batch *batch) {
    if (!batch)
        return;
    gg_game *level = batch->level;
    for (size_t index = 0; index < batch->count; index++)
        gg_game_destroy(batch->members[index].game);
    ggi_release(&((ggi_game *)level)->host, batch, batch->size);
    gg_game_destroy(level);
}

gg_status gg_batch_get_shape(const gg_batch *batch, gg_batch_shape *shape, size_t size) {
    if (!batch)
        return GG_ERR_ARGUMENT;
    return ggi_sized_write(shape, size, &batch->shape, sizeof batch->shape);
}

gg_status gg_batch_restart(gg_batch *batch, const uint32_t *indices, const uint64_t *seeds,
                           size_t count) {
    if (!batch || !ggi_seeds_can_restart(indices, seeds, count, batch->count))
        return GG_ERR_ARGUMENT;
    for (size_t i = 0; i < count; i++)
        restart_member(batch, &batch->members[indices[i]], seeds[i]);
    return GG_OK;
}

gg_status gg_batch_get_game(const gg_batch *batch, size_t index, gg_game *target) {
    return gg_game_copy(target, batch && index < batch->count ? batch->members[index].game : NULL);
}

static bool fits_the_level(gg_batch *batch, const gg_game *game) {
    uint8_t *written = batch->written_level + batch->written_length;
    return ggi_have_same_rules((const ggi_game *)game, (const ggi_game *)batch->level) &&
           write_level_of(batch, game, written) == batch->written_length &&
           memcmp(written, batch->written_level, batch->written_length) == 0;
}

gg_status gg_batch_set_game(gg_batch *batch, size_t index, const gg_game *source) {
    if (!batch || index >= batch->count || !source || !fits_the_level(batch, source))
        return GG_ERR_ARGUMENT;
    ggi_batch_member *member = &batch->members[index];
    gg_game_copy(member->game, source);
    member->is_visitor = true;
    note_start_position(batch, member);
    bring_to_rest(batch, member);
    return GG_OK;
}
