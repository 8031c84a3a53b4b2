/* Match-3 in a batch of any game. */
#include "../core/compiler.h"
#include "../match3/goals.h"
#include "../match3/outcome.h"
#include "../match3/save_level.h"
#include "adapter.h"

#include <string.h>

static size_t measure_match3_batch(const gg_game *level, gg_batch_shape *shape) {
    const gg_match3 *game = (const gg_match3 *)level;
    int32_t actions_a_cell = game->rules.specials == GG_MATCH3_SPECIALS_TAP ? 3 : 2;
    shape->actions = actions_a_cell * shape->width * shape->height;
    shape->planes = GG_BATCH_MATCH3_PLANE_TILE_COUNT + 1;
    shape->counters =
        GG_BATCH_MATCH3_COUNTER_GOALS + game->level.goal_count * GG_BATCH_GOAL_COUNTERS;
    return game->level.goal_count;
}

static void write_match3_level(const gg_game *game, ggi_writer *writer) {
    ggi_match3_write_level((const gg_match3 *)game, writer);
}

static void find_match3_targets(ggi_batch_member *member) {
    const gg_match3 *game = (const gg_match3 *)member->game;
    for (int goal = 0; goal < game->level.goal_count; goal++)
        member->targets[goal] = ggi_match3_goal_target(game, goal);
}

static void settle_match3(gg_game *game) {
    gg_match3_settle((gg_match3 *)game);
}

static gg_status play_match3_action(gg_game *any, uint32_t action) {
    gg_match3 *game = (gg_match3 *)any;
    uint32_t width = (uint32_t)game->core.width;
    uint32_t swaps = 2 * (uint32_t)ggi_cell_count(&game->core);
    bool is_swap = action < swaps;
    uint32_t cell = is_swap ? action / 2 : action - swaps;
    int32_t x = (int32_t)(cell % width);
    int32_t y = (int32_t)(cell / width);
    int32_t x2 = x + (is_swap && action % 2 == 0);
    int32_t y2 = y + (is_swap && action % 2 == 1);
    return ggi_on_board(&game->core, x2, y2) ? gg_match3_swap(game, x, y, x2, y2) : GG_REJECTED;
}

static int32_t progress_in_match3(const ggi_batch_member *member) {
    const gg_match3 *game = (const gg_match3 *)member->game;
    int goals = game->level.goal_count;
    int32_t sum = 0;
    for (int goal = 0; goal < goals; goal++)
        sum += ggi_batch_share(ggi_match3_goal_left(game, &game->position, goal),
                               member->targets[goal]);
    return goals ? sum / goals : 0;
}

/* Copies `chunk` bytes for each row, because a copy of constant length is one or two instructions.
 * The excess of each row is overwritten by the next. That of the last is read from the board's next
 * plane, and lands in the next plane of the output. */
static GGI_ALWAYS_INLINE void show_plane(const gg_match3 *game, const uint8_t *plane, size_t chunk,
                                         uint8_t *cells) {
    int width = game->core.width;
    for (int rows = game->core.height; rows > 0; rows--, plane += width + 1, cells += width)
        memcpy(cells, plane, chunk);
}

/* For a level with pieces of its own. A cover may also have marked its tile's colour. */
static void show_own_pieces(const gg_match3 *game, const ggi_match3_grid *board,
                            uint8_t *restrict cells) {
    size_t count = ggi_cell_count(&game->core);
    int width = game->core.width;
    for (int first = 0; first < board->spots; first += board->stride, cells += width) {
        const ggi_match3_names *names = board->names + first;
        for (int x = 0; x < width; x++) {
            uint8_t *cell = cells + x;
            cell[GG_BATCH_MATCH3_PLANE_COLOR * count] = ggi_match3_color_at(board, first + x);
            cell[GG_BATCH_MATCH3_PLANE_FLOOR * count] = names[x].floor;
            cell[GG_BATCH_MATCH3_PLANE_PIECE * count] = names[x].piece;
            cell[GG_BATCH_MATCH3_PLANE_COVER * count] = names[x].cover;
            cell[GG_BATCH_MATCH3_PLANE_TILE_COUNT * count] = names[x].count;
        }
    }
}

static void show_match3_cells(const gg_game *any, uint8_t *cells) {
    const gg_match3 *game = (const gg_match3 *)any;
    ggi_match3_grid board = ggi_match3_board(game);
    size_t count = ggi_cell_count(&game->core);
    const uint8_t *planes[] = {[GG_BATCH_MATCH3_PLANE_COLOR] = board.color,
                               [GG_BATCH_MATCH3_PLANE_KIND] = board.kind,
                               [GG_BATCH_MATCH3_PLANE_TERRAIN] = board.terrain,
                               [GG_BATCH_MATCH3_PLANE_JELLY] = board.jelly,
                               [GG_BATCH_MATCH3_PLANE_LOCK] = board.lock,
                               [GG_BATCH_MATCH3_PLANE_CRATE] = board.crate};
    for (size_t plane = 0; plane < GGI_COUNT(planes); plane++) {
        if (game->core.width <= 16)
            show_plane(game, planes[plane], 16, cells + plane * count);
        else
            show_plane(game, planes[plane], GGI_MATCH3_MAX_SIDE, cells + plane * count);
    }
    if (game->level.is_described)
        show_own_pieces(game, &board, cells);
    else
        memset(cells + GG_BATCH_MATCH3_PLANE_FLOOR * count, 0, 4 * count);
}

static void show_match3_counters(const ggi_batch_member *member, int32_t *counters) {
    const gg_match3 *game = (const gg_match3 *)member->game;
    const ggi_match3_position *position = &game->position;
    counters[GG_BATCH_MATCH3_COUNTER_MOVES_MADE] = ggi_batch_counter(position->moves_made);
    counters[GG_BATCH_MATCH3_COUNTER_MOVES_LEFT] = ggi_batch_counter(position->moves_left);
    counters[GG_BATCH_MATCH3_COUNTER_TIME_LEFT_MS] =
        ggi_batch_counter(ggi_match3_time_left(game, position));
    counters += GG_BATCH_MATCH3_COUNTER_GOALS;
    for (int i = 0; i < game->level.goal_count; i++, counters += GG_BATCH_GOAL_COUNTERS) {
        gg_match3_goal goal = ggi_match3_name_goal(game, i);
        counters[GG_BATCH_GOAL_LEFT] = ggi_batch_counter(ggi_match3_goal_left(game, position, i));
        counters[GG_BATCH_GOAL_TARGET] = ggi_batch_counter(member->targets[i]);
        counters[GG_BATCH_GOAL_KIND] = goal.kind;
        counters[GG_BATCH_GOAL_SUBJECT] =
            goal.color + goal.piece + goal.special; /* it has only one */
        counters[GG_BATCH_GOAL_PARTNER] = goal.partner;
    }
}

/* Sets `legal[cell * step]` for each spot in one word of a mask. */
static void mark_legal_spots(const gg_match3 *game, int word, uint64_t spots, uint8_t *legal,
                             size_t step) {
    for (; spots; spots &= spots - 1)
        legal[ggi_match3_cell_of(game, 64 * word + ggi_lowest_bit(spots)) * step] = 1;
}

static void show_match3_legal(const gg_game *any, uint8_t *legal) {
    const gg_match3 *game = (const gg_match3 *)any;
    const ggi_match3_masks *masks = ggi_match3_masks_of(game);
    for (int word = 0; word < game->shape.words; word++) {
        mark_legal_spots(game, word, masks[word].swaps[GGI_MATCH3_ACROSS], legal, 2);
        mark_legal_spots(game, word, masks[word].swaps[GGI_MATCH3_DOWN], legal + 1, 2);
        mark_legal_spots(game, word, masks[word].taps, legal + 2 * ggi_cell_count(&game->core), 1);
    }
}

const ggi_batch_adapter ggi_batch_for_match3 = {.measure = measure_match3_batch,
                                                .write_level = write_match3_level,
                                                .find_targets = find_match3_targets,
                                                .settle = settle_match3,
                                                .play = play_match3_action,
                                                .progress = progress_in_match3,
                                                .show_cells = show_match3_cells,
                                                .show_counters = show_match3_counters,
                                                .show_legal = show_match3_legal};
