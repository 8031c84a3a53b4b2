/* The list of events that a call leaves for the view. */
#ifndef GGI_CORE_EVENTS_H
#define GGI_CORE_EVENTS_H

#include "state.h"

/* Starts a call on a non-const game. */
static inline void ggi_clear_events(ggi_game *game) {
    game->events.size = 0;
    game->out_of_memory = false;
}

/* Makes room for `count` more events, or notes that the call has run out of memory. */
bool ggi_reserve_events(ggi_game *game, size_t count);

/* Copies field by field. GCC copies a struct that has a union through memory, which makes a move
 * with events take twice as long. */
static inline void ggi_store_event(gg_event *place, gg_event event) {
    place->type = event.type;
    place->kind = event.kind;
    place->beat = event.beat;
    place->tile = event.tile;
    place->other = event.other;
    place->x = event.x;
    place->y = event.y;
    place->from_x = event.from_x;
    place->from_y = event.from_y;
    place->value = event.value;
    place->group = event.group;
    place->piece = event.piece;
}

/* The place for one more event; or NULL if the game is headless, or there is no room. */
static inline gg_event *ggi_place_for_event(ggi_game *game) {
    ggi_buffer *events = &game->events;
    if (!game->animated ||
        (events->capacity - events->size < sizeof(gg_event) && !ggi_reserve_events(game, 1)))
        return NULL;
    events->size += sizeof(gg_event);
    return (gg_event *)(events->data + events->size) - 1;
}

/* Adds an event, unless the game is headless. It cannot fail on the spot: the action plays on,
 * and its commit rolls it back. The first event of a call always finds room. */
static inline void ggi_emit(ggi_game *game, gg_event event) {
    gg_event *place = ggi_place_for_event(game);
    if (place)
        ggi_store_event(place, event);
}

/* Adds an event that is all zero, for the caller to fill in. It may give NULL likewise. */
static inline gg_event *ggi_add_event(ggi_game *game) {
    gg_event *place = ggi_place_for_event(game);
    if (place)
        *place = (gg_event){0};
    return place;
}

static inline size_t ggi_event_count(const ggi_game *game) {
    return game->events.size / sizeof(gg_event);
}

/* An event that goes from one cell to another, for the caller to complete. */
static inline gg_event ggi_event_between(const ggi_game *game, uint16_t type, uint32_t beat,
                                         size_t from, size_t to) {
    uint32_t width = (uint32_t)game->width;
    return (gg_event){.type = type,
                      .beat = beat,
                      .x = (int16_t)((uint32_t)to % width),
                      .y = (int16_t)((uint32_t)to / width),
                      .from_x = (int16_t)((uint32_t)from % width),
                      .from_y = (int16_t)((uint32_t)from / width)};
}

static inline gg_event ggi_event_at(const ggi_game *game, uint16_t type, uint32_t beat,
                                    size_t cell) {
    return ggi_event_between(game, type, beat, cell, cell);
}

/* The beat after the last event's, or 0 with no event yet. */
uint32_t ggi_next_beat(const ggi_game *game);

/* Each of these emits its event only if `after` differs from `before`. */
void ggi_emit_state(ggi_game *game, uint32_t beat, int32_t before, int32_t after);
void ggi_emit_goal(ggi_game *game, uint32_t beat, uint32_t goal, int64_t before, int64_t after);
void ggi_emit_layer(ggi_game *game, uint32_t beat, size_t cell, uint16_t layer, int64_t before,
                    int64_t after);
/* For points that no one cell earned, which show at the centre of the board. */
void ggi_emit_score(ggi_game *game, uint32_t beat, int64_t before, int64_t after);

/* gg_X_events. */
const gg_event *ggi_game_events(const ggi_game *game, size_t *count);

#endif
