#include "../art/art.h"
#include "../gfx/text.h"
#include "skin.h"

static rgb tile_color(const struct tile *tile) {
    return gem_color((int)tile->value);
}

/* Past the layers that the art tells apart, a figure in the corner counts them. */
static void draw_layers(struct brush brush, painter *art, int layers) {
    float size = brush.pose.size;
    if (layers > 0)
        stamp(brush, art, SDL_min(layers, DRAWN_LAYERS), 1);
    if (layers > DRAWN_LAYERS)
        draw_number(brush.canvas, layers, plus(brush.pose.at, (vec2){0.34f * size, -0.32f * size}),
                    (struct lettering){0.3f * size, WHITE, .outlined = true});
}

static void draw_floor(struct brush brush, spot at, const struct cell *cell) {
    stamp(brush, paint_plate, (at.x + at.y) % 2 ? PANEL : 0x211d4c, CELL_SPRITE * 1.02f);
    draw_layers(brush, paint_jelly, cell->layers[GG_LAYER_JELLY]);
}

static void draw_tile(struct brush brush, const struct tile *tile) {
    stamp(brush, paint_gem, gem_variant(tile->kind, (int)tile->value), 0.96f);
}

static void draw_top(struct brush brush, spot at, const struct cell *cell) {
    (void)at;
    float knock = bump(scene_progress(brush.scene, cell->changed_at, 0.2f));
    brush.pose = pose_scaled(brush.pose, 1 + 0.18f * knock);
    if (cell->layers[GG_LAYER_WALL])
        stamp(brush, paint_icon, ICON_WALL, 1);
    draw_layers(brush, paint_crate, cell->layers[GG_LAYER_CRATE]);
    draw_layers(brush, paint_lock, cell->layers[GG_LAYER_LOCK]);
}

const struct skin SKIN_MATCH3 = {.move_seconds = 0.16f,
                                 .clear_seconds = 0.2f,
                                 .gravity = true,
                                 .tile_color = tile_color,
                                 .draw_floor = draw_floor,
                                 .draw_tile = draw_tile,
                                 .draw_top = draw_top};
