/* Stepping and observing a batch of any game. */
#include "state.h"

#include <string.h>

static bool are_actions_in_range(const gg_batch *batch, const uint32_t *actions) {
    uint32_t highest = 0;
    for (size_t index = 0; index < batch->count; index++)
        highest = actions[index] > highest ? actions[index] : highest;
    return highest < (uint32_t)batch->shape.actions;
}

static gg_batch_outcome step_member(const ggi_batch_adapter *adapter, ggi_batch_member *member,
                                    uint32_t action) {
    int64_t score = gg_game_score(member->game);
    int32_t progress = member->progress;
    gg_status status = adapter->play(member->game, action);
    if (status == GG_OK) {
        if (adapter->settle)
            adapter->settle(member->game);
        member->progress = adapter->progress(member);
    }
    return (gg_batch_outcome){.status = status,
                              .state = gg_game_state(member->game),
                              .points = gg_game_score(member->game) - score,
                              .progress = member->progress,
                              .progress_gained = member->progress - progress};
}

gg_status gg_batch_step(gg_batch *batch, const uint32_t *actions, gg_batch_outcome *outcomes) {
    if (!batch || !actions || !are_actions_in_range(batch, actions))
        return GG_ERR_ARGUMENT;
    for (size_t index = 0; index < batch->count; index++) {
        gg_batch_outcome outcome =
            step_member(batch->adapter, &batch->members[index], actions[index]);
        if (outcomes)
            outcomes[index] = outcome;
    }
    return GG_OK;
}

static void show_member_counters(const ggi_batch_adapter *adapter, const ggi_batch_member *member,
                                 int32_t *counters) {
    counters[GG_BATCH_COUNTER_STATE] = gg_game_state(member->game);
    counters[GG_BATCH_COUNTER_SCORE] = ggi_batch_counter(gg_game_score(member->game));
    counters[GG_BATCH_COUNTER_PROGRESS] = member->progress;
    adapter->show_counters(member, counters);
}

gg_status gg_batch_observe(const gg_batch *batch, uint8_t *cells, int32_t *counters,
                           uint8_t *legal) {
    if (!batch)
        return GG_ERR_ARGUMENT;
    gg_batch_shape shape = batch->shape;
    size_t bytes = (size_t)shape.planes * (size_t)shape.height * (size_t)shape.width;
    if (legal)
        memset(legal, 0, batch->count * (size_t)shape.actions);
    for (size_t index = 0; index < batch->count; index++) {
        const ggi_batch_member *member = &batch->members[index];
        if (cells)
            batch->adapter->show_cells(member->game, cells + index * bytes);
        if (counters)
            show_member_counters(batch->adapter, member, counters + index * (size_t)shape.counters);
        if (legal && gg_game_state(member->game) == GG_STATE_PLAYING)
            batch->adapter->show_legal(member->game, legal + index * (size_t)shape.actions);
    }
    return GG_OK;
}
