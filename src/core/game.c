#include "game.h"

#include "action.h"
#include "events.h"
#include "sized.h"
#include "status.h"
#include "tiles.h"

#include <string.h>

/* Of the part that this game uses. */
static size_t state_size(const ggi_game *game) {
    size_t end = game->ops->used_end ? game->ops->used_end(game) : game->extent.state_end;
    return end - offsetof(ggi_game, random);
}

static uint8_t *state_of(const ggi_game *game) {
    return (uint8_t *)game + offsetof(ggi_game, random);
}

void ggi_game_copy_state(ggi_game *target, const ggi_game *source) {
    memcpy(state_of(target), state_of(source), state_size(source));
    if (source->animated && !target->animated)
        ggi_tiles_forget(target);
}

/* All pointers to structs have one representation, so this serves every gg_X **. */
static void store_handle(void *out, ggi_game *game) {
    memcpy(out, &game, sizeof(ggi_game *));
}

gg_status ggi_handle_clear(void *out, gg_error *error) {
    if (!out)
        return GGI_FAIL(error, GG_ERR_ARGUMENT, "the place for the new handle is NULL");
    store_handle(out, NULL);
    return GG_OK;
}

/* Gives a game whose state is still to be written. */
static gg_status allocate_block(const ggi_ops *ops, int32_t width, int32_t height,
                                const gg_host *given, ggi_game **game, gg_error *error) {
    gg_host host;
    gg_status status = ggi_host_read(&host, given, error);
    if (status != GG_OK)
        return status;
    ggi_extent extent = ops->measure(width, height);
    *game = ggi_allocate(&host, extent.block_end);
    if (!*game)
        return GGI_FAIL(error, GG_ERR_MEMORY, "out of memory for a game of %zu bytes",
                        extent.block_end);
    bool animated = !(host.flags & GG_HOST_HEADLESS);
    **game = (ggi_game){.ops = ops,
                        .host = host,
                        .extent = extent,
                        .width = width,
                        .height = height,
                        .animated = animated,
                        .journaled = animated || host.undo_limit > 0};
    return GG_OK;
}

gg_status ggi_game_allocate(const ggi_ops *ops, const void *rules, uint64_t seed,
                            const gg_host *host, ggi_game **game, gg_error *error) {
    const ggi_field *fields = ops->schema->fields;
    int32_t width = (int32_t)ggi_field_get(&fields[GGI_FIELD_WIDTH], rules, 0);
    int32_t height = (int32_t)ggi_field_get(&fields[GGI_FIELD_HEIGHT], rules, 0);
    gg_status status = allocate_block(ops, width, height, host, game, error);
    if (status != GG_OK)
        return status;
    memset(*game + 1, 0, (*game)->extent.state_end - sizeof **game);
    memcpy(*game + 1, rules, ops->schema->rules_size);
    (*game)->random = ggi_random_from(seed);
    if (ops->prepare)
        ops->prepare(*game);
    return GG_OK;
}

void ggi_game_describe(ggi_game *game) {
    if (!game->animated)
        return;
    ggi_tiles_number(game);
    if (game->ops->count_described)
        ggi_reserve_events(game, 1 + game->ops->count_described(game));
    ggi_emit(
        game,
        (gg_event){.type = GG_EVENT_RESET, .x = (int16_t)game->width, .y = (int16_t)game->height});
    game->ops->describe(game);
}

gg_status ggi_game_hand_over(ggi_game *game, gg_status status, void *out, gg_error *error) {
    if (status == GG_OK) {
        ggi_game_describe(game);
        if (game->out_of_memory)
            status = GGI_FAIL(error, GG_ERR_MEMORY, "out of memory for the game's events");
    }
    if (status != GG_OK) {
        ggi_game_destroy(game);
        return status;
    }
    store_handle(out, game);
    return ggi_succeed(error);
}

void ggi_game_deal(ggi_game *game) {
    bool animated = game->animated;
    if (animated)
        ggi_tiles_forget(game);
    game->animated = false;
    game->ops->deal(game);
    game->animated = animated;
}

gg_status ggi_game_create(const ggi_ops *ops, const void *rules, uint64_t seed, const gg_host *host,
                          void *out, gg_error *error) {
    ggi_any_rules checked;
    ggi_game *game = NULL;
    gg_status status = ggi_handle_clear(out, error);
    if (status == GG_OK)
        status = ggi_rules_read(ops->schema, &checked, rules, error);
    if (status == GG_OK)
        status = ggi_game_allocate(ops, &checked, seed, host, &game, error);
    if (status == GG_OK)
        ggi_game_deal(game);
    return ggi_game_hand_over(game, status, out, error);
}

gg_status ggi_game_clone(const ggi_game *source, const gg_host *host, void *out) {
    if (ggi_handle_clear(out, NULL) != GG_OK || !source)
        return GG_ERR_ARGUMENT;
    ggi_game *game = NULL;
    gg_status status = allocate_block(source->ops, source->width, source->height,
                                      host ? host : &source->host, &game, NULL);
    if (status == GG_OK)
        ggi_game_copy_state(game, source);
    return ggi_game_hand_over(game, status, out, NULL);
}

ggi_game *ggi_game_snapshot(const ggi_game *source) {
    ggi_game *game = NULL;
    if (allocate_block(source->ops, source->width, source->height, &source->host, &game, NULL) ==
        GG_OK)
        ggi_game_copy_state(game, source);
    return game;
}

void ggi_game_destroy(ggi_game *game) {
    if (!game)
        return;
    if (game->recorder)
        game->recorder->destroy(game);
    ggi_buffer_release(&game->events, &game->host);
    ggi_buffer_release(&game->gathered, &game->host);
    ggi_buffer_release(&game->history.journal, &game->host);
    ggi_buffer_release(&game->workspace, &game->host);
    ggi_release(&game->host, game, game->extent.block_end);
}

/* Only events can fail from here on, so a headless game needs no backup and never allocates. The
 * backup stays out of the journal, where the room for it would depend on the history. */
gg_status ggi_new_game_begin(ggi_game *game) {
    ggi_clear_events(game);
    if (!game->animated)
        return GG_OK;
    game->backup_size = state_size(game);
    if (!ggi_buffer_reserve(&game->workspace, &game->host, game->backup_size))
        return GG_ERR_MEMORY;
    memcpy(game->workspace.data, state_of(game), game->backup_size);
    return GG_OK;
}

static gg_status show_new_game(ggi_game *game) {
    ggi_game_describe(game);
    if (game->out_of_memory) {
        memcpy(state_of(game), game->workspace.data, game->backup_size);
        return ggi_refuse(game, GG_ERR_MEMORY);
    }
    ggi_history_clear(&game->history);
    if (game->recorder)
        game->recorder->begin_anew(game);
    return GG_OK;
}

gg_status ggi_new_game_finish(ggi_game *game) {
    ggi_game_deal(game);
    return show_new_game(game);
}

gg_status ggi_game_copy(ggi_game *target, const ggi_game *source) {
    if (!target || !source || source->ops != target->ops || source->width != target->width ||
        source->height != target->height)
        return ggi_refuse(target, GG_ERR_ARGUMENT);
    gg_status status = ggi_new_game_begin(target);
    if (status != GG_OK)
        return status;
    if (target != source)
        ggi_game_copy_state(target, source);
    return show_new_game(target);
}

gg_status ggi_game_restart(ggi_game *game, uint64_t seed) {
    gg_status status = game ? ggi_new_game_begin(game) : GG_ERR_ARGUMENT;
    if (status != GG_OK)
        return status;
    game->random = ggi_random_from(seed);
    return ggi_new_game_finish(game);
}

gg_status ggi_game_reseed(ggi_game *game, uint64_t seed) {
    if (!game)
        return GG_ERR_ARGUMENT;
    if (game->recorder)
        return ggi_recorded(game, GG_ACTION_RESEED, (int64_t)seed, 0);
    ggi_clear_events(game);
    game->host.random_below = NULL;
    game->random = game->reseeded = ggi_random_from(seed);
    ggi_history_outdate(&game->history);
    return GG_OK;
}

gg_status ggi_game_get_rules(const ggi_game *game, void *rules, size_t size) {
    if (!game)
        return GG_ERR_ARGUMENT;
    return ggi_sized_write(rules, size, game + 1, game->ops->schema->rules_size);
}
