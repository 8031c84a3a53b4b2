#include "slide.h"

/* A row or column, from the side that the tiles move towards. */
typedef struct line {
    int first;
    int stride;
    int length;
} line;

static line nth_line(const ggi_2048_shape *shape, int32_t direction, int n) {
    int width = shape->width;
    int height = shape->height;
    switch (direction) {
    case GG_UP:
        return (line){n, width, height};
    case GG_RIGHT:
        return (line){n * width + width - 1, -1, width};
    case GG_DOWN:
        return (line){(height - 1) * width + n, -width, height};
    default:
        return (line){n * width, 1, width};
    }
}

static void note_motion(ggi_2048_trace *trace, int from, int to, uint8_t merged) {
    trace->motions[trace->count++] = (ggi_2048_motion){(uint8_t)from, (uint8_t)to, merged};
}

static int64_t slide_line(const ggi_2048_shape *shape, uint8_t *ranks, line cells,
                          ggi_2048_trace *trace) {
    int64_t points = 0;
    int vacant = cells.first;
    uint8_t waiting = 0; /* the rank before `vacant`, if that tile may still merge */
    for (int i = 0, cell = cells.first; i < cells.length; i++, cell += cells.stride) {
        uint8_t rank = ranks[cell];
        if (rank == GGI_2048_WALL_RANK) {
            vacant = cell + cells.stride;
            waiting = 0;
        } else if (rank && rank == waiting) {
            ranks[cell] = 0;
            ranks[vacant - cells.stride] = ++rank;
            note_motion(trace, cell, vacant - cells.stride, rank);
            points += ggi_2048_value(shape->base, rank);
            waiting = 0;
        } else if (rank) {
            ranks[cell] = 0;
            ranks[vacant] = rank;
            if (vacant != cell)
                note_motion(trace, cell, vacant, 0);
            vacant += cells.stride;
            waiting = rank < shape->cap_rank ? rank : 0;
        }
    }
    return points;
}

int64_t ggi_2048_slide(const ggi_2048_shape *shape, uint8_t *ranks, int32_t direction,
                       ggi_2048_trace *trace) {
    int lines = direction == GG_UP || direction == GG_DOWN ? shape->width : shape->height;
    int64_t points = 0;
    trace->count = 0;
    for (int n = 0; n < lines; n++)
        points += slide_line(shape, ranks, nth_line(shape, direction, n), trace);
    return points;
}

/* Without && and ||, whose branches a CPU cannot predict here. */
static int can_enter(const ggi_2048_shape *shape, uint8_t mover, uint8_t occupant) {
    int merges = (occupant == mover) & (mover < shape->cap_rank);
    return ggi_2048_is_tile(mover) & ((occupant == 0) | merges);
}

uint8_t ggi_2048_movable(const ggi_2048_shape *shape, const uint8_t *ranks) {
    enum { EVERY_DIRECTION = 15 };
    int mask = 0;
    for (int y = 0; y < shape->height && mask != EVERY_DIRECTION; y++) {
        for (int x = 0; x < shape->width; x++) {
            const uint8_t *here = &ranks[y * shape->width + x];
            if (x > 0)
                mask |= can_enter(shape, *here, here[-1]) << GG_LEFT |
                        can_enter(shape, here[-1], *here) << GG_RIGHT;
            if (y > 0)
                mask |= can_enter(shape, *here, here[-shape->width]) << GG_UP |
                        can_enter(shape, here[-shape->width], *here) << GG_DOWN;
        }
    }
    return (uint8_t)mask;
}
