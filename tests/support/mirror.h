/* A view that knows only events, and is strict about them. */
#ifndef TESTS_SUPPORT_MIRROR_H
#define TESTS_SUPPORT_MIRROR_H

#include <gridgames/event.h>
#include <stdbool.h>
#include <stddef.h>

enum {
    PICTURE_CELLS = 32 * 32,
    PICTURE_GOALS = 16,
    PICTURE_LAYERS = GG_LAYER_TAG + 1,
    PICTURE_COUNTERS = GG_COUNTER_LIVES_LEFT + 1
};

/* `value` is a face value, a colour or a count of mines. */
typedef struct picture_cell {
    int64_t value;
    uint32_t tile;
    uint16_t kind;
    uint8_t piece, count; /* of the tile */
    uint8_t layers[PICTURE_LAYERS];
    uint8_t layer_pieces[PICTURE_LAYERS];
} picture_cell;

/* What a goal asks for: `subject` is a colour or a special. */
typedef struct picture_goal {
    int32_t kind, piece, subject, partner;
} picture_goal;

/* What a player sees of any game. */
typedef struct picture {
    int32_t width, height;
    int32_t state;
    int64_t score;
    int64_t counters[PICTURE_COUNTERS];
    picture_goal goals[PICTURE_GOALS];
    int64_t goals_left[PICTURE_GOALS];
    picture_cell cells[PICTURE_CELLS];
} picture;

/* All zero but for the size and the state, every goal at 1 and every counter at -1: not shown. */
void picture_reset(picture *view, int32_t width, int32_t height);

/* Each returns NULL, or what is wrong in a buffer that the next call overwrites. */
const char *picture_apply(picture *view, const gg_event *events, size_t count);
const char *picture_compare(const picture *actual, const picture *expected, bool with_ids);

#endif
