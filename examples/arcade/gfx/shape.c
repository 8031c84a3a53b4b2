#include "shape.h"

#include <string.h>

struct shape path(const vec2 *points, int count, float radius) {
    struct shape shape = {.count = count, .radius = radius};
    memcpy(shape.points, points, (size_t)count * sizeof *points);
    return shape;
}

struct shape polygon(const vec2 *points, int count, float radius) {
    struct shape shape = path(points, count, radius);
    shape.closed = true;
    return shape;
}

struct shape circle(float x, float y, float radius) {
    return path(&(vec2){x, y}, 1, radius);
}

struct shape line(float x1, float y1, float x2, float y2, float radius) {
    return path((vec2[]){{x1, y1}, {x2, y2}}, 2, radius);
}

struct shape rounded_box(float x, float y, float half_width, float half_height, float radius) {
    float w = half_width - radius;
    float h = half_height - radius;
    return shifted(polygon((vec2[]){{-w, -h}, {w, -h}, {w, h}, {-w, h}}, 4, radius), x, y);
}

struct shape regular_polygon(int corners, float reach, float radius) {
    struct shape shape = {.count = corners, .closed = true, .radius = radius};
    for (int i = 0; i < corners; i++)
        shape.points[i] = polar(reach, (float)i / (float)corners);
    return shape;
}

struct shape star(int tips, float reach, float waist, float radius) {
    struct shape shape = regular_polygon(2 * tips, reach, radius);
    for (int i = 1; i < shape.count; i += 2)
        shape.points[i] = times(shape.points[i], waist / reach);
    return shape;
}

struct shape shifted(struct shape shape, float x, float y) {
    for (int i = 0; i < shape.count; i++)
        shape.points[i] = plus(shape.points[i], (vec2){x, y});
    return shape;
}

struct shape scaled(struct shape shape, float factor) {
    for (int i = 0; i < shape.count; i++)
        shape.points[i] = times(shape.points[i], factor);
    shape.radius *= factor;
    return shape;
}

struct shape turned(struct shape shape, float turns) {
    for (int i = 0; i < shape.count; i++)
        shape.points[i] =
            plus(polar(shape.points[i].x, turns + 0.25f), polar(-shape.points[i].y, turns));
    return shape;
}

struct shape swollen(struct shape shape, float margin) {
    shape.radius += margin;
    return shape;
}

struct shape outlined(struct shape shape, float width) {
    shape.rim = width;
    return shape;
}

static float squared_distance_to_edge(vec2 at, vec2 start, vec2 end) {
    vec2 edge = minus(end, start);
    float length = dot(edge, edge);
    float along = length > 0 ? clamp01(dot(minus(at, start), edge) / length) : 0;
    vec2 gap = minus(at, between(start, end, along));
    return dot(gap, gap);
}

/* A ray from a point inside a polygon crosses an odd number of its edges. */
static bool ray_crosses(vec2 at, vec2 start, vec2 end) {
    return (start.y > at.y) != (end.y > at.y) &&
           at.x < between(start, end, (at.y - start.y) / (end.y - start.y)).x;
}

float shape_distance(const struct shape *shape, vec2 at) {
    float nearest = INFINITY;
    bool inside = false;
    vec2 start = shape->points[shape->closed ? shape->count - 1 : 0];
    for (int i = 0; i < shape->count; i++) {
        float squared = squared_distance_to_edge(at, start, shape->points[i]);
        if (squared < nearest)
            nearest = squared;
        if (shape->closed && ray_crosses(at, start, shape->points[i]))
            inside = !inside;
        start = shape->points[i];
    }
    float outside = (inside ? -sqrtf(nearest) : sqrtf(nearest)) - shape->radius;
    return shape->rim > 0 ? fabsf(outside + shape->rim / 2) - shape->rim / 2 : outside;
}
