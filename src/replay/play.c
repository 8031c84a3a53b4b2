#include "play.h"

#include "../core/action.h"
#include "../core/game.h"
#include "../game/apply.h"

/* A step of one byte can add a whole board to the history, and the file sets the undo limit. */
enum { MAX_HISTORY_BYTES = 128 << 20 };

/* Stands in for the caller's generator during one step. */
typedef struct stored_draws {
    ggi_reader reader;
    uint64_t next; /* one more than the next number, or 0 after the last */
    bool has_misfit;
    gg_status status; /* GG_OK while exactly the stored draws have been made */
} stored_draws;

static uint32_t draw_stored(void *user, uint32_t bound) {
    stored_draws *draws = user;
    draws->has_misfit |= draws->next == 0 || draws->next > bound;
    uint32_t number = draws->has_misfit ? 0 : (uint32_t)(draws->next - 1);
    if (!draws->has_misfit)
        draws->next = ggi_take_varint(&draws->reader);
    draws->status = draws->has_misfit || draws->next != 0 ? GG_ERR_FORMAT : GG_OK;
    return number;
}

static gg_status apply_with_draws(ggi_game *game, ggi_call call, ggi_reader reader) {
    stored_draws draws = {.reader = reader, .status = GG_ERR_FORMAT};
    draws.next = ggi_take_varint(&draws.reader);
    game->host.random_below = draw_stored;
    game->host.random_user = &draws;
    call.draw_status = &draws.status;
    gg_status status = ggi_submit(game, &call);
    game->host.random_below = NULL;
    game->host.random_user = NULL;
    return status;
}

/* Puts what does not fit `call` into the scratch space: a list of actions, or a layout. */
static bool unpack_call(ggi_game *game, ggi_reader reader, ggi_stored_step *step,
                        ggi_buffer *scratch, ggi_call *call) {
    size_t size = step->layout_at ? ggi_cell_count(game) : step->count * sizeof(gg_action);
    if (!ggi_buffer_reserve(scratch, &game->host, size))
        return false;
    if (step->layout_at) {
        ggi_unpack_layout(reader.data + step->layout_at, scratch->data, size);
        call->layout = scratch->data;
    } else {
        ggi_take_step(&reader, game, (gg_action *)scratch->data, step->count, step);
        call->actions = (const gg_action *)scratch->data;
    }
    return true;
}

static gg_status play_stored_step(const gg_replay *replay, ggi_playhead *head,
                                  ggi_buffer *scratch) {
    ggi_game *game = head->game;
    ggi_reader reader = ggi_replay_reader(replay, head->offset);
    gg_action first;
    ggi_stored_step step;
    ggi_take_step(&reader, game, &first, 1, &step);
    ggi_call call = {.actions = &first, .count = step.count};
    if ((step.count > 1 || step.layout_at) &&
        !unpack_call(game, ggi_replay_reader(replay, head->offset), &step, scratch, &call))
        return ggi_refuse(game, GG_ERR_MEMORY);
    gg_status status = step.draws_at
                           ? apply_with_draws(game, call, ggi_replay_reader(replay, step.draws_at))
                           : ggi_submit(game, &call);
    if (status != GG_OK)
        return ggi_refuse(game, status == GG_ERR_MEMORY ? status : GG_ERR_FORMAT);
    head->step++;
    head->offset = reader.offset;
    return GG_OK;
}

gg_status ggi_replay_load_start(const gg_replay *replay, const gg_host *host, ggi_playhead *head,
                                gg_error *error) {
    gg_game *game;
    gg_status status = gg_game_load(replay->file.data + GGI_REPLAY_START_AT, replay->start_length,
                                    host, &game, error);
    *head = (ggi_playhead){(ggi_game *)game, 0, GGI_REPLAY_START_AT + replay->start_length};
    return status;
}

gg_status ggi_replay_advance(gg_replay *replay, ggi_playhead *head) {
    if (ggi_history_size(&head->game->history) > MAX_HISTORY_BYTES)
        return ggi_refuse(head->game, GG_ERR_LIMIT);
    return play_stored_step(replay, head, &replay->scratch);
}

gg_status gg_replay_step(gg_replay *replay) {
    if (!replay)
        return GG_ERR_ARGUMENT;
    if (replay->head.step == replay->step_count)
        return ggi_refuse(replay->head.game, GG_REJECTED);
    return ggi_replay_advance(replay, &replay->head);
}

/* Playing the steps again builds the history and the record for the new host. A larger undo limit
 * only keeps more, so the steps play as they did. */
static gg_status catch_up(const gg_replay *replay, ggi_playhead *head) {
    ggi_buffer scratch = {0};
    gg_status status = gg_game_record((gg_game *)head->game);
    while (status == GG_OK && head->step < replay->head.step)
        status = play_stored_step(replay, head, &scratch);
    ggi_buffer_release(&scratch, &head->game->host);
    return status;
}

gg_status gg_replay_resume(const gg_replay *replay, const gg_host *host, gg_game **game) {
    if (ggi_handle_clear(game, NULL) != GG_OK || !replay)
        return GG_ERR_ARGUMENT;
    gg_host live;
    gg_status status = ggi_host_read(&live, host ? host : &replay->host, NULL);
    if (status != GG_OK)
        return status;
    if (live.undo_limit < replay->host.undo_limit)
        live.undo_limit = replay->host.undo_limit;
    ggi_playhead head;
    status = ggi_replay_load_start(replay, &live, &head, NULL);
    if (status != GG_OK)
        return status;
    head.game->host.random_below = NULL;
    status = catch_up(replay, &head);
    head.game->host = live;
    ggi_clear_events(head.game);
    return ggi_game_hand_over(head.game, status, game, NULL);
}
