#include "step.h"

#include "belts.h"
#include "chain.h"
#include "deal.h"
#include "fall.h"
#include "fast_triple.h"
#include "finale.h"
#include "goals.h"
#include "judge.h"
#include "match.h"
#include "queue.h"
#include "score.h"
#include "shuffle.h"
#include "strike.h"
#include "swapped.h"
#include "turn.h"

/* A delivery belongs to no group. A piece that also matches is left to its match. */
static void collect_deliveries(ggi_match3_sweep *sweep) {
    sweep->cue.group = 0;
    for (int spot = -1; (spot = ggi_match3_find_delivery(sweep->game, &sweep->board, spot + 1)) !=
                        GGI_MATCH3_NOWHERE;) {
        if (ggi_match3_is_matched(&sweep->board, spot))
            continue;
        ggi_match3_break_tile(sweep, spot);
        ggi_match3_score_group(sweep, spot);
    }
    sweep->cue.group = sweep->groups_before;
}

static void queue_armed_tiles(ggi_match3_sweep *sweep) {
    for (int spot = 0; spot < sweep->board.spots; spot++)
        if (ggi_match3_is_armed(&sweep->board, spot) && !ggi_match3_is_struck(sweep, spot))
            ggi_match3_queue_special(sweep, spot, 0);
}

/* On a board that is still falling only the swap fires, before its tiles can be carried off. */
void ggi_match3_clear(ggi_match3_sweep *sweep) {
    const gg_match3 *game = sweep->game;
    const ggi_match3_position *position = &game->position;
    bool swap_is_due = ggi_match3_swap_is_due(game);
    ggi_match3_due_swap swap = {0};
    if (swap_is_due)
        swap = ggi_match3_prepare_swap(sweep);
    if (!position->falling) {
        if (ggi_match3_has_deliveries(game))
            collect_deliveries(sweep);
        if (position->may_be_armed)
            queue_armed_tiles(sweep);
        ggi_match3_clear_matches(sweep);
        if (position->second_blast_kind)
            ggi_match3_fire_second_blast(sweep);
    }
    if (swap_is_due)
        ggi_match3_fire_swap(sweep, &swap);
    ggi_match3_fire_chain(sweep);
}

static void play_turn_triggers(ggi_match3_sweep *sweep) {
    sweep->game->position.stage = GGI_MATCH3_NO_STAGE;
    ggi_match3_fire_turn_triggers(sweep);
    ggi_match3_fire_chain(sweep);
}

static void play_last_round(ggi_match3_sweep *sweep) {
    ggi_match3_begin_last_round(sweep);
    sweep->game->position.ending_steps++;
    ggi_match3_fire_chain(sweep);
}

/* Scores what `clear` does, and lets the tiles fall. Returns how many it has cleared. */
static int32_t sweep_and_fall(gg_match3 *game, uint32_t *groups,
                              void (*clear)(ggi_match3_sweep *sweep)) {
    ggi_match3_sweep sweep;
    ggi_match3_sweep_begin(&sweep, game, *groups);
    clear(&sweep);
    ggi_match3_score_sweep(&sweep);
    *groups = sweep.cue.group;
    ggi_match3_fall(game);
    return sweep.step_tiles;
}

static void cut_cascade_short(gg_match3 *game) {
    ggi_match3_forget_second_blast(&game->position);
    ggi_match3_recolor_all(game);
    ggi_match3_judge(game);
}

static void step_cascade(gg_match3 *game, uint32_t *groups) {
    ggi_match3_position *position = &game->position;
    bool swap_is_due = ggi_match3_swap_is_due(game);
    bool clears = swap_is_due || !position->falling;
    if (!clears)
        ggi_match3_fall(game);
    else if (swap_is_due || !ggi_match3_step_lone_triple(game))
        sweep_and_fall(game, groups, ggi_match3_clear);
    if (clears && position->steps < GGI_MATCH3_MAX_STEPS)
        position->steps++;
    if (position->ending_steps && position->ending_steps < GGI_MATCH3_MAX_ENDING_STEPS)
        position->ending_steps++;
    ggi_match3_forget_swap(position);
    ggi_match3_judge(game);
    if (position->steps == GGI_MATCH3_MAX_STEPS)
        cut_cascade_short(game);
}

/* Plays the first step of a new cascade, which counts as one only if it clears a tile. */
static void start_cascade(gg_match3 *game, uint32_t *groups,
                          void (*clear)(ggi_match3_sweep *sweep)) {
    game->position.steps = sweep_and_fall(game, groups, clear) > 0;
    ggi_match3_judge(game);
}

static void step_stage(gg_match3 *game, uint32_t *groups) {
    if (game->position.stage != GGI_MATCH3_BELTS) {
        start_cascade(game, groups,
                      game->position.stage == GGI_MATCH3_FINALE ? play_last_round
                                                                : play_turn_triggers);
        return;
    }
    game->position.stage = GGI_MATCH3_TURN_TRIGGERS;
    ggi_match3_advance_belts(game);
    ggi_match3_fall(game);
    ggi_match3_judge(game);
}

/* Only a game that plays on comes here with its goals met, or with a limit run out. */
static void step_at_rest(gg_match3 *game, uint32_t *groups) {
    bool has_run_out = ggi_match3_has_run_out(game, &game->position);
    if (!has_run_out && ggi_match3_shuffle(game))
        ggi_match3_judge(game);
    else if (ggi_match3_goals_are_met(game))
        ggi_match3_decide(game, GG_STATE_WON);
    else if (has_run_out)
        start_cascade(game, groups, play_last_round);
    else
        game->position.phase = GGI_MATCH3_STUCK;
}

void ggi_match3_step(gg_match3 *game, uint32_t *groups) {
    ggi_match3_position *position = &game->position;
    game->core.work += ggi_cell_count(&game->core);
    position->has_stepped |= position->stage != GGI_MATCH3_NO_STAGE;
    if (position->phase == GGI_MATCH3_CASCADING)
        step_cascade(game, groups);
    else if (position->phase == GGI_MATCH3_PAUSED)
        step_stage(game, groups);
    else
        step_at_rest(game, groups);
}
