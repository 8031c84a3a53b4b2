#include "board.h"

#include "../art/art.h"
#include "motion.h"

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
    for (int i = 0; i < scene->width * scene->height; i++)
        whole = whole && !is_hole(scene, i);
    if (whole)
        draw_box(canvas, grown(layout->area, layout->margin), radius, NIGHT);
    for (int i = 0; !whole && i < scene->width * scene->height; i++) {
        vec2 center = layout_point(layout, spot_center(scene_spot(scene, i)));
        box cell = box_around(center, layout->pitch.x, layout->pitch.y);
        if (!is_hole(scene, i))
            draw_box(canvas, grown(cell, layout->margin), 1.4f * layout->margin, NIGHT);
    }
}

static void draw_cells(struct canvas *canvas, const struct scene *scene,
                       const struct layout *layout,
                       void (*draw)(struct brush, spot, const struct cell *)) {
    for (int i = 0; draw && i < scene->width * scene->height; i++) {
        spot at = scene_spot(scene, i);
        if (!is_hole(scene, i))
            draw(brush_at(canvas, scene, layout, spot_center(at)), at, &scene->cells[i]);
    }
}

/* New tiles wait above the board, where the clip hides them. */
static void draw_tiles(struct canvas *canvas, const struct animator *animator,
                       const struct layout *layout) {
    const struct scene *scene = &animator->scene;
    box window = grown(layout->area, layout->margin);
    canvas_clip(canvas, &window);
    for (int i = 0; i < scene->tile_count; i++) {
        const struct tile *tile = &scene->tiles[i];
        struct brush brush = brush_at(canvas, scene, layout, tile_position(scene, tile));
        brush.pose.scale = tile_scale(scene, tile);
        animator->skin->draw_tile(brush, tile);
    }
    canvas_clip(canvas, NULL);
}

void draw_board(struct canvas *canvas, const struct animator *animator, struct layout layout) {
    vec2 offset = times(effects_offset(&animator->effects), layout.pitch.x);
    layout.area.x += canvas_snap(canvas, offset.x);
    layout.area.y += canvas_snap(canvas, offset.y);
    draw_tray(canvas, &animator->scene, &layout);
    draw_cells(canvas, &animator->scene, &layout, animator->skin->draw_floor);
    if (animator->skin->draw_tile)
        draw_tiles(canvas, animator, &layout);
    draw_cells(canvas, &animator->scene, &layout, animator->skin->draw_top);
}
