/* 2048 in a batch of any game. */
#include "../2048/judge.h"
#include "adapter.h"

#include <string.h>

static size_t measure_2048_batch(const gg_game *level, gg_batch_shape *shape) {
    (void)level;
    shape->actions = GG_LEFT + 1;
    shape->planes = GG_BATCH_2048_PLANE_RANK + 1;
    shape->counters = GG_BATCH_2048_COUNTER_MOVES_MADE + 1;
    return 0;
}

static gg_status play_2048_action(gg_game *game, uint32_t action) {
    return gg_2048_move((gg_2048 *)game, (int32_t)action);
}

static int32_t progress_in_2048(const ggi_batch_member *member) {
    const gg_2048 *game = (const gg_2048 *)member->game;
    if (game->position.target_reached)
        return GG_BATCH_FULL_PROGRESS;
    if (game->rules.target == 0)
        return 0;
    uint8_t highest =
        ggi_2048_highest_rank(ggi_2048_ranks(&game->position), ggi_cell_count(&game->core));
    return highest * GG_BATCH_FULL_PROGRESS / game->shape.target_rank;
}

static void show_2048_cells(const gg_game *any, uint8_t *cells) {
    const gg_2048 *game = (const gg_2048 *)any;
    memcpy(cells, ggi_2048_ranks(&game->position), ggi_cell_count(&game->core));
}

static void show_2048_counters(const ggi_batch_member *member, int32_t *counters) {
    const gg_2048 *game = (const gg_2048 *)member->game;
    counters[GG_BATCH_2048_COUNTER_MOVES_MADE] = ggi_batch_counter(game->position.moves_made);
}

static void show_2048_legal(const gg_game *game, uint8_t *legal) {
    for (int direction = GG_UP; direction <= GG_LEFT; direction++)
        legal[direction] = ((const gg_2048 *)game)->position.legal >> direction & 1;
}

const ggi_batch_adapter ggi_batch_for_2048 = {.measure = measure_2048_batch,
                                              .play = play_2048_action,
                                              .progress = progress_in_2048,
                                              .show_cells = show_2048_cells,
                                              .show_counters = show_2048_counters,
                                              .show_legal = show_2048_legal};
