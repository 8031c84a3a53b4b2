/* Match-3's table of operations, and its typed wrappers of what core does for every game. */
#include "game.h"

#include "../core/game.h"
#include "chart.h"
#include "deal.h"
#include "describe.h"
#include "judge.h"
#include "scratch.h"
#include "survey.h"
#include "view_position.h"

#include <string.h>

/* Gives the next part of a handle its offset. */
static uint32_t allot(size_t *end, size_t size) {
    size_t offset = *end;
    *end += ggi_aligned(size);
    return (uint32_t)offset;
}

static ggi_match3_shape shape_for_size(int32_t width, int32_t height) {
    int32_t stride = width + 1;
    ggi_match3_shape shape = {.stride = stride,
                              .spots = height * stride,
                              .words = (height * stride + 63) / 64,
                              .row_divisor = 65536 / (uint32_t)stride + 1};
    size_t cells = (size_t)width * (size_t)height;
    size_t spots = (size_t)shape.spots;
    size_t end = sizeof(ggi_match3_position) + (size_t)shape.words * sizeof(ggi_match3_masks);
    shape.board_size = (uint32_t)(GGI_MATCH3_PLANES * ggi_match3_plane_size(stride, shape.spots) +
                                  spots * sizeof(ggi_match3_names));
    shape.planes = allot(&end, shape.board_size);
    shape.arrivals = allot(&end, spots);
    shape.tiles = allot(&end, ggi_tiles_size(cells));
    shape.position_size = allot(&end, shape.board_size);
    shape.flow = allot(&end, ggi_match3_flow_size(cells, spots));
    shape.routes = allot(&end, spots * sizeof(ggi_match3_packed_route));
    shape.definitions = allot(&end, 0);
    return shape;
}

static ggi_extent measure(int32_t width, int32_t height) {
    ggi_match3_shape shape = shape_for_size(width, height);
    size_t position = offsetof(gg_match3, position);
    size_t end = position + shape.definitions + ggi_aligned(sizeof(ggi_match3_definitions));
    return (ggi_extent){.tiles = position + shape.tiles,
                        .state_end = end,
                        .block_end = end + ggi_match3_scratch_size((size_t)shape.spots)};
}

static void prepare(ggi_game *core) {
    gg_match3 *game = (gg_match3 *)core;
    game->shape = shape_for_size(core->width, core->height);
    ggi_match3_describe_rules(game);
    uint8_t *kind = ggi_match3_start_board(game).kind;
    for (int y = 0; y < core->height; y++)
        memset(kind + ggi_match3_spot(game, 0, y), GG_MATCH3_PLAIN, (size_t)core->width);
}

static void begin_game(ggi_game *core) {
    gg_match3 *game = (gg_match3 *)core;
    const gg_match3_rules *rules = &game->rules;
    ggi_match3_position *position = &game->position;
    memset(position, 0, game->shape.planes);
    memset(ggi_match3_arrivals(game), 0, (size_t)game->shape.spots);
    position->moves_left = rules->move_limit ? rules->move_limit : -1;
    position->time_granted = rules->time_limit_ms;
    for (int goal = 0; goal < game->level.goal_count; goal++)
        position->goals_left[goal] = game->level.goals[goal].target;
    ggi_match3_forget_swap(position);
    ggi_match3_forget_second_blast(position);
    game->time_spent = 0;
    memcpy(ggi_match3_part(game, game->shape.planes),
           ggi_match3_part(game, game->shape.position_size), game->shape.board_size);
    ggi_match3_hide_covered_colors(game);
    ggi_match3_deal(game);
    ggi_match3_survey(game);
    ggi_match3_judge(game);
}

static size_t end_of_used_state(const ggi_game *core) {
    const gg_match3 *game = (const gg_match3 *)core;
    return game->level.is_described ? core->extent.state_end
                                    : offsetof(gg_match3, position) + game->shape.routes;
}

/* The flow is too large to record for every move, and only an edit changes it. */
static void rechart(ggi_game *core) {
    gg_match3 *game = (gg_match3 *)core;
    ggi_match3_chart_flow(game, ggi_match3_board(game).terrain);
}

static bool holds_tile(const ggi_game *core, size_t cell) {
    const gg_match3 *game = (const gg_match3 *)core;
    return ggi_match3_board(game).kind[ggi_match3_spot_of(game, cell)];
}

const ggi_ops ggi_match3_ops = {.schema = &ggi_match3_schema,
                                .measure = measure,
                                .prepare = prepare,
                                .deal = begin_game,
                                .used_end = end_of_used_state,
                                .restored = rechart,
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

gg_status ggi_match3_make_trial_copy(const gg_match3 *game, gg_match3 **copy) {
    gg_host host = game->core.host;
    host.flags |= GG_HOST_HEADLESS;
    host.undo_limit = 0;
    gg_status status = gg_match3_clone(game, &host, copy);
    return status == GG_OK ? gg_match3_reseed(*copy, 0) : status;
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
