#include "judge.h"

#include "finale.h"
#include "goals.h"
#include "scan.h"
#include "swapped.h"
#include "turn.h"

#include <string.h>

static bool has_armed_tile(gg_match3 *game, const ggi_match3_grid *board) {
    if (!game->position.may_be_armed)
        return false;
    game->position.may_be_armed =
        memchr(board->kind, GG_MATCH3_WRAPPED_ARMED, (size_t)board->spots) != NULL;
    for (int spot = 0; game->position.may_be_armed && spot < board->spots; spot++)
        if (ggi_match3_is_armed(board, spot))
            return true;
    return false;
}

static bool has_delivered_tile(const gg_match3 *game, const ggi_match3_grid *board) {
    return ggi_match3_has_deliveries(game) &&
           ggi_match3_find_delivery(game, board, 0) != GGI_MATCH3_NOWHERE;
}

static GGI_ALWAYS_INLINE bool is_cascading(gg_match3 *game) {
    const ggi_match3_position *position = &game->position;
    ggi_match3_grid board = ggi_match3_board(game);
    return position->match_shapes || position->falling || position->second_blast_kind ||
           ggi_match3_swap_is_due(game) || has_armed_tile(game, &board) ||
           has_delivered_tile(game, &board);
}

/* Forgets what the move has done, which only its own end had a use for. */
static void close_move(gg_match3 *game) {
    ggi_match3_position *position = &game->position;
    position->hurt = 0;
    position->has_stepped = position->is_doomed = false;
    if (position->stage != GGI_MATCH3_FINALE)
        position->stage = GGI_MATCH3_NO_STAGE;
    if (game->level.summary.acting)
        memset(ggi_match3_arrivals(game), 0, (size_t)game->shape.spots);
}

static void give_verdict(gg_match3 *game, int32_t state) {
    if (state == GG_STATE_WON && game->rules.finale)
        game->position.stage = GGI_MATCH3_FINALE;
    else
        game->position.verdict = (uint8_t)state;
}

/* The clock is no part of a position, so a position that the clock has decided cannot be judged.
 * This is what its state would then be. */
static uint8_t state_at_limit(const gg_match3 *game) {
    if (!game->rules.play_on)
        return ggi_match3_failure(game);
    if (ggi_match3_goals_are_met(game))
        return game->rules.finale ? GG_STATE_RESOLVING : GG_STATE_WON;
    return game->rules.finale && ggi_match3_has_specials_to_fire(game) ? GG_STATE_RESOLVING
                                                                       : ggi_match3_failure(game);
}

static uint8_t phase_between_moves(gg_match3 *game) {
    int changed_end = game->position.changed_end;
    game->position.changed_end = 0;
    game->position.state_at_limit = state_at_limit(game);
    return ggi_match3_scan_swaps(game, changed_end) ? GGI_MATCH3_READY : GGI_MATCH3_DEAD;
}

static bool stage_has_work(const gg_match3 *game) {
    int stage = game->position.stage;
    return stage == GGI_MATCH3_BELTS ||
           (stage == GGI_MATCH3_TURN_TRIGGERS && ggi_match3_has_turn_triggers(game));
}

static bool is_won_by_goals(const gg_match3 *game) {
    return (!game->rules.play_on || ggi_match3_has_run_out(game, &game->position)) &&
           ggi_match3_goals_are_met(game);
}

static uint8_t phase_at_rest(gg_match3 *game) {
    ggi_match3_position *position = &game->position;
    bool is_open = !position->verdict && position->stage != GGI_MATCH3_FINALE;
    bool is_won = is_open && is_won_by_goals(game);
    if (is_open && !is_won && stage_has_work(game))
        return GGI_MATCH3_PAUSED;
    /* Under the plain rules, the board itself shows a win. */
    if (is_won && (game->rules.play_on || game->rules.finale))
        give_verdict(game, GG_STATE_WON);
    else if (is_open && !is_won && position->is_doomed)
        give_verdict(game, GG_STATE_LOST);
    close_move(game);
    if (position->stage == GGI_MATCH3_FINALE)
        return ggi_match3_has_specials_to_fire(game) || ggi_match3_has_moves_to_fire(game)
                   ? GGI_MATCH3_PAUSED
                   : GGI_MATCH3_WON;
    if (position->verdict)
        return GGI_MATCH3_DECIDED;
    return is_won ? GGI_MATCH3_WON : phase_between_moves(game);
}

void ggi_match3_judge(gg_match3 *game) {
    ggi_match3_position *position = &game->position;
    position->match_shapes = (uint8_t)ggi_match3_scan_matches(game, position->changed_end);
    if (!position->verdict && is_cascading(game)) {
        position->phase = GGI_MATCH3_CASCADING;
        return;
    }
    position->steps = 0;
    ggi_match3_forget_swap(position);
    ggi_match3_forget_second_blast(position);
    position->phase = phase_at_rest(game);
}

void ggi_match3_decide(gg_match3 *game, int32_t state) {
    give_verdict(game, state);
    ggi_match3_judge(game);
}
