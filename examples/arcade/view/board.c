#include "board.h"

#include "../../common/motion.h"
#include "../art/art.h"

struct brush brush_at(struct canvas *canvas, const struct scene *scene, const struct layout *layout,
                      vec2 position) {
    return (struct brush){canvas, scene, pose_at(layout_point(layout, position), layout->pitch.x),
                          layout->hexagonal ? HEXAGONAL : 0};
}

static bool is_hole(const struct scene *scene, int index) {
    return scene->cells[index].layers[GG_LAYER_HOLE] > 0;
}

/* On a board with holes, the tray follows the outline of the cells that are left. */
static void draw_tray(struct canvas *canvas, const struct scene *scene,
                      const struct layout *layout) {
    float radius = layout->margin + layout->pitch.x * 0.1f;
    bool whole = true;
    for (int i = 0; i < scene_cell_count(scene); i++)
        whole = whole && !is_hole(scene, i);
    if (whole)
        draw_box(canvas, grown(layout->area, layout->margin), radius, NIGHT);
    for (int i = 0; !whole && i < scene_cell_count(scene); i++) {
        vec2 center = layout_point(layout, vector_to(scene_point(scene, i)));
        box cell = box_around(center, layout->pitch.x, layout->pitch.y);
        if (!is_hole(scene, i))
            draw_box(canvas, grown(cell, layout->margin), 1.4f * layout->margin, NIGHT);
    }
}

static void draw_cells(struct canvas *canvas, const struct scene *scene,
                       const struct layout *layout,
                       void (*draw)(struct brush, point, const struct cell *)) {
    for (int i = 0; draw && i < scene_cell_count(scene); i++) {
        point at = scene_point(scene, i);
        if (!is_hole(scene, i))
            draw(brush_at(canvas, scene, layout, vector_to(at)), at, &scene->cells[i]);
    }
}

static void draw_tile_at(struct canvas *canvas, const struct scene *scene,
                         const struct layout *layout, const struct tile *tile, vec2 position) {
    struct brush brush = brush_at(canvas, scene, layout, position);
    brush.pose.scale = tile_scale(scene, tile);
    skin_of(scene)->draw_tile(brush, tile);
}

/* Draws only what lies within `cell`, of a tile that is `offset` from it. */
static void draw_tile_within(struct canvas *canvas, const struct scene *scene,
                             const struct layout *layout, const struct tile *tile, point cell,
                             vec2 offset) {
    box window =
        box_around(layout_point(layout, vector_to(cell)), layout->pitch.x, layout->pitch.y);
    canvas_clip(canvas, &window);
    draw_tile_at(canvas, scene, layout, tile, plus(vector_to(cell), offset));
    canvas_clip(canvas, NULL);
}

/* A tile that jumps slides out of one cell as it slides into the other. A new one slides into the
 * cell where it enters. */
static void draw_tile(struct canvas *canvas, const struct scene *scene, const struct layout *layout,
                      const struct tile *tile) {
    const struct motion *motion = &tile->motion;
    float progress = tile_progress(scene, tile);
    vec2 position = tile_position(scene, tile);
    if (motion->jumps && progress < 1) {
        draw_tile_within(canvas, scene, layout, tile, motion->from,
                         times(tile_way_at(scene, tile, motion->from), progress));
        draw_tile_within(canvas, scene, layout, tile, tile->cell,
                         times(tile_way_at(scene, tile, tile->cell), progress - 1));
    } else if (tile_lead(scene, tile) < 0) {
        draw_tile_within(canvas, scene, layout, tile, motion->gate,
                         minus(position, vector_to(motion->gate)));
    } else {
        draw_tile_at(canvas, scene, layout, tile, position);
    }
}

void draw_board(struct canvas *canvas, const struct scene *scene, const struct effects *effects,
                struct layout layout) {
    vec2 offset = times(effects_offset(effects), layout.pitch.x);
    layout.area.x += canvas_snap(canvas, offset.x);
    layout.area.y += canvas_snap(canvas, offset.y);
    draw_tray(canvas, scene, &layout);
    draw_cells(canvas, scene, &layout, skin_of(scene)->draw_floor);
    for (int i = 0; i < scene->tile_count; i++)
        draw_tile(canvas, scene, &layout, &scene->tiles[i]);
    draw_cells(canvas, scene, &layout, skin_of(scene)->draw_top);
    draw_cells(canvas, scene, &layout, skin_of(scene)->draw_signs);
}
