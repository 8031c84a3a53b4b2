#include "beat.h"

#include "motion.h"

#include <stdlib.h>

static const float BLAST_SECONDS = 0.025f; /* For a blast to cross a cell. */
static const float TRIGGER_SECONDS = 0.12f;
static const float SHUFFLE_SECONDS = 0.45f;
static const float FINALE_SECONDS = 1.6f;

static bool is_match3(const struct animator *animator) {
    return animator->scene.setting.kind == GG_GAME_MATCH3;
}

/* The pause after tiles go or change. */
static float clear_seconds(const struct animator *animator) {
    return is_match3(animator) ? 0.2f : 0.04f;
}

/* The source that a new tile passes on its way from `from` to `to`. */
static point gate_between(const struct scene *scene, point from, point to) {
    int back = direction_towards(to, from);
    for (point at = to; scene_contains(scene, at) && !same_point(at, from); at = neighbor(at, back))
        if (scene->setting.passages[scene_index(scene, at)].is_source)
            return at;
    return to;
}

static float move(struct animator *animator, int32_t beat, struct tile *tile, point from) {
    int cells = larger(abs(tile->cell.x - from.x), abs(tile->cell.y - from.y));
    struct motion *motion = &tile->motion;
    motion->from = from;
    motion->started_at = animator->scene.now;
    motion->seconds = is_match3(animator) ? 0.16f : 0.12f;
    if (beat == GG_BEAT_FALL) {
        motion->curve = MOTION_FALL;
        motion->start_speed = animator->fall_speed;
        motion->seconds = fall_seconds(motion->jumps ? 1 : (float)cells, motion->start_speed);
    } else if (beat == GG_BEAT_SWAP_BACK) {
        motion->curve = MOTION_REBOUND;
        motion->seconds *= 1.8f;
    } else if (beat == GG_BEAT_BELT) {
        motion->seconds = BELT_SECONDS;
    } else if (is_match3(animator)) { /* The long moves of a shuffle need time to be followed. */
        motion->seconds *= sqrtf((float)cells);
    }
    return motion->seconds;
}

static float enter(struct animator *animator, int32_t beat, struct tile *tile, point from) {
    const struct scene *scene = &animator->scene;
    if (same_point(from, tile->cell)) {
        tile->spawned_at = fmax(scene->now, scene_dealt_at(scene, tile->cell));
        return (float)(tile->spawned_at - scene->now);
    }
    if (is_match3(animator))
        tile->motion =
            (struct motion){.enters = true, .gate = gate_between(scene, from, tile->cell)};
    return move(animator, beat, tile, from);
}

/* A blast reaches the nearest tiles first. */
static float leave(struct animator *animator, struct tile *tile, uint32_t group) {
    bool is_blasted = group && group == animator->blast_group;
    float delay =
        is_blasted ? BLAST_SECONDS * distance(animator->blast_origin, vector_to(tile->cell)) : 0;
    tile->removed_at += delay;
    return delay + clear_seconds(animator);
}

/* Sets a change that the scene has just made in motion, and returns the seconds that it needs. */
static float animate(struct animator *animator, int32_t beat, const gg_event *event,
                     struct tile *tile) {
    point from = {event->from_x, event->from_y};
    switch (event->type) {
    case GG_EVENT_SPAWN:
        return enter(animator, beat, tile, from);
    case GG_EVENT_MOVE:
    case GG_EVENT_JUMP:
        tile->motion = (struct motion){.jumps = event->type == GG_EVENT_JUMP};
        return move(animator, beat, tile, from);
    case GG_EVENT_REMOVE:
        return leave(animator, tile, event->group);
    case GG_EVENT_BLAST:
        animator->blast_group = event->group;
        animator->blast_origin = tile ? vector_to(tile->cell)
                                      : between(vector_to(from), (vec2){event->x, event->y}, 0.5f);
        return clear_seconds(animator);
    case GG_EVENT_LAYER:
    case GG_EVENT_CHANGE:
        return beat == GG_BEAT_BELT ? BELT_SECONDS : clear_seconds(animator);
    case GG_EVENT_REVEAL:
        return animator->ripple_seconds;
    case GG_EVENT_SEEK:
        return FLIGHT_SECONDS;
    case GG_EVENT_TRIGGER:
        return TRIGGER_SECONDS;
    case GG_EVENT_SHUFFLE:
        return SHUFFLE_SECONDS;
    case GG_EVENT_FINALE:
        return FINALE_SECONDS;
    default:
        return 0;
    }
}

/* The announcement of a finale shares its beat with the last fall before it. */
static int32_t kind_of_motion(const gg_event *events, size_t length) {
    while (length > 1 && gg_beat_kind(events, length, NULL) == GG_BEAT_FINALE)
        length--;
    return gg_beat_kind(events, length, NULL);
}

static float seconds_to_arrive(const struct scene *scene, const struct tile *tile) {
    return tile ? (float)(tile->motion.started_at + tile->motion.seconds - scene->now) : 0;
}

/* A fall that goes on in the next beat waits only for the tiles of that beat. So a tile in a bent
 * lane, which moves one cell a beat, glides on while others make a long drop beside it. */
static float pace_fall(struct animator *animator) {
    const struct scene *scene = &animator->scene;
    const gg_event *coming = animator->queue + animator->next;
    size_t length = 0;
    gg_beat_kind(coming, animator->count - animator->next, &length);
    bool goes_on =
        kind_of_motion(coming, length) == GG_BEAT_FALL && !animator->starts_list[animator->next];
    float seconds = fall_seconds(1, animator->fall_speed);
    for (size_t i = 0; goes_on && i < length; i++)
        seconds = fmaxf(seconds, seconds_to_arrive(scene, scene_find_tile(scene, coming[i].tile)));
    for (int i = 0; !goes_on && i < scene->tile_count; i++)
        seconds = fmaxf(seconds, seconds_to_arrive(scene, &scene->tiles[i]));
    animator->fall_speed = goes_on ? fall_speed_after(seconds, animator->fall_speed) : 0;
    return seconds;
}

float play_beat(struct animator *animator) {
    const gg_event *events = animator->queue + animator->next;
    size_t length = 0;
    int32_t beat = gg_beat_kind(events, animator->count - animator->next, &length);
    int32_t motion = kind_of_motion(events, length);
    float seconds = 0;
    animator->next += length;
    animator->blast_group = 0;
    for (size_t i = 0; i < length; i++) {
        struct tile *tile = scene_apply(&animator->scene, &events[i]);
        seconds = fmaxf(seconds, animate(animator, motion, &events[i], tile));
        if (animator->witness)
            animator->witness(animator->user, &events[i], tile);
    }
    if (beat == GG_BEAT_FALL)
        return pace_fall(animator);
    animator->fall_speed = 0;
    return seconds;
}
