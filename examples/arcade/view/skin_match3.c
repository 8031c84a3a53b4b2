#include "../art/art.h"
#include "../gfx/text.h"
#include "skin.h"

static rgb tile_color(const struct scene *scene, const struct tile *tile) {
    (void)scene;
    return gem_color((int)tile->value);
}

/* A crate would hide the jelly beneath it, so there it is drawn at this size, in cells.
 */
static const float SIZE_ON_JELLY = 0.76f;

static void draw_layers(struct brush brush, painter *art, int layers, float size) {
    if (layers > 0)
        stamp(brush, art, SDL_min(layers, DRAWN_LAYERS), size);
}

/* Past the layers that the art tells apart, a figure in a corner counts them. */
static void draw_count(struct brush brush, int layers, vec2 corner, rgb color) {
    float size = brush.pose.size;
    if (layers > DRAWN_LAYERS)
        draw_number(brush.canvas, layers, plus(brush.pose.at, times(corner, size)),
                    (struct lettering){0.3f * size, color, .outlined = true});
}

static void draw_floor(struct brush brush, point at, const struct cell *cell) {
    stamp(brush, paint_plate, (at.x + at.y) % 2 ? PANEL : 0x211d4c, CELL_SPRITE * 1.02f);
    draw_layers(brush, paint_jelly, cell->layers[GG_LAYER_JELLY], 1);
}

static void draw_tile(struct brush brush, const struct tile *tile) {
    stamp(brush, paint_gem, gem_variant(tile->kind, (int)tile->value), 0.96f);
}

static void draw_top(struct brush brush, point at, const struct cell *cell) {
    (void)at;
    float knock = bump(scene_progress(brush.scene, cell->changed_at, 0.2f));
    brush.pose = pose_scaled(brush.pose, 1 + 0.18f * knock);
    if (cell->layers[GG_LAYER_WALL])
        stamp(brush, paint_icon, ICON_WALL, 1);
    float size = cell->layers[GG_LAYER_JELLY] ? SIZE_ON_JELLY : 1;
    draw_layers(brush, paint_crate, cell->layers[GG_LAYER_CRATE], size);
    draw_layers(brush, paint_lock, cell->layers[GG_LAYER_LOCK], 1);
    draw_count(brush, cell->layers[GG_LAYER_CRATE], (vec2){0.34f, -0.32f}, WHITE);
    draw_count(brush, cell->layers[GG_LAYER_LOCK], (vec2){0.34f, -0.32f}, WHITE);
    draw_count(brush, cell->layers[GG_LAYER_JELLY], (vec2){-0.34f, 0.32f}, lighter(JELLY, 0.6f));
}

const struct skin SKIN_MATCH3 = {
    .accent = ROSE,
    .help = "Drag a tile onto a neighbour to make three in a line, or use Space and the arrows.",
    .tile_color = tile_color,
    .draw_floor = draw_floor,
    .draw_tile = draw_tile,
    .draw_top = draw_top};
