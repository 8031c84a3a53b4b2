/* What a game does besides moves: the boosters and the clock. */
#include "boosters.h"

#include "fall.h"
#include "judge.h"
#include "score.h"
#include "shuffle.h"
#include "specials.h"

static gg_status finish(gg_match3 *game, const ggi_match3_position *before) {
    if (game->core.animated)
        ggi_match3_show_outcome(game, before);
    return ggi_commit(&game->core);
}

/* A board that only waits to fall takes more, so that a booster can strike several cells. */
bool ggi_match3_takes_a_hit(const gg_match3 *game) {
    const ggi_match3_position *position = &game->position;
    bool has_cascade = position->steps || position->swapped[0] != GGI_MATCH3_NOWHERE;
    return ggi_match3_is_in(game, GG_STATE_PLAYING) ||
           (position->falling && !has_cascade && !ggi_match3_has_run_out(game, position));
}

static bool can_be_struck(const gg_match3 *game, int spot) {
    ggi_match3_grid board = ggi_match3_board(game);
    return board.crate[spot] || board.lock[spot] ||
           (board.kind[spot] && board.kind[spot] != GG_MATCH3_INGREDIENT);
}

gg_status gg_match3_hit(gg_match3 *game, int32_t x, int32_t y) {
    if (ggi_is_recording(game))
        return ggi_recorded_at(game, GG_ACTION_HIT, x, y);
    if (!game || !ggi_on_board(&game->core, x, y))
        return ggi_refuse((ggi_game *)game, GG_ERR_ARGUMENT);
    ggi_match3_blast blast = {.kind = GG_MATCH3_EMPTY, .spot = ggi_match3_spot(game, x, y)};
    if (!ggi_match3_takes_a_hit(game) || !can_be_struck(game, blast.spot))
        return ggi_refuse(&game->core, GG_REJECTED);
    if (!ggi_match3_begin(game))
        return GG_ERR_MEMORY;
    ggi_match3_position before = game->position;
    ggi_match3_sweep sweep;
    ggi_match3_sweep_begin(&sweep, game, 0);
    ggi_match3_blast_begin(&sweep, &blast);
    ggi_match3_blast_finish(&sweep, &blast);
    ggi_match3_fire_queue(&sweep);
    ggi_match3_score_sweep(&sweep);
    game->position.falling = ggi_match3_can_fall(game);
    ggi_match3_judge(game);
    return finish(game, &before);
}

/* It cannot fail to find an arrangement: the one that the board has will do. */
gg_status gg_match3_shuffle(gg_match3 *game) {
    if (ggi_is_recording(game))
        return ggi_recorded(game, GG_ACTION_SHUFFLE, 0, 0);
    if (!game || !ggi_match3_is_in(game, GG_STATE_PLAYING))
        return ggi_refuse((ggi_game *)game, game ? GG_REJECTED : GG_ERR_ARGUMENT);
    if (!ggi_match3_begin(game))
        return GG_ERR_MEMORY;
    ggi_match3_shuffle(game);
    ggi_match3_judge(game);
    return ggi_commit(&game->core);
}

gg_status gg_match3_extend(gg_match3 *game, uint32_t moves, uint32_t ms) {
    if (ggi_is_recording(game))
        return ggi_recorded(game, GG_ACTION_EXTEND, moves, ms);
    if (!game)
        return GG_ERR_ARGUMENT;
    ggi_match3_position *position = &game->position;
    if (position->phase == GGI_MATCH3_WON || position->phase == GGI_MATCH3_STUCK)
        return ggi_refuse(&game->core, GG_REJECTED);
    if (!ggi_match3_begin(game))
        return GG_ERR_MEMORY;
    ggi_match3_position before = *position;
    int64_t time_left = ggi_match3_time_left(game, position);
    if (position->moves_left >= 0)
        position->moves_left = ggi_add_saturating(position->moves_left, moves);
    if (time_left >= 0)
        position->time_granted = ggi_add_saturating(game->time_spent + time_left, ms);
    return finish(game, &before);
}

/* The clock stops at the limit, so that an extension gives all that it says. An undone move
 * may not be redone once the time is up, since that would make it too late. Nothing can fail here,
 * as the first event of a call always finds room. */
gg_status gg_match3_tick(gg_match3 *game, uint32_t elapsed_ms) {
    if (ggi_is_recording(game))
        return ggi_recorded(game, GG_ACTION_TICK, elapsed_ms, 0);
    if (!game || ggi_match3_has_ended(game))
        return ggi_refuse((ggi_game *)game, game ? GG_REJECTED : GG_ERR_ARGUMENT);
    int32_t before = ggi_match3_state(game, &game->position);
    int64_t time_left = ggi_match3_time_left(game, &game->position);
    if (time_left > 0)
        game->time_spent += elapsed_ms < time_left ? elapsed_ms : time_left;
    if (time_left > 0 && elapsed_ms >= time_left)
        ggi_history_drop_redo(&game->core.history);
    ggi_clear_events(&game->core);
    ggi_emit_state(&game->core, 0, before, ggi_match3_state(game, &game->position));
    return GG_OK;
}
