/* Match-3's table of operations, and its typed wrappers of what core does for every game. */
#include "game.h"

#include "../core/game.h"
#include "deal.h"
#include "judge.h"
#include "scratch.h"
#include "view.h"

#include <string.h>

static ggi_match3_shape shape_of(int32_t width, int32_t height) {
    int32_t stride = width + 1;
    int32_t spots = height * stride;
    int32_t words = (spots + 63) / 64;
    size_t planes = sizeof(ggi_match3_position) + (size_t)words * sizeof(ggi_match3_masks);
    size_t board_size = GGI_MATCH3_PLANES * ggi_match3_plane_size(stride, spots);
    size_t tiles_size = ggi_tiles_size((size_t)width * (size_t)height);
    return (ggi_match3_shape){.stride = stride,
                              .spots = spots,
                              .words = words,
                              .row_divisor = 65536 / (uint32_t)stride + 1,
                              .planes = (uint32_t)planes,
                              .tiles = (uint32_t)(planes + board_size),
                              .position_size = (uint32_t)(planes + board_size + tiles_size),
                              .board_size = (uint32_t)board_size};
}

static ggi_extent measure(int32_t width, int32_t height) {
    ggi_match3_shape shape = shape_of(width, height);
    size_t position = offsetof(gg_match3, position);
    size_t end = position + shape.position_size + shape.board_size;
    return (ggi_extent){.tiles = position + shape.tiles,
                        .state_end = end,
                        .block_end = end + ggi_match3_scratch_size((size_t)shape.spots)};
}

static void prepare(ggi_game *core) {
    gg_match3 *game = (gg_match3 *)core;
    game->shape = shape_of(core->width, core->height);
    uint8_t *kind = ggi_match3_start_board(game).kind;
    for (int y = 0; y < core->height; y++)
        memset(kind + ggi_match3_spot(game, 0, y), GG_MATCH3_PLAIN, (size_t)core->width);
}

static void begin_game(ggi_game *core) {
    gg_match3 *game = (gg_match3 *)core;
    const gg_match3_rules *rules = &game->rules;
    ggi_match3_position *position = &game->position;
    memset(position, 0, game->shape.planes);
    position->moves_left = rules->move_limit ? rules->move_limit : -1;
    position->time_granted = rules->time_limit_ms;
    position->ingredients_left = rules->goal_ingredients;
    memcpy(position->colors_left, rules->goal_colors, sizeof position->colors_left);
    ggi_match3_forget_swap(position);
    ggi_match3_forget_second_blast(position);
    game->time_spent = 0;
    uint8_t *base = (uint8_t *)position;
    memcpy(base + game->shape.planes, base + game->shape.position_size, game->shape.board_size);
    ggi_match3_deal(game);
    ggi_match3_survey(game);
    ggi_match3_judge(game);
}

static bool holds_tile(const ggi_game *core, size_t cell) {
    const gg_match3 *game = (const gg_match3 *)core;
    return ggi_match3_board(game).kind[ggi_match3_spot_of(game, cell)];
}

const ggi_ops ggi_match3_ops = {.schema = &ggi_match3_schema,
                                .measure = measure,
                                .prepare = prepare,
                                .deal = begin_game,
                                .holds_tile = holds_tile,
                                .count_described = ggi_match3_count_described,
                                .describe = ggi_match3_describe,
                                .retrace = ggi_match3_retrace};

gg_status gg_match3_create(const gg_match3_rules *rules, uint64_t seed, const gg_host *host,
                           gg_match3 **game, gg_error *error) {
    return ggi_game_create(&ggi_match3_ops, rules, seed, host, game, error);
}

gg_status gg_match3_clone(const gg_match3 *source, const gg_host *host, gg_match3 **game) {
    return ggi_game_clone((const ggi_game *)source, host, game);
}

gg_status gg_match3_copy(gg_match3 *target, const gg_match3 *source) {
    return ggi_game_copy((ggi_game *)target, (const ggi_game *)source);
}

void gg_match3_destroy(gg_match3 *game) {
    ggi_game_destroy((ggi_game *)game);
}

gg_status gg_match3_restart(gg_match3 *game, uint64_t seed) {
    return ggi_game_restart((ggi_game *)game, seed);
}

gg_status gg_match3_reseed(gg_match3 *game, uint64_t seed) {
    return ggi_game_reseed((ggi_game *)game, seed);
}

const gg_event *gg_match3_events(const gg_match3 *game, size_t *count) {
    return ggi_game_events((const ggi_game *)game, count);
}

gg_status gg_match3_get_rules(const gg_match3 *game, gg_match3_rules *rules, size_t size) {
    return ggi_game_get_rules((const ggi_game *)game, rules, size);
}

gg_status gg_match3_undo(gg_match3 *game) {
    return ggi_game_undo((ggi_game *)game);
}

gg_status gg_match3_redo(gg_match3 *game) {
    return ggi_game_redo((ggi_game *)game);
}

uint32_t gg_match3_undo_count(const gg_match3 *game) {
    return ggi_game_undo_count((const ggi_game *)game);
}

uint32_t gg_match3_redo_count(const gg_match3 *game) {
    return ggi_game_redo_count((const ggi_game *)game);
}
