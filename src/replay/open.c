/* Opening a replay, and reading it without playing it. */
#include "../core/game.h"
#include "../game/identify.h"
#include "play.h"

#include <string.h>

static gg_status damaged_replay(const char *fault, gg_error *error) {
    return ggi_damaged("replay", fault, error);
}

static gg_status out_of_memory_for_replay(gg_error *error) {
    return GGI_FAIL(error, GG_ERR_MEMORY, "out of memory for the replay");
}

/* Checks all that can be checked before anything is allocated, and fills in the counts. */
static gg_status read_replay_header(gg_replay *replay, const void *data, size_t length,
                                    gg_error *error) {
    if (!data)
        return GGI_FAIL(error, GG_ERR_ARGUMENT, "the replay is NULL");
    if (length > GG_REPLAY_MAX_BYTES)
        return GGI_FAIL(error, GG_ERR_LIMIT, "the replay is %zu bytes long; the limit is 64 MiB",
                        length);
    int32_t kind = ggi_game_named_in(data, length);
    ggi_envelope envelope = ggi_replay_envelope(kind);
    ggi_reader reader = {data, length, 0};
    uint32_t version;
    gg_status status = ggi_envelope_open(&envelope, &reader, &version, error);
    if (status != GG_OK)
        return status;
    if (length < GGI_REPLAY_START_AT + GGI_CRC_LENGTH)
        return damaged_replay("it ends inside its header", error);
    replay->host.undo_limit = (uint32_t)ggi_take_uint(&reader, 4);
    replay->step_count = (size_t)ggi_take_uint(&reader, 4);
    replay->start_length = (size_t)ggi_take_uint(&reader, 4);
    size_t body = length - GGI_REPLAY_START_AT - GGI_CRC_LENGTH;
    if (replay->start_length > body || replay->step_count > body - replay->start_length)
        return damaged_replay("it is too short for its start and its count of steps", error);
    if (body - replay->start_length > GGI_REPLAY_MAX_STEP_BYTES)
        return GGI_FAIL(error, GG_ERR_LIMIT, "the replay's steps take more than 60 MiB");
    if (ggi_game_named_in(reader.data + reader.offset, replay->start_length) != kind)
        return damaged_replay("its start is no save of its game", error);
    return GG_OK;
}

/* The checksum lies after the steps, so a step that is cut short reads on past their end. */
static gg_status index_steps(gg_replay *replay, gg_error *error) {
    size_t entries = replay->step_count / GGI_REPLAY_INDEX_STRIDE + 1;
    if (!ggi_buffer_reserve(&replay->index, &replay->host, entries * sizeof(uint32_t)))
        return out_of_memory_for_replay(error);
    ggi_reader reader = ggi_replay_reader(replay, replay->head.offset);
    size_t end = reader.length - GGI_CRC_LENGTH;
    for (size_t step = 0; step < replay->step_count; step++) {
        if (step % GGI_REPLAY_INDEX_STRIDE == 0)
            ((uint32_t *)replay->index.data)[step / GGI_REPLAY_INDEX_STRIDE] =
                (uint32_t)reader.offset;
        ggi_stored_step stored;
        const char *fault = ggi_take_step(&reader, replay->head.game, NULL, 0, &stored);
        if (fault || reader.offset > end)
            return GGI_FAIL(error, GG_ERR_FORMAT, "the replay is damaged: step %zu %s", step,
                            reader.offset > end ? "is cut short" : fault);
    }
    return reader.offset == end ? GG_OK : damaged_replay("it goes on after its last step", error);
}

static gg_status read_replay_body(gg_replay *replay, const void *data, size_t length,
                                  gg_error *error) {
    if (!ggi_buffer_reserve(&replay->file, &replay->host, length))
        return out_of_memory_for_replay(error);
    memcpy(replay->file.data, data, length);
    replay->file.size = length;
    gg_error cause;
    gg_status status = ggi_replay_load_start(replay, &replay->host, &replay->head, &cause);
    if (status != GG_OK)
        return GGI_FAIL(error, status, "the replay's start does not load: %s", cause.message);
    return index_steps(replay, error);
}

gg_status gg_replay_open(const void *data, size_t length, const gg_host *host, gg_replay **replay,
                         gg_error *error) {
    gg_replay header = {0};
    gg_status status = ggi_handle_clear(replay, error);
    if (status == GG_OK)
        status = ggi_host_read(&header.host, host, error);
    if (status == GG_OK)
        status = read_replay_header(&header, data, length, error);
    if (status != GG_OK)
        return status;
    header.host.random_below = NULL;
    gg_replay *made = ggi_allocate(&header.host, sizeof *made);
    if (!made)
        return out_of_memory_for_replay(error);
    *made = header;
    status = read_replay_body(made, data, length, error);
    if (status != GG_OK) {
        gg_replay_destroy(made);
        return status;
    }
    *replay = made;
    return ggi_succeed(error);
}

void gg_replay_destroy(gg_replay *replay) {
    if (!replay)
        return;
    for (size_t i = 0; i < GGI_REPLAY_CHECKPOINTS; i++)
        ggi_game_destroy(replay->checkpoints[i].game);
    ggi_game_destroy(replay->spare);
    ggi_game_destroy(replay->head.game);
    ggi_buffer_release(&replay->scratch, &replay->host);
    ggi_buffer_release(&replay->index, &replay->host);
    ggi_buffer_release(&replay->file, &replay->host);
    ggi_release(&replay->host, replay, sizeof *replay);
}

size_t gg_replay_length(const gg_replay *replay) {
    return replay ? replay->step_count : 0;
}

size_t gg_replay_position(const gg_replay *replay) {
    return replay ? replay->head.step : 0;
}

const gg_game *gg_replay_game(const gg_replay *replay) {
    return replay ? (const gg_game *)replay->head.game : NULL;
}

gg_status gg_replay_get_actions(const gg_replay *replay, size_t step, gg_action *actions,
                                size_t capacity, size_t *count) {
    if (!replay || step >= replay->step_count || !ggi_output_is_valid(actions, capacity, count))
        return GG_ERR_ARGUMENT;
    const uint32_t *offsets = (const uint32_t *)replay->index.data;
    ggi_reader reader = ggi_replay_reader(replay, offsets[step / GGI_REPLAY_INDEX_STRIDE]);
    ggi_stored_step stored;
    for (size_t before = step % GGI_REPLAY_INDEX_STRIDE; before > 0; before--)
        ggi_take_step(&reader, replay->head.game, NULL, 0, &stored);
    ggi_take_step(&reader, replay->head.game, actions, capacity, &stored);
    return ggi_output_status(actions, capacity, stored.count, count);
}
