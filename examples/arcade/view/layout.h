/* Where a board's cells are on the canvas. */
#ifndef ARCADE_LAYOUT_H
#define ARCADE_LAYOUT_H

#include "../../common/scene.h"
#include "../gfx/canvas.h"

struct layout {
    box area;
    vec2 pitch;   /* from one cell to the next, in whole pixels */
    float margin; /* of the tray around the cells */
    bool hexagonal;
};

/* The largest board that fits in `room`, tray included. */
struct layout layout_fit(const struct canvas *canvas, const struct scene *scene, box room);

/* From cells to the canvas. */
vec2 layout_point(const struct layout *layout, vec2 position);
/* The cell under a point, which may be off the board. */
point layout_pick(const struct layout *layout, vec2 at);

#endif
