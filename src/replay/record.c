/* Keeping the record of a game, and writing it out. */
#include "../core/action.h"
#include "../core/game.h"
#include "../game/apply.h"
#include "format.h"

typedef struct game_record {
    ggi_recorder recorder;
    ggi_game *start;  /* a snapshot, so that beginning anew needs no memory */
    ggi_buffer steps; /* as in the file */
    uint32_t step_count;
    /* If the last step is a tick: how long it is in `steps`, and its milliseconds. Otherwise 0. */
    size_t tick_length;
    int64_t tick_ms;
} game_record;

/* Stands in for the caller's generator during one call. */
typedef struct draw_log {
    gg_host host;
    ggi_buffer *steps;
    gg_status status;
} draw_log;

static ggi_writer writer_at_end(const ggi_buffer *steps) {
    return (ggi_writer){steps->data, steps->capacity, steps->size};
}

/* Each draw leaves room for the zero that ends the list. */
static uint32_t draw_and_log(void *user, uint32_t bound) {
    draw_log *log = user;
    uint32_t number = ggi_host_draw(&log->host, bound);
    if (log->status != GG_OK)
        return number;
    if (!ggi_buffer_reserve(log->steps, &log->host, GGI_VARINT_MAX_LENGTH + 1)) {
        log->status = GG_ERR_MEMORY;
        return number;
    }
    ggi_writer writer = writer_at_end(log->steps);
    ggi_put_varint(&writer, number + 1);
    log->steps->size = writer.length;
    if (writer.length >= GGI_REPLAY_MAX_STEP_BYTES)
        log->status = GG_ERR_LIMIT;
    return number;
}

/* The call's actions are in `steps` already, from `step_at` on. */
static gg_status apply_and_log_draws(ggi_game *game, ggi_call *call, ggi_buffer *steps,
                                     size_t step_at) {
    draw_log log = {game->host, steps, GG_OK};
    size_t draws_at = steps->size;
    game->host.random_below = draw_and_log;
    game->host.random_user = &log;
    call->draw_status = &log.status;
    gg_status status = ggi_apply(game, call);
    call->draw_status = NULL;
    /* A reseed has given up the caller's generator for good. */
    if (game->host.random_below)
        game->host.random_below = log.host.random_below;
    game->host.random_user = log.host.random_user;
    if (steps->size > draws_at) {
        steps->data[step_at] |= GGI_STEP_HAS_DRAWS;
        steps->data[steps->size++] = 0;
    }
    return status;
}

/* Replaces the last two steps, both ticks, by their sum, which is no longer than they are. */
static void merge_ticks(game_record *self, const ggi_game *game, size_t step_at, int64_t ms) {
    gg_action sum = {.type = GG_ACTION_TICK, .value = self->tick_ms + ms};
    self->steps.size = step_at - self->tick_length;
    ggi_writer writer = writer_at_end(&self->steps);
    ggi_put_step(&writer, game, &(ggi_call){.actions = &sum, .count = 1});
    self->tick_length = writer.length - self->steps.size;
    self->tick_ms = sum.value;
    self->steps.size = writer.length;
}

static void count_step(game_record *self, const ggi_game *game, size_t step_at,
                       const gg_action *first) {
    bool is_tick = first->type == GG_ACTION_TICK;
    if (is_tick && self->tick_length > 0 && self->tick_ms + first->value <= UINT32_MAX) {
        merge_ticks(self, game, step_at, first->value);
        return;
    }
    self->step_count++;
    self->tick_length = is_tick ? self->steps.size - step_at : 0;
    self->tick_ms = is_tick ? first->value : 0;
}

/* The step is written before it is played, so that a call which cannot be kept changes nothing. A
 * typed call arrives unchecked, but its function refuses a bad argument, and the step is dropped.
 */
static gg_status play_and_record(ggi_game *game, ggi_call *call) {
    game_record *self = (game_record *)game->recorder;
    ggi_buffer *steps = &self->steps;
    if (!ggi_buffer_reserve(steps, &game->host, ggi_step_room(game, call)))
        return ggi_refuse(game, GG_ERR_MEMORY);
    ggi_writer writer = writer_at_end(steps);
    ggi_put_step(&writer, game, call);
    if (writer.length > GGI_REPLAY_MAX_STEP_BYTES)
        return ggi_refuse(game, GG_ERR_LIMIT);
    size_t step_at = steps->size;
    steps->size = writer.length;
    game->recorder = NULL;
    gg_status status = game->host.random_below ? apply_and_log_draws(game, call, steps, step_at)
                                               : ggi_apply(game, call);
    game->recorder = &self->recorder;
    if (status == GG_OK)
        count_step(self, game, step_at, call->actions);
    else
        steps->size = step_at;
    return status;
}

static void begin_record_anew(ggi_game *game) {
    game_record *self = (game_record *)game->recorder;
    ggi_game_copy_state(self->start, game);
    self->steps.size = self->tick_length = 0;
    self->step_count = 0;
}

static void destroy_record(ggi_game *game) {
    game_record *self = (game_record *)game->recorder;
    ggi_game_destroy(self->start);
    ggi_buffer_release(&self->steps, &game->host);
    ggi_release(&game->host, self, sizeof *self);
}

static bool attach_record(ggi_game *game) {
    ggi_game *start = ggi_game_snapshot(game);
    game_record *self = start ? ggi_allocate(&game->host, sizeof *self) : NULL;
    if (!self) {
        ggi_game_destroy(start);
        return false;
    }
    *self = (game_record){{play_and_record, begin_record_anew, destroy_record}, .start = start};
    game->recorder = &self->recorder;
    return true;
}

gg_status gg_game_record(gg_game *game) {
    ggi_game *core = (ggi_game *)game;
    if (!core)
        return GG_ERR_ARGUMENT;
    ggi_clear_events(core);
    if (!core->recorder && !attach_record(core))
        return GG_ERR_MEMORY;
    begin_record_anew(core);
    ggi_history_clear(&core->history);
    return GG_OK;
}

gg_status gg_game_save_replay(const gg_game *game, void *buffer, size_t capacity, size_t *length) {
    const ggi_game *core = (const ggi_game *)game;
    if (!core || !ggi_output_is_valid(buffer, capacity, length))
        return GG_ERR_ARGUMENT;
    *length = 0;
    if (!core->recorder)
        return GG_REJECTED;
    const game_record *self = (const game_record *)core->recorder;
    const gg_game *start = (const gg_game *)self->start;
    size_t start_length;
    gg_game_save(start, NULL, 0, &start_length);
    size_t needed = GGI_REPLAY_START_AT + start_length + self->steps.size + GGI_CRC_LENGTH;
    gg_status status = ggi_output_status(buffer, capacity, needed, length);
    if (status != GG_OK || !buffer)
        return status;
    ggi_envelope envelope = ggi_replay_envelope(gg_game_kind(game));
    ggi_writer writer = {buffer, capacity, 0};
    ggi_envelope_begin(&envelope, GGI_REPLAY_VERSION, needed, &writer);
    ggi_put_uint(&writer, core->host.undo_limit, 4);
    ggi_put_uint(&writer, self->step_count, 4);
    ggi_put_uint(&writer, start_length, 4);
    gg_game_save(start, writer.data + writer.length, start_length, &start_length);
    writer.length += start_length;
    if (self->steps.size > 0)
        ggi_put_bytes(&writer, self->steps.data, self->steps.size);
    ggi_envelope_seal(&writer);
    return GG_OK;
}
