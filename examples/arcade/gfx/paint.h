/* Paints shapes into a sprite, so the arcade needs no image files and is sharp at any size. */
#ifndef ARCADE_PAINT_H
#define ARCADE_PAINT_H

#include "color.h"
#include "shape.h"

/* A square of ARGB pixels. Shapes address it from -1 to 1 each way, whatever its size. */
struct sheet {
    uint32_t *pixels;
    int size;
};

struct ink {
    rgb color;
    float bevel;                /* the width of a slanted edge, lit from the upper left */
    float blur;                 /* the width of a soft edge */
    const struct shape *within; /* paints only inside this, if given */
};

/* Paints one of a family of sprites. */
typedef void painter(struct sheet *sheet, int variant);

void paint(struct sheet *sheet, struct shape shape, struct ink ink);
void paint_flat(struct sheet *sheet, struct shape shape, rgb color);
void paint_soft(struct sheet *sheet, struct shape shape, rgb color, float blur);
/* A bevelled object with a dark edge. */
void paint_solid(struct sheet *sheet, struct shape shape, rgb color, float bevel);

#endif
