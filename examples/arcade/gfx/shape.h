/* Shapes that know how far any point is from their edge, which is all that anti-aliasing,
 * bevels and soft shadows need. */
#ifndef ARCADE_SHAPE_H
#define ARCADE_SHAPE_H

#include "../../common/geometry.h"

enum { SHAPE_POINTS = 32 };

/* Everything within `radius` of a path, and the inside of the path if it is closed. */
struct shape {
    vec2 points[SHAPE_POINTS];
    int count;
    bool closed;
    float radius;
    float rim; /* if set, only a band this wide along the edge */
};

struct shape circle(float x, float y, float radius);
struct shape line(float x1, float y1, float x2, float y2, float radius);
struct shape path(const vec2 *points, int count, float radius);
struct shape polygon(const vec2 *points, int count, float radius);
struct shape rounded_box(float x, float y, float half_width, float half_height, float radius);
/* Both are centred, with a corner straight up. */
struct shape regular_polygon(int corners, float reach, float radius);
struct shape star(int tips, float reach, float waist, float radius);

struct shape shifted(struct shape shape, float x, float y);
struct shape scaled(struct shape shape, float factor);
struct shape turned(struct shape shape, float turns);
struct shape swollen(struct shape shape, float margin);
struct shape outlined(struct shape shape, float width);

/* Negative inside. */
float shape_distance(const struct shape *shape, vec2 at);

#endif
