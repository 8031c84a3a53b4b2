#include "../art/art.h"
#include "../gfx/text.h"
#include "skin.h"

/* The colour steps on with each merge, whatever the base and the rule. */
static rgb tile_color(const struct scene *scene, const struct tile *tile) {
    static const rgb COLORS[] = {0xe9e4f5, 0xe9e4f5, 0xffe2a8, 0xffa53d, 0xff7a45,
                                 0xff4f6d, 0xe84fc4, 0xa560ff, 0x5f7bff, 0x2eb0ff,
                                 0x22c9a0, 0xffcf24, 0x7ed03a};
    int rank = setting_rung(&scene->setting, tile->value);
    return COLORS[rank < COUNT(COLORS) ? rank : 3 + (rank - 3) % (COUNT(COLORS) - 3)];
}

static void draw_floor(struct brush brush, point at, const struct cell *cell) {
    (void)at;
    if (cell->layers[GG_LAYER_WALL])
        stamp(brush, paint_icon, ICON_WALL, 0.94f);
    else
        stamp(brush, paint_plate, PANEL, CELL_SPRITE * 0.97f);
}

static void draw_tile(struct brush brush, const struct tile *tile) {
    rgb color = tile_color(brush.scene, tile);
    bool pale = channel(color, 16) > 0xd0 && channel(color, 8) > 0xc0;
    float size = brush.pose.size;
    stamp(brush, paint_block, (int)color, CELL_SPRITE);
    draw_number(brush.canvas, tile->value, plus(brush.pose.at, (vec2){0, -0.02f * size}),
                (struct lettering){size * 0.44f, pale ? 0x3a2f66 : WHITE, .room = size * 0.74f,
                                   .swell = brush.pose.scale.x - 1});
}

const struct skin SKIN_2048 = {.accent = GOLD,
                               .help = "Slide with the arrow keys, or drag.",
                               .tile_color = tile_color,
                               .draw_floor = draw_floor,
                               .draw_tile = draw_tile};
