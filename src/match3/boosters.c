/* The boosters: hit, shuffle and extend. */
#include "boosters.h"

#include "blast.h"
#include "chain.h"
#include "fall.h"
#include "hurts.h"
#include "judge.h"
#include "move.h"
#include "score.h"
#include "shuffle.h"

/* A board that waits for its first step takes more hits, so that a booster can strike several
 * cells. Release 1.0 refuses a lone hit unless that step is a fall, and its levels still do. */
bool ggi_match3_takes_a_hit(const gg_match3 *game) {
    const ggi_match3_position *position = &game->position;
    if (ggi_match3_is_playing(game))
        return true;
    return ggi_match3_is_before_first_step(game) && position->swapped[0] == GGI_MATCH3_NOWHERE &&
           !ggi_match3_has_run_out(game, position) &&
           (position->falling || game->level.is_described || game->core.plays_a_list);
}

static void strike_by_hand(gg_match3 *game, int spot) {
    ggi_match3_sweep sweep;
    ggi_match3_sweep_begin(&sweep, game, 0);
    ggi_match3_blast blast = ggi_match3_blast_of(&sweep, GG_MATCH3_EMPTY, spot);
    ggi_match3_detonate(&sweep, &blast);
    ggi_match3_fire_chain(&sweep);
    ggi_match3_score_sweep(&sweep);
    ggi_match3_recheck_falling(game);
    ggi_match3_judge(game);
}

gg_status gg_match3_hit(gg_match3 *game, int32_t x, int32_t y) {
    if (ggi_is_recording(game))
        return ggi_recorded_at(game, GG_ACTION_HIT, x, y);
    if (!game || !ggi_on_board(&game->core, x, y))
        return ggi_refuse((ggi_game *)game, GG_ERR_ARGUMENT);
    ggi_match3_grid board = ggi_match3_board(game);
    int spot = ggi_match3_spot(game, x, y);
    if (!ggi_match3_takes_a_hit(game) ||
        ggi_match3_slot_hurt_by(game, &board, spot, ggi_match3_blast_hit()) == GGI_MATCH3_NOWHERE)
        return ggi_refuse(&game->core, GG_REJECTED);
    if (!ggi_match3_begin(game))
        return GG_ERR_MEMORY;
    ggi_match3_position before = game->position;
    strike_by_hand(game, spot);
    return ggi_match3_finish(game, &before);
}

/* It cannot fail to find an arrangement: the one that the board has will do. */
gg_status gg_match3_shuffle(gg_match3 *game) {
    if (ggi_is_recording(game))
        return ggi_recorded(game, GG_ACTION_SHUFFLE, 0, 0);
    if (!game || !ggi_match3_is_playing(game))
        return ggi_refuse((ggi_game *)game, game ? GG_REJECTED : GG_ERR_ARGUMENT);
    if (!ggi_match3_begin(game))
        return GG_ERR_MEMORY;
    ggi_match3_position before = game->position;
    ggi_match3_shuffle(game);
    ggi_match3_judge(game);
    return ggi_match3_finish(game, &before);
}

/* Whether the game is won, or has ended for another reason than a limit. */
static bool is_beyond_extending(const gg_match3 *game) {
    const ggi_match3_position *position = &game->position;
    return position->phase == GGI_MATCH3_STUCK || position->verdict ||
           position->stage == GGI_MATCH3_FINALE || ggi_match3_state(game, position) == GG_STATE_WON;
}

gg_status gg_match3_extend(gg_match3 *game, uint32_t moves, uint32_t ms) {
    if (ggi_is_recording(game))
        return ggi_recorded(game, GG_ACTION_EXTEND, moves, ms);
    if (!game || is_beyond_extending(game))
        return ggi_refuse((ggi_game *)game, game ? GG_REJECTED : GG_ERR_ARGUMENT);
    if (!ggi_match3_begin(game))
        return GG_ERR_MEMORY;
    ggi_match3_position before = game->position;
    ggi_match3_extend_limits(game, moves, ms);
    if (before.ending_steps != game->position.ending_steps)
        ggi_match3_judge(game);
    return ggi_match3_finish(game, &before);
}
