/* Points, boxes and easing curves. */
#ifndef EXAMPLES_COMMON_GEOMETRY_H
#define EXAMPLES_COMMON_GEOMETRY_H

#include "basics.h"

#include <math.h>

#define TURN 6.2831853f

typedef struct vec2 {
    float x, y;
} vec2;

typedef struct box {
    float x, y, w, h;
} box;

static inline vec2 vector_to(point at) {
    return (vec2){(float)at.x, (float)at.y};
}

/* One step in a direction: GG_UP and so on. */
static inline vec2 heading(int direction) {
    return vector_to(neighbor((point){0, 0}, direction));
}

static inline vec2 plus(vec2 a, vec2 b) {
    return (vec2){a.x + b.x, a.y + b.y};
}

static inline vec2 minus(vec2 a, vec2 b) {
    return (vec2){a.x - b.x, a.y - b.y};
}

static inline vec2 times(vec2 a, float factor) {
    return (vec2){a.x * factor, a.y * factor};
}

static inline float dot(vec2 a, vec2 b) {
    return a.x * b.x + a.y * b.y;
}

static inline float distance(vec2 a, vec2 b) {
    return sqrtf(dot(minus(a, b), minus(a, b)));
}

static inline vec2 between(vec2 a, vec2 b, float share) {
    return plus(a, times(minus(b, a), share));
}

/* The point `radius` from the origin, `turns` clockwise from straight up. */
static inline vec2 polar(float radius, float turns) {
    return (vec2){radius * sinf(turns * TURN), -radius * cosf(turns * TURN)};
}

static inline vec2 center_of(box area) {
    return (vec2){area.x + area.w / 2, area.y + area.h / 2};
}

static inline box box_around(vec2 center, float width, float height) {
    return (box){center.x - width / 2, center.y - height / 2, width, height};
}

static inline box grown(box area, float margin) {
    return (box){area.x - margin, area.y - margin, area.w + 2 * margin, area.h + 2 * margin};
}

static inline bool contains(box area, vec2 at) {
    return at.x >= area.x && at.x < area.x + area.w && at.y >= area.y && at.y < area.y + area.h;
}

static inline float clamp01(float t) {
    return t < 0 ? 0 : t > 1 ? 1 : t;
}

/* Each curve takes any t, and holds still outside 0 to 1. */

static inline float ease_out(float t) {
    float rest = 1 - clamp01(t);
    return 1 - rest * rest * rest;
}

static inline float ease_in_out(float t) {
    t = clamp01(t);
    return t * t * (3 - 2 * t);
}

/* Passes 1, and springs back. */
static inline float overshoot(float t) {
    float rest = 1 - clamp01(t);
    return 1 - rest * rest * (3 * rest - 2);
}

/* From 0 up to 1, and down to 0 again. */
static inline float bump(float t) {
    t = clamp01(t);
    return 4 * t * (1 - t);
}

#endif
