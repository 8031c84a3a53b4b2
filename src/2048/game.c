/* 2048's table of operations, and its typed wrappers of what core does for every game. */
#include "game.h"

#include "../core/game.h"
#include "play.h"
#include "view.h"

#include <string.h>

static ggi_extent measure_2048(int32_t width, int32_t height) {
    size_t cells = (size_t)width * (size_t)height;
    size_t position = offsetof(gg_2048, position);
    size_t end = position + ggi_2048_position_size(cells) + ggi_aligned(cells);
    return (ggi_extent){
        .tiles = position + ggi_2048_tiles_offset(cells), .state_end = end, .block_end = end};
}

static void prepare_2048(ggi_game *core) {
    gg_2048 *game = (gg_2048 *)core;
    game->shape = ggi_2048_shape_of(&game->rules);
    memset(game->cap_ranks, game->shape.cap_rank, sizeof game->cap_ranks);
    memset(game->target_ranks, game->shape.target_rank, sizeof game->target_ranks);
}

static bool holds_2048_tile(const ggi_game *core, size_t cell) {
    return ggi_2048_is_tile(ggi_2048_ranks(&((const gg_2048 *)core)->position)[cell]);
}

const ggi_ops ggi_2048_ops = {.schema = &ggi_2048_schema,
                              .measure = measure_2048,
                              .prepare = prepare_2048,
                              .deal = ggi_2048_deal,
                              .holds_tile = holds_2048_tile,
                              .describe = ggi_2048_describe,
                              .retrace = ggi_2048_retrace};

gg_status gg_2048_create(const gg_2048_rules *rules, uint64_t seed, const gg_host *host,
                         gg_2048 **game, gg_error *error) {
    return ggi_game_create(&ggi_2048_ops, rules, seed, host, game, error);
}

gg_status gg_2048_clone(const gg_2048 *source, const gg_host *host, gg_2048 **game) {
    return ggi_game_clone((const ggi_game *)source, host, game);
}

gg_status gg_2048_copy(gg_2048 *target, const gg_2048 *source) {
    return ggi_game_copy((ggi_game *)target, (const ggi_game *)source);
}

void gg_2048_destroy(gg_2048 *game) {
    ggi_game_destroy((ggi_game *)game);
}

gg_status gg_2048_restart(gg_2048 *game, uint64_t seed) {
    return ggi_game_restart((ggi_game *)game, seed);
}

gg_status gg_2048_reseed(gg_2048 *game, uint64_t seed) {
    return ggi_game_reseed((ggi_game *)game, seed);
}

const gg_event *gg_2048_events(const gg_2048 *game, size_t *count) {
    return ggi_game_events((const ggi_game *)game, count);
}

gg_status gg_2048_get_rules(const gg_2048 *game, gg_2048_rules *rules, size_t size) {
    return ggi_game_get_rules((const ggi_game *)game, rules, size);
}

gg_status gg_2048_undo(gg_2048 *game) {
    return ggi_game_undo((ggi_game *)game);
}

gg_status gg_2048_redo(gg_2048 *game) {
    return ggi_game_redo((ggi_game *)game);
}

uint32_t gg_2048_undo_count(const gg_2048 *game) {
    return ggi_game_undo_count((const ggi_game *)game);
}

uint32_t gg_2048_redo_count(const gg_2048 *game) {
    return ggi_game_redo_count((const ggi_game *)game);
}
