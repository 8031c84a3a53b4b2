/* All that differs between the games on screen: their pace and their sprites. */
#ifndef ARCADE_SKIN_H
#define ARCADE_SKIN_H

#include "../gfx/canvas.h"
#include "scene.h"

/* What a skin draws with. The pose is that of one cell, and a sprite of its size fills the cell. */
struct brush {
    struct canvas *canvas;
    const struct scene *scene;
    struct pose pose;
    int hexagonal; /* HEXAGONAL or 0 */
};

struct skin {
    float move_seconds;  /* of a slide or swap */
    float clear_seconds; /* the pause after tiles go or change */
    bool gravity;        /* tiles that move down are falling */
    rgb (*tile_color)(const struct tile *tile);
    /* Three passes over the board, back to front. The last two may be NULL. */
    void (*draw_floor)(struct brush brush, spot at, const struct cell *cell);
    void (*draw_tile)(struct brush brush, const struct tile *tile);
    void (*draw_top)(struct brush brush, spot at, const struct cell *cell);
};

extern const struct skin SKIN_2048, SKIN_MINES, SKIN_MATCH3;

/* Draws a sprite in the brush's pose, with `size` in cells. */
static inline void stamp(struct brush brush, painter *art, int variant, float size) {
    brush.pose.size *= size;
    draw_sprite(brush.canvas, art, variant, brush.pose);
}

#endif
