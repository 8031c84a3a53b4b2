/* A move: the swap, and the steps of its cascade. */
#include "combos.h"
#include "deal.h"
#include "fall.h"
#include "fast_triple.h"
#include "hand.h"
#include "judge.h"
#include "match.h"
#include "score.h"
#include "shuffle.h"
#include "specials.h"

static bool is_legal(const gg_match3 *game, int first, int second) {
    int spot = first < second ? first : second;
    int axis = first + second == 2 * spot + 1 ? GGI_MATCH3_ACROSS : GGI_MATCH3_DOWN;
    return ggi_match3_masks_of(game)[spot >> 6].swaps[axis] & ggi_match3_bit(spot);
}

/* Shows the tiles that are on the two spots changing places, or changing back. */
static void show_swap(gg_match3 *game, uint32_t beat, int first, int second, bool back) {
    const int spots[2] = {first, second};
    for (int i = 0; i < 2; i++)
        ggi_match3_show_move(game, beat, *ggi_match3_id(game, spots[i]), spots[i != back],
                             spots[i == back]);
}

/* A list always has room for these four events, so the refusal cannot run out of memory. */
static gg_status refuse_swap(gg_match3 *game, int first, int second) {
    ggi_match3_grid board = ggi_match3_board(game);
    ggi_clear_events(&game->core);
    if (game->core.animated && ggi_match3_is_loose(&board, first) &&
        ggi_match3_is_loose(&board, second)) {
        show_swap(game, 0, first, second, false);
        show_swap(game, 1, first, second, true);
    }
    return game->core.out_of_memory ? ggi_refuse(&game->core, GG_ERR_MEMORY) : GG_REJECTED;
}

gg_status gg_match3_swap(gg_match3 *game, int32_t x1, int32_t y1, int32_t x2, int32_t y2) {
    if (ggi_is_recording(game))
        return ggi_recorded_pair(game, GG_ACTION_SWAP, x1, y1, x2, y2);
    if (!game || !ggi_on_board(&game->core, x1, y1) || !ggi_on_board(&game->core, x2, y2))
        return ggi_refuse((ggi_game *)game, GG_ERR_ARGUMENT);
    int first = ggi_match3_spot(game, x1, y1);
    int second = ggi_match3_spot(game, x2, y2);
    if (!ggi_match3_is_in(game, GG_STATE_PLAYING) || !ggi_match3_are_neighbors(game, first, second))
        return ggi_refuse(&game->core, GG_REJECTED);
    if (!is_legal(game, first, second))
        return refuse_swap(game, first, second);
    if (!ggi_match3_begin(game))
        return GG_ERR_MEMORY;
    if (game->core.animated) {
        show_swap(game, 0, first, second, false);
        ggi_emit_state(&game->core, 0, GG_STATE_PLAYING, GG_STATE_RESOLVING);
    }
    ggi_match3_position *position = &game->position;
    ggi_match3_exchange(game, first, second);
    ggi_match3_note_change(position, first > second ? first : second);
    position->swapped[0] = (int16_t)first;
    position->swapped[1] = (int16_t)second;
    position->moves_made = ggi_add_saturating(position->moves_made, 1);
    position->moves_left -= position->moves_left > 0;
    ggi_match3_judge(game);
    return ggi_commit(&game->core);
}

/* On a board that is still falling only a combo fires, before its tiles can be carried off.
 * `groups` counts those in the list of events. Returns the columns in which tiles may fall. */
static uint32_t clear(gg_match3 *game, bool has_combo, uint32_t *groups) {
    const ggi_match3_position *position = &game->position;
    ggi_match3_sweep sweep;
    ggi_match3_combo combo = {0};
    ggi_match3_sweep_begin(&sweep, game, *groups);
    if (has_combo)
        combo = ggi_match3_reserve_combo(&sweep);
    if (!position->falling) {
        if (position->may_have_due_tiles)
            ggi_match3_sweep_due_tiles(&sweep);
        ggi_match3_clear_matches(&sweep);
        if (position->second_blast_kind)
            ggi_match3_fire_second_blast(&sweep);
    }
    if (has_combo)
        ggi_match3_fire_combo(&sweep, &combo);
    ggi_match3_fire_queue(&sweep);
    ggi_match3_score_sweep(&sweep);
    *groups = sweep.cue.group;
    return sweep.columns;
}

static void cut_cascade_short(gg_match3 *game) {
    ggi_match3_forget_second_blast(&game->position);
    ggi_match3_recolor_all(game);
    ggi_match3_judge(game);
}

static void cascade(gg_match3 *game, uint32_t *groups) {
    ggi_match3_position *position = &game->position;
    bool has_combo = ggi_match3_combo_is_due(game);
    bool clears = has_combo || !position->falling;
    if (has_combo || !ggi_match3_step_lone_triple(game)) {
        uint32_t columns = clears ? clear(game, has_combo, groups) : 0;
        ggi_match3_fall(game, position->falling ? UINT32_MAX >> (32 - game->core.width) : columns);
    }
    if (clears && position->steps < GGI_MATCH3_MAX_STEPS)
        position->steps++;
    ggi_match3_forget_swap(position);
    ggi_match3_judge(game);
    if (position->steps == GGI_MATCH3_MAX_STEPS)
        cut_cascade_short(game);
}

static void step(gg_match3 *game, uint32_t *groups) {
    game->core.work += ggi_cell_count(&game->core);
    if (game->position.phase == GGI_MATCH3_CASCADING)
        cascade(game, groups);
    else if (ggi_match3_shuffle(game))
        ggi_match3_judge(game);
    else
        game->position.phase = GGI_MATCH3_STUCK;
}

static void step_in_view(gg_match3 *game, uint32_t *groups) {
    ggi_match3_position before = game->position;
    step(game, groups);
    ggi_match3_show_outcome(game, &before);
}

static gg_status resolve(gg_match3 *game, bool to_rest) {
    if (ggi_is_recording(game))
        return ggi_recorded(game, to_rest ? GG_ACTION_SETTLE : GG_ACTION_STEP, 0, 0);
    if (!game || !ggi_match3_is_in(game, GG_STATE_RESOLVING))
        return ggi_refuse((ggi_game *)game, game ? GG_REJECTED : GG_ERR_ARGUMENT);
    if (!ggi_match3_begin(game))
        return GG_ERR_MEMORY;
    uint32_t groups = 0;
    do
        (game->core.animated ? step_in_view : step)(game, &groups);
    while (to_rest && ggi_match3_is_in(game, GG_STATE_RESOLVING) && !game->core.out_of_memory);
    return ggi_commit_joined(&game->core);
}

gg_status gg_match3_step(gg_match3 *game) {
    return resolve(game, false);
}

gg_status gg_match3_settle(gg_match3 *game) {
    return resolve(game, true);
}
