#include "recorder.h"

#include "events.h"

#include <string.h>

static gg_status hand_to_recorder(ggi_game *game, const gg_action *action, const uint8_t *layout) {
    ggi_call call = {.actions = action, .count = 1, .layout = layout};
    return game->recorder->play(game, &call);
}

/* A coordinate that an action cannot hold stays off the board. */
static int16_t action_coordinate(int32_t coordinate) {
    return (int16_t)(coordinate < 0 || coordinate > INT16_MAX ? -1 : coordinate);
}

gg_status ggi_recorded(void *game, uint32_t type, int64_t value, int64_t value2) {
    gg_action action = {.type = type, .value = value, .value2 = value2};
    return hand_to_recorder(game, &action, NULL);
}

gg_status ggi_recorded_at(void *game, uint32_t type, int32_t x, int32_t y) {
    return ggi_recorded_pair(game, type, x, y, 0, 0);
}

gg_status ggi_recorded_pair(void *game, uint32_t type, int32_t x, int32_t y, int32_t x2,
                            int32_t y2) {
    gg_action action = {.type = type,
                        .x = action_coordinate(x),
                        .y = action_coordinate(y),
                        .x2 = action_coordinate(x2),
                        .y2 = action_coordinate(y2)};
    return hand_to_recorder(game, &action, NULL);
}

gg_status ggi_recorded_cell(void *game, int32_t x, int32_t y, const void *cell) {
    if (!cell) {
        ggi_clear_events(game);
        return GG_ERR_ARGUMENT;
    }
    gg_action action = {
        .type = GG_ACTION_SET_CELL, .x = action_coordinate(x), .y = action_coordinate(y)};
    memcpy(action.cell, cell, sizeof action.cell);
    return hand_to_recorder(game, &action, NULL);
}

/* A layout of the wrong length is passed on as none, which the typed function refuses. */
gg_status ggi_recorded_layout(void *game, const uint8_t *layout, size_t count) {
    gg_action action = {.type = GG_ACTION_MOVE_MINES};
    return hand_to_recorder(game, &action, count == ggi_cell_count(game) ? layout : NULL);
}
