/* A move: the swap, and the steps that follow it. */
#include "judge.h"
#include "move.h"
#include "step.h"
#include "view_progress.h"

static bool is_listed_as_legal(const gg_match3 *game, int first, int second) {
    int spot = first < second ? first : second;
    const ggi_match3_masks *masks = &ggi_match3_masks_of(game)[spot >> 6];
    int axis = first + second == 2 * spot + 1 ? GGI_MATCH3_ACROSS : GGI_MATCH3_DOWN;
    return (first == second ? masks->taps : masks->swaps[axis]) & ggi_match3_bit(spot);
}

/* A list always has room for these four events, so the refusal cannot run out of memory. */
static gg_status refuse_swap(gg_match3 *game, int first, int second) {
    ggi_match3_grid board = ggi_match3_board(game);
    ggi_clear_events(&game->core);
    if (game->core.animated && first != second && ggi_match3_is_swappable(game, &board, first) &&
        ggi_match3_is_swappable(game, &board, second)) {
        ggi_match3_show_swap(game, GG_MOTION_SWAP, 0, first, second);
        ggi_match3_show_swap(game, GG_MOTION_SWAP_BACK, 1, first, second);
    }
    return game->core.out_of_memory ? ggi_refuse(&game->core, GG_ERR_MEMORY) : GG_REJECTED;
}

static GGI_ALWAYS_INLINE void make_move(gg_match3 *game, int first, int second) {
    if (first != second)
        ggi_match3_swap_tiles(game, first, second);
    game->position.swapped[0] = (int16_t)first;
    game->position.swapped[1] = (int16_t)second;
    ggi_match3_count_move(game);
    ggi_match3_judge(game);
}

static gg_status make_move_in_view(gg_match3 *game, int first, int second) {
    ggi_match3_position before = game->position;
    make_move(game, first, second);
    return ggi_match3_finish(game, &before);
}

gg_status gg_match3_swap(gg_match3 *game, int32_t x1, int32_t y1, int32_t x2, int32_t y2) {
    if (ggi_is_recording(game))
        return ggi_recorded_pair(game, GG_ACTION_SWAP, x1, y1, x2, y2);
    if (!game || !ggi_on_board(&game->core, x1, y1) || !ggi_on_board(&game->core, x2, y2))
        return ggi_refuse((ggi_game *)game, GG_ERR_ARGUMENT);
    int first = ggi_match3_spot(game, x1, y1);
    int second = ggi_match3_spot(game, x2, y2);
    if (!ggi_match3_is_playing(game) ||
        (first != second && !ggi_match3_are_neighbors(game, first, second)))
        return ggi_refuse(&game->core, GG_REJECTED);
    if (!is_listed_as_legal(game, first, second))
        return refuse_swap(game, first, second);
    if (!ggi_match3_begin(game))
        return GG_ERR_MEMORY;
    if (game->core.animated)
        return make_move_in_view(game, first, second);
    make_move(game, first, second);
    return ggi_commit(&game->core);
}

static void step_in_view(gg_match3 *game, uint32_t *groups) {
    ggi_match3_position before = game->position;
    ggi_match3_step(game, groups);
    ggi_match3_show_progress(game, &before);
}

static gg_status resolve(gg_match3 *game, bool to_rest) {
    if (ggi_is_recording(game))
        return ggi_recorded(game, to_rest ? GG_ACTION_SETTLE : GG_ACTION_STEP, 0, 0);
    if (!game || !ggi_match3_is_resolving(game))
        return ggi_refuse((ggi_game *)game, game ? GG_REJECTED : GG_ERR_ARGUMENT);
    if (!ggi_match3_begin(game))
        return GG_ERR_MEMORY;
    uint32_t groups = 0;
    do
        (game->core.animated ? step_in_view : ggi_match3_step)(game, &groups);
    while (to_rest && ggi_match3_is_resolving(game) && !game->core.out_of_memory);
    return ggi_commit_joined(&game->core);
}

gg_status gg_match3_step(gg_match3 *game) {
    return resolve(game, false);
}

gg_status gg_match3_settle(gg_match3 *game) {
    return resolve(game, true);
}
