#include "events.h"

/* Enough for most moves on a small board, so that a new game rarely grows its list. */
enum { FIRST_CAPACITY = 48 };

bool ggi_reserve_events(ggi_game *game, size_t count) {
    if (game->events.capacity == 0 && count < FIRST_CAPACITY)
        count = FIRST_CAPACITY;
    if (!game->out_of_memory)
        game->out_of_memory =
            !ggi_buffer_reserve(&game->events, &game->host, count * sizeof(gg_event));
    return !game->out_of_memory;
}

uint32_t ggi_next_beat(const ggi_game *game) {
    size_t count;
    const gg_event *events = ggi_game_events(game, &count);
    return count ? events[count - 1].beat + 1 : 0;
}

void ggi_emit_state(ggi_game *game, uint32_t beat, int32_t before, int32_t after) {
    if (after != before)
        ggi_emit(game, (gg_event){.type = GG_EVENT_STATE, .beat = beat, .value = after});
}

void ggi_emit_goal(ggi_game *game, uint32_t beat, uint32_t goal, int64_t before, int64_t after) {
    if (after != before)
        ggi_emit(game,
                 (gg_event){.type = GG_EVENT_GOAL, .beat = beat, .other = goal, .value = after});
}

void ggi_emit_layer(ggi_game *game, uint32_t beat, size_t cell, uint16_t layer, int64_t before,
                    int64_t after) {
    if (after == before)
        return;
    gg_event event = ggi_event_at(game, GG_EVENT_LAYER, beat, cell);
    event.kind = layer;
    event.value = after;
    ggi_emit(game, event);
}

void ggi_emit_score(ggi_game *game, uint32_t beat, int64_t before, int64_t after) {
    if (after == before)
        return;
    size_t centre = ggi_cell_at(game, game->width / 2, game->height / 2);
    gg_event event = ggi_event_at(game, GG_EVENT_SCORE, beat, centre);
    event.value = after - before;
    ggi_emit(game, event);
}

const gg_event *ggi_game_events(const ggi_game *game, size_t *count) {
    if (count)
        *count = game ? ggi_event_count(game) : 0;
    return game && count ? (const gg_event *)game->events.data : NULL;
}
