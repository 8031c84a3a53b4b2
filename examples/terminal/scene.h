/* What the player sees of any of the three games. It is built from events alone, a beat at a time,
 * so it trails the game while an animation plays. */
#ifndef TERMINAL_SCENE_H
#define TERMINAL_SCENE_H

#include "util.h"

#include <gridgames/event.h>

enum { SCENE_GOALS = 16, SCENE_LAYERS = GG_LAYER_TAG + 1 };

typedef struct scene_cell {
    uint8_t layers[SCENE_LAYERS];
    uint8_t kind, adjacent; /* As in gg_mines_cell. */
} scene_cell;

typedef struct sprite {
    uint32_t id;
    int kind;
    int64_t value;
    point from, to; /* They differ while it moves. */
    bool glowing, leaving;
} sprite;

typedef struct scene {
    extent size;
    scene_cell *cells;
    sprite *sprites;
    size_t sprite_count;
    int64_t score, gain;
    int64_t goals_left[SCENE_GOALS];
    int32_t state;

    gg_event *queue;
    size_t queued;
    size_t beat_start, beat_end; /* The part of the queue that is playing. */
    double beat_ms, played_ms, speed;
} scene;

/* Copies the events, to play after those that are waiting. */
void scene_queue(scene *stage, const gg_event *events, size_t count);
void scene_advance(scene *stage, double elapsed_ms);
void scene_finish(scene *stage);
bool scene_is_busy(const scene *stage);

/* How far the moving tiles have come, from 0 to 1. */
double scene_progress(const scene *stage);

size_t scene_cell_count(const scene *stage);
size_t scene_index(const scene *stage, point cell);
bool scene_contains(const scene *stage, point cell);
void scene_free(scene *stage);

#endif
