#include "slide.h"

#include "../core/compiler.h"
#include "../core/state.h"

/* A row or column, from the side that the tiles move towards. */
typedef struct line_of_cells {
    int first;
    int stride;
    int length;
} line_of_cells;

static line_of_cells nth_line(const ggi_2048_shape *shape, int32_t direction, int n) {
    int width = shape->width;
    int height = shape->height;
    switch (direction) {
    case GG_UP:
        return (line_of_cells){n, width, height};
    case GG_RIGHT:
        return (line_of_cells){n * width + width - 1, -1, width};
    case GG_DOWN:
        return (line_of_cells){(height - 1) * width + n, -width, height};
    default:
        return (line_of_cells){n * width, 1, width};
    }
}

static void note_motion(ggi_2048_trace *trace, int from, int to, uint8_t merged) {
    trace->motions[trace->count++] = (ggi_2048_motion){(uint8_t)from, (uint8_t)to, merged};
}

/* The second tile of a triple has come to rest on `from` before the third is seen. This sends it
 * on to `to`, in the motion that brought it there if it has moved. */
static void absorb_second(ggi_2048_trace *trace, int from, int to, uint8_t merged) {
    if (trace->count > 0 && trace->motions[trace->count - 1].to == from)
        from = trace->motions[--trace->count].from;
    note_motion(trace, from, to, merged);
}

/* Returns `points` plus those of the line's merges. */
static GGI_ALWAYS_INLINE int64_t slide_line(const ggi_2048_shape *shape, uint8_t *ranks,
                                            line_of_cells cells, int64_t points,
                                            ggi_2048_trace *trace) {
    int vacant = cells.first;
    uint8_t previous = 0, earlier = 0; /* the two ranks before `vacant`, while they may merge */
    for (int i = 0, cell = cells.first; i < cells.length; i++, cell += cells.stride) {
        uint8_t rank = ranks[cell];
        if (rank == GGI_2048_WALL_RANK) {
            vacant = cell + cells.stride;
            previous = 0;
        } else if (rank && ggi_2048_merging(shape, rank, previous, earlier) > 1) {
            rank = (uint8_t)((rank > previous ? rank : previous) + 1);
            if (shape->merge == GG_2048_MERGE_TRIPLES) {
                vacant -= cells.stride;
                ranks[vacant] = 0;
                absorb_second(trace, vacant, vacant - cells.stride, rank);
            }
            ranks[cell] = 0;
            ranks[vacant - cells.stride] = rank;
            note_motion(trace, cell, vacant - cells.stride, rank);
            points = ggi_add_saturating(points, ggi_2048_value(shape, rank));
            previous = 0;
        } else if (rank) {
            ranks[cell] = 0;
            ranks[vacant] = rank;
            if (vacant != cell)
                note_motion(trace, cell, vacant, 0);
            vacant += cells.stride;
            earlier = previous;
            previous = rank;
        }
    }
    return points;
}

static GGI_ALWAYS_INLINE int64_t slide_every_line(ggi_2048_shape shape, uint8_t *ranks,
                                                  int32_t direction, ggi_2048_trace *trace) {
    int lines = direction == GG_UP || direction == GG_DOWN ? shape.width : shape.height;
    int64_t points = 0;
    trace->count = 0;
    for (int n = 0; n < lines; n++)
        points = slide_line(&shape, ranks, nth_line(&shape, direction, n), points, trace);
    return points;
}

/* A shape of pairs, in a form that lets the compiler leave the other rules out of the loops. */
static inline ggi_2048_shape known_as_pairs(ggi_2048_shape shape) {
    shape.merge = GG_2048_MERGE_PAIRS;
    return shape;
}

int64_t ggi_2048_slide(const ggi_2048_shape *shape, uint8_t *ranks, int32_t direction,
                       ggi_2048_trace *trace) {
    if (shape->merge == GG_2048_MERGE_PAIRS)
        return slide_every_line(known_as_pairs(*shape), ranks, direction, trace);
    return slide_every_line(*shape, ranks, direction, trace);
}

/* The directions that a cell and the one `stride` before it allow. `place` counts the cells before
 * it in its line. As in ggi_2048_merging, the tests avoid branches. */
static inline int ways_to_move(const ggi_2048_shape *shape, const uint8_t *here, int stride,
                               int place, int backwards, int forwards) {
    uint8_t before = here[-stride];
    uint8_t third = place > 1 ? here[-stride - stride] : 0;
    int merges = ggi_2048_merging(shape, *here, before, third) > 1;
    return (merges | (ggi_2048_is_tile(*here) & (before == 0))) << backwards |
           (merges | (ggi_2048_is_tile(before) & (*here == 0))) << forwards;
}

static GGI_ALWAYS_INLINE uint8_t find_ways_to_move(ggi_2048_shape shape, const uint8_t *ranks) {
    enum { EVERY_DIRECTION = 15 };
    int mask = 0;
    for (int y = 0; y < shape.height && mask != EVERY_DIRECTION; y++) {
        for (int x = 0; x < shape.width; x++) {
            const uint8_t *here = &ranks[y * shape.width + x];
            if (x > 0)
                mask |= ways_to_move(&shape, here, 1, x, GG_LEFT, GG_RIGHT);
            if (y > 0)
                mask |= ways_to_move(&shape, here, shape.width, y, GG_UP, GG_DOWN);
        }
    }
    return (uint8_t)mask;
}

uint8_t ggi_2048_movable(const ggi_2048_shape *shape, const uint8_t *ranks) {
    if (shape->merge == GG_2048_MERGE_PAIRS)
        return find_ways_to_move(known_as_pairs(*shape), ranks);
    return find_ways_to_move(*shape, ranks);
}
