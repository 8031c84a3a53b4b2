#include "scene.h"

#include <gridgames/core.h>
#include <stdlib.h>
#include <string.h>

/* A list that would take longer than this, such as a wide flood, is played faster. */
static const double LONGEST_LIST_MS = 900;

size_t scene_cell_count(const scene *stage) {
    return (size_t)stage->size.width * (size_t)stage->size.height;
}

size_t scene_index(const scene *stage, point cell) {
    return (size_t)cell.y * (size_t)stage->size.width + (size_t)cell.x;
}

bool scene_contains(const scene *stage, point cell) {
    return cell.x >= 0 && cell.x < stage->size.width && cell.y >= 0 && cell.y < stage->size.height;
}

static void reset(scene *stage, extent size) {
    stage->size = size;
    stage->cells = renew(stage->cells, scene_cell_count(stage), sizeof(scene_cell));
    stage->sprite_count = 0;
    stage->score = stage->gain = 0;
    stage->state = GG_STATE_PLAYING;
    memset(stage->goals_left, 0, sizeof stage->goals_left);
}

static void spawn(scene *stage, const gg_event *event) {
    point from = {event->from_x, event->from_y};
    point to = {event->x, event->y};
    stage->sprites = resize(stage->sprites, stage->sprite_count + 1, sizeof(sprite));
    stage->sprites[stage->sprite_count++] =
        (sprite){event->tile, event->kind, event->value, from, to, same_point(from, to), false};
}

static void apply_to_sprite(sprite *tile, const gg_event *event) {
    if (tile->leaving)
        return;
    if (event->type == GG_EVENT_MERGE && tile->id == event->other)
        tile->leaving = true;
    if (tile->id != event->tile)
        return;
    if (event->type == GG_EVENT_MOVE) {
        tile->to = (point){event->x, event->y};
    } else if (event->type == GG_EVENT_REMOVE) {
        tile->leaving = true;
    } else {
        tile->value = event->value;
        tile->kind = event->kind;
        tile->glowing = true;
    }
}

static void apply_to_cell(scene_cell *cell, const gg_event *event) {
    if (event->type != GG_EVENT_LAYER) {
        cell->kind = (uint8_t)event->kind;
        cell->adjacent = (uint8_t)event->value;
    } else if (event->kind < SCENE_LAYERS) {
        cell->layers[event->kind] = (uint8_t)event->value;
    }
}

static void apply(scene *stage, const gg_event *event) {
    switch (event->type) {
    case GG_EVENT_RESET:
        reset(stage, (extent){event->x, event->y});
        break;
    case GG_EVENT_LAYER:
    case GG_EVENT_REVEAL:
    case GG_EVENT_MARK:
        apply_to_cell(&stage->cells[scene_index(stage, (point){event->x, event->y})], event);
        break;
    case GG_EVENT_SPAWN:
        spawn(stage, event);
        break;
    case GG_EVENT_MOVE:
    case GG_EVENT_MERGE:
    case GG_EVENT_CHANGE:
    case GG_EVENT_REMOVE:
        for (size_t i = 0; i < stage->sprite_count; i++)
            apply_to_sprite(&stage->sprites[i], event);
        break;
    case GG_EVENT_SCORE:
        stage->score += event->value;
        stage->gain += event->value;
        break;
    case GG_EVENT_GOAL:
        if (event->other < SCENE_GOALS)
            stage->goals_left[event->other] = event->value;
        break;
    case GG_EVENT_STATE:
        stage->state = (int32_t)event->value;
        break;
    default: /* Effects change nothing, and a later release may add types. */
        break;
    }
}

static int duration_ms(const gg_event *event) {
    int distance = larger(abs(event->x - event->from_x), abs(event->y - event->from_y));
    switch (event->type) {
    case GG_EVENT_MOVE:
    case GG_EVENT_SPAWN:
        return smaller(60 + 25 * distance, 260);
    case GG_EVENT_MERGE:
    case GG_EVENT_CHANGE:
        return 60;
    case GG_EVENT_REMOVE:
        return 120;
    case GG_EVENT_MATCH:
    case GG_EVENT_BLAST:
        return 170;
    case GG_EVENT_SHUFFLE:
        return 400;
    case GG_EVENT_REVEAL:
        return 20;
    default:
        return 0;
    }
}

/* Moves `*index` past one beat of the queue, and returns how long that beat lasts. */
static int measure_beat(const scene *stage, size_t *index) {
    uint32_t beat = stage->queue[*index].beat;
    int longest = 0;
    for (; *index < stage->queued && stage->queue[*index].beat == beat; ++*index)
        longest = larger(longest, duration_ms(&stage->queue[*index]));
    return longest;
}

static void begin_beat(scene *stage) {
    stage->beat_ms = measure_beat(stage, &stage->beat_end);
    for (size_t i = stage->beat_start; i < stage->beat_end; i++)
        apply(stage, &stage->queue[i]);
}

static void end_beat(scene *stage) {
    size_t kept = 0;
    for (size_t i = 0; i < stage->sprite_count; i++) {
        sprite tile = stage->sprites[i];
        tile.from = tile.to;
        tile.glowing = false;
        if (!tile.leaving)
            stage->sprites[kept++] = tile;
    }
    stage->sprite_count = kept;
    stage->played_ms -= stage->beat_ms;
    stage->beat_start = stage->beat_end;
    if (stage->beat_start < stage->queued)
        begin_beat(stage);
    else
        stage->queued = stage->beat_start = stage->beat_end = 0;
}

bool scene_is_busy(const scene *stage) {
    return stage->queued > 0;
}

void scene_queue(scene *stage, const gg_event *events, size_t count) {
    if (count == 0)
        return;
    bool was_busy = scene_is_busy(stage);
    uint32_t first_beat = was_busy ? stage->queue[stage->queued - 1].beat + 1 : 0;
    stage->queue = resize(stage->queue, stage->queued + count, sizeof(gg_event));
    for (size_t i = 0; i < count; i++) {
        stage->queue[stage->queued] = events[i];
        stage->queue[stage->queued++].beat += first_beat;
    }
    double total_ms = 0;
    for (size_t index = stage->beat_end; index < stage->queued;)
        total_ms += measure_beat(stage, &index);
    stage->speed = total_ms > LONGEST_LIST_MS ? total_ms / LONGEST_LIST_MS : 1;
    if (!was_busy) {
        stage->played_ms = 0;
        begin_beat(stage);
    }
}

void scene_advance(scene *stage, double elapsed_ms) {
    stage->played_ms += elapsed_ms * stage->speed;
    while (scene_is_busy(stage) && stage->played_ms >= stage->beat_ms)
        end_beat(stage);
}

void scene_finish(scene *stage) {
    while (scene_is_busy(stage))
        end_beat(stage);
}

double scene_progress(const scene *stage) {
    return scene_is_busy(stage) && stage->beat_ms > 0 ? stage->played_ms / stage->beat_ms : 1;
}

void scene_free(scene *stage) {
    free(stage->cells);
    free(stage->sprites);
    free(stage->queue);
}
