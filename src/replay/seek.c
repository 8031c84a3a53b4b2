/* Going to any step. A seek plays on from the nearest position before it that is known: the present
 * one, or a checkpoint that an earlier seek left on its way. */
#include "../core/action.h"
#include "../core/game.h"
#include "play.h"

enum {
    /* In the units of ggi_game.work. The weights were fitted to the costliest files. */
    MAX_WORK_OF_A_SEEK = 1 << 27,
    WORK_OF_AN_EVENT = 2,
    WORK_OF_A_DRAW = 12,
    LEAST_CHECKPOINT_SPACING = 16,
    MAX_CHECKPOINT_BYTES = 16 << 20
};

static size_t checkpoint_spacing(const gg_replay *replay) {
    size_t even = replay->step_count / GGI_REPLAY_CHECKPOINTS + 1;
    return even > LEAST_CHECKPOINT_SPACING ? even : LEAST_CHECKPOINT_SPACING;
}

/* Copies all that later steps depend on. */
static bool copy_with_history(ggi_game *target, const ggi_game *source) {
    if (!ggi_history_copy(&target->history, &source->history, &target->host))
        return false;
    ggi_game_copy_state(target, source);
    target->reseeded = source->reseeded;
    return true;
}

static gg_status prepare_to_seek(gg_replay *replay) {
    gg_status status = GG_OK;
    if (!replay->checkpoints[0].game)
        status = ggi_replay_load_start(replay, &replay->host, &replay->checkpoints[0], NULL);
    if (status != GG_OK || replay->spare)
        return status;
    status = ggi_game_clone(replay->checkpoints[0].game, NULL, &replay->spare);
    /* Minesweeper's work is counted as it is journaled. */
    if (status == GG_OK)
        replay->spare->journaled = true;
    return status;
}

static const ggi_playhead *nearest_before(const gg_replay *replay, size_t step) {
    const ggi_playhead *known = &replay->checkpoints[step / checkpoint_spacing(replay)];
    while (!known->game)
        known--;
    return replay->head.step <= step && replay->head.step > known->step ? &replay->head : known;
}

/* A checkpoint only saves time, so one that would take too much memory is left out. */
static gg_status leave_checkpoint(gg_replay *replay, const ggi_playhead *head) {
    ggi_playhead *checkpoint = &replay->checkpoints[head->step / checkpoint_spacing(replay)];
    size_t bytes = head->game->extent.block_end + ggi_history_size(&head->game->history);
    if (checkpoint->game || bytes > MAX_CHECKPOINT_BYTES - replay->checkpoint_bytes)
        return GG_OK;
    ggi_game *snapshot = ggi_game_snapshot(head->game);
    if (!snapshot || !copy_with_history(snapshot, head->game)) {
        ggi_game_destroy(snapshot);
        return GG_ERR_MEMORY;
    }
    *checkpoint = (ggi_playhead){snapshot, head->step, head->offset};
    replay->checkpoint_bytes += bytes;
    return GG_OK;
}

static uint32_t draw_as_work(void *user, uint32_t bound) {
    ggi_game *game = user;
    game->work += WORK_OF_A_DRAW;
    return ggi_random_below(&game->random, bound);
}

/* In match-3 the draws tell how much was refilled or shuffled, so the built-in generator is reached
 * through a function that counts them. */
static gg_status advance_as_work(gg_replay *replay, ggi_playhead *head) {
    ggi_game *game = head->game;
    game->host.random_below = gg_game_as_match3((gg_game *)game) ? draw_as_work : NULL;
    game->host.random_user = game;
    gg_status status = ggi_replay_advance(replay, head);
    game->host = replay->host;
    game->work += WORK_OF_AN_EVENT * ggi_event_count(game);
    return status;
}

static gg_status play_up_to(gg_replay *replay, ggi_playhead *head, size_t step) {
    size_t spacing = checkpoint_spacing(replay);
    uint64_t work_before = head->game->work;
    gg_status status = GG_OK;
    while (status == GG_OK && head->step < step) {
        if (head->game->work - work_before > MAX_WORK_OF_A_SEEK)
            return GG_ERR_LIMIT;
        status = advance_as_work(replay, head);
        if (status == GG_OK && head->step % spacing == 0)
            status = leave_checkpoint(replay, head);
    }
    return status;
}

/* The lent game keeps its address, so it takes over the other's state, history and events. */
static void move_head_to(gg_replay *replay, const ggi_playhead *reached) {
    ggi_game *lent = replay->head.game;
    ggi_game before = *lent;
    ggi_game_copy_state(lent, reached->game);
    *lent = *reached->game;
    *reached->game = before;
    reached->game->journaled = true;
    replay->head = (ggi_playhead){lent, reached->step, reached->offset};
}

static gg_status seek_with_spare(gg_replay *replay, size_t step) {
    const ggi_playhead *known = nearest_before(replay, step);
    ggi_playhead head = {replay->spare, known->step, known->offset};
    if (!copy_with_history(head.game, known->game))
        return GG_ERR_MEMORY;
    gg_status status = play_up_to(replay, &head, step);
    if (status != GG_OK)
        return status;
    ggi_clear_events(head.game);
    ggi_game_describe(head.game);
    if (head.game->out_of_memory)
        return GG_ERR_MEMORY;
    move_head_to(replay, &head);
    return GG_OK;
}

gg_status gg_replay_seek(gg_replay *replay, size_t step) {
    if (!replay)
        return GG_ERR_ARGUMENT;
    gg_status status = step <= replay->step_count ? prepare_to_seek(replay) : GG_ERR_ARGUMENT;
    if (status == GG_OK)
        status = seek_with_spare(replay, step);
    return status == GG_OK ? GG_OK : ggi_refuse(replay->head.game, status);
}
