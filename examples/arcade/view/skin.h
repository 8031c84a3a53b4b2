/* All that differs between the games on screen: their colours, sprites and line of help. */
#ifndef ARCADE_SKIN_H
#define ARCADE_SKIN_H

#include "../../common/scene.h"
#include "../gfx/canvas.h"

/* What a skin draws with. The pose is that of one cell, and a sprite of its size fills the cell. */
struct brush {
    struct canvas *canvas;
    const struct scene *scene;
    struct pose pose;
    int hexagonal; /* HEXAGONAL or 0 */
};

struct skin {
    rgb accent;
    const char *help;
    rgb (*tile_color)(const struct scene *scene, const struct tile *tile); /* NULL with no tiles */
    /* Passes over the board, back to front. Any but the first may be NULL. */
    void (*draw_floor)(struct brush brush, point at, const struct cell *cell);
    void (*draw_tile)(struct brush brush, const struct tile *tile);
    void (*draw_top)(struct brush brush, point at, const struct cell *cell);
    void (*draw_signs)(struct brush brush, point at, const struct cell *cell);
};

extern const struct skin SKIN_2048, SKIN_MINES, SKIN_MATCH3;

static inline const struct skin *skin_of(const struct scene *scene) {
    int32_t kind = scene->setting.kind;
    return kind == GG_GAME_2048 ? &SKIN_2048 : kind == GG_GAME_MINES ? &SKIN_MINES : &SKIN_MATCH3;
}

/* Draws a sprite in the brush's pose, with `size` in cells. */
static inline void stamp(struct brush brush, painter *art, int variant, float size) {
    brush.pose.size *= size;
    draw_sprite(brush.canvas, art, variant, brush.pose);
}

#endif
