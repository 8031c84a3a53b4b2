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

/* The tiles and walls of a line, in order. Two empty cells follow the last. */
typedef struct line_contents {
    int count;
    uint8_t ranks[GGI_2048_MAX_SIDE + 2];
    uint8_t cells[GGI_2048_MAX_SIDE + 2];
} line_contents;

/* Takes everything off the line, into contents that start as zeros. */
static void lift_line(uint8_t *ranks, line_of_cells cells, line_contents *lifted) {
    int count = 0;
    for (int i = 0, cell = cells.first; i < cells.length; i++, cell += cells.stride) {
        lifted->ranks[count] = ranks[cell];
        lifted->cells[count] = (uint8_t)cell;
        count += ranks[cell] != 0;
        ranks[cell] = 0;
    }
    lifted->count = count;
}

/* Lifts the line and puts it down again with no gaps. Returns `points` plus those of its merges. */
static GGI_ALWAYS_INLINE int64_t slide_line(const ggi_2048_shape *shape, uint8_t *ranks,
                                            line_of_cells cells, int64_t points,
                                            ggi_2048_trace *trace) {
    line_contents lifted = {0};
    lift_line(ranks, cells, &lifted);
    for (int i = 0, vacant = cells.first; i < lifted.count; vacant += cells.stride) {
        const uint8_t *next = &lifted.ranks[i];
        int merging = ggi_2048_merging(shape, next[0], next[1], next[2]);
        uint8_t rank = next[0];
        if (rank == GGI_2048_WALL_RANK)
            vacant = lifted.cells[i];
        if (vacant != lifted.cells[i])
            note_motion(trace, lifted.cells[i], vacant, 0);
        if (merging > 1) {
            rank = (uint8_t)((next[0] > next[1] ? next[0] : next[1]) + 1);
            points = ggi_add_saturating(points, ggi_2048_value(shape, rank));
            for (int absorbed = 1; absorbed < merging; absorbed++)
                note_motion(trace, lifted.cells[i + absorbed], vacant, rank);
        }
        ranks[vacant] = rank;
        i += merging;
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
