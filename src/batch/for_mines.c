/* Minesweeper in a batch of any game. */
#include "../mines/state.h"
#include "adapter.h"

#include <string.h>

static size_t measure_mines_batch(const gg_game *level, gg_batch_shape *shape) {
    (void)level;
    shape->actions = shape->width * shape->height;
    shape->planes = GG_BATCH_MINES_PLANE_ADJACENT + 1;
    shape->counters = GG_BATCH_MINES_COUNTER_LIVES_LEFT + 1;
    return 0;
}

static gg_status play_mines_action(gg_game *any, uint32_t action) {
    gg_mines *game = (gg_mines *)any;
    uint32_t width = (uint32_t)game->core.width;
    return gg_mines_reveal(game, (int32_t)(action % width), (int32_t)(action / width));
}

static int32_t progress_in_mines(const ggi_batch_member *member) {
    const gg_mines *game = (const gg_mines *)member->game;
    int64_t safe = (int64_t)ggi_cell_count(&game->core) - game->rules.mines;
    return ggi_batch_share(game->position.safe_left, safe);
}

/* As ggi_mines_cell, but with a mask in place of a branch, so that compilers make vector code. */
static void show_mines_cells(const gg_game *any, uint8_t *restrict cells) {
    const gg_mines *game = (const gg_mines *)any;
    const uint8_t *kinds = ggi_mines_kinds(game);
    const uint8_t *layout = ggi_mines_layout(game);
    size_t count = ggi_cell_count(&game->core);
    memcpy(cells + GG_BATCH_MINES_PLANE_KIND * count, kinds, count);
    uint8_t *adjacent = cells + GG_BATCH_MINES_PLANE_ADJACENT * count;
    for (size_t cell = 0; cell < count; cell++)
        adjacent[cell] = layout[cell] & (kinds[cell] == GG_MINES_OPEN ? UINT8_MAX : 0);
}

static void show_mines_counters(const ggi_batch_member *member, int32_t *counters) {
    const gg_mines *game = (const gg_mines *)member->game;
    counters[GG_BATCH_MINES_COUNTER_REMAINING] = gg_mines_remaining(game);
    counters[GG_BATCH_MINES_COUNTER_SAFE_LEFT] = game->position.safe_left;
    counters[GG_BATCH_MINES_COUNTER_LIVES_LEFT] = ggi_mines_lives_left(game);
}

static void show_mines_legal(const gg_game *any, uint8_t *restrict legal) {
    const gg_mines *game = (const gg_mines *)any;
    const uint8_t *kinds = ggi_mines_kinds(game);
    for (size_t cell = 0, count = ggi_cell_count(&game->core); cell < count; cell++)
        legal[cell] = ggi_mines_can_open(kinds[cell]);
}

const ggi_batch_adapter ggi_batch_for_mines = {.measure = measure_mines_batch,
                                               .play = play_mines_action,
                                               .progress = progress_in_mines,
                                               .show_cells = show_mines_cells,
                                               .show_counters = show_mines_counters,
                                               .show_legal = show_mines_legal};
