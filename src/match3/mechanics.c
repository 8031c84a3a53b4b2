/* The actions from which a caller builds mechanics of its own: exchange, spend and end. */
#include "judge.h"
#include "move.h"
#include "pieces.h"

gg_status gg_match3_exchange(gg_match3 *game, int32_t x1, int32_t y1, int32_t x2, int32_t y2) {
    if (ggi_is_recording(game))
        return ggi_recorded_pair(game, GG_ACTION_EXCHANGE, x1, y1, x2, y2);
    if (!game || !ggi_on_board(&game->core, x1, y1) || !ggi_on_board(&game->core, x2, y2))
        return ggi_refuse((ggi_game *)game, GG_ERR_ARGUMENT);
    ggi_match3_grid board = ggi_match3_board(game);
    int first = ggi_match3_spot(game, x1, y1);
    int second = ggi_match3_spot(game, x2, y2);
    if (!ggi_match3_is_before_first_step(game) || first == second ||
        !ggi_match3_is_swappable(game, &board, first) ||
        !ggi_match3_is_swappable(game, &board, second))
        return ggi_refuse(&game->core, GG_REJECTED);
    if (!ggi_match3_begin(game))
        return GG_ERR_MEMORY;
    ggi_match3_position before = game->position;
    ggi_match3_swap_tiles(game, first, second);
    ggi_match3_judge(game);
    return ggi_match3_finish(game, &before);
}

gg_status gg_match3_spend(gg_match3 *game) {
    if (ggi_is_recording(game))
        return ggi_recorded(game, GG_ACTION_SPEND, 0, 0);
    if (!game || !ggi_match3_is_before_first_step(game) ||
        ggi_match3_has_run_out(game, &game->position))
        return ggi_refuse((ggi_game *)game, game ? GG_REJECTED : GG_ERR_ARGUMENT);
    if (!ggi_match3_begin(game))
        return GG_ERR_MEMORY;
    ggi_match3_position before = game->position;
    ggi_match3_count_move(game);
    ggi_match3_judge(game);
    return ggi_match3_finish(game, &before);
}

gg_status gg_match3_end(gg_match3 *game, int32_t state) {
    if (ggi_is_recording(game))
        return ggi_recorded(game, GG_ACTION_END, state, 0);
    if (!game || (state != GG_STATE_WON && state != GG_STATE_LOST && state != GG_STATE_OVER))
        return ggi_refuse((ggi_game *)game, GG_ERR_ARGUMENT);
    if (ggi_match3_has_ended(game) || game->position.stage == GGI_MATCH3_FINALE)
        return ggi_refuse(&game->core, GG_REJECTED);
    if (!ggi_match3_begin(game))
        return GG_ERR_MEMORY;
    ggi_match3_position before = game->position;
    ggi_match3_decide(game, state);
    return ggi_match3_finish(game, &before);
}
