#include "art.h"

static struct shape cell_shape(int variant) {
    if (variant & HEXAGONAL)
        return regular_polygon(6, 0.76f, 0.12f);
    return rounded_box(0, 0, 0.78f, 0.78f, 0.16f);
}

static rgb color_of(int variant) {
    return (rgb)variant & WHITE;
}

void paint_plate(struct sheet *sheet, int variant) {
    paint_flat(sheet, cell_shape(variant), color_of(variant));
}

void paint_frame(struct sheet *sheet, int variant) {
    struct shape shape = swollen(cell_shape(variant), 0.07f);
    paint_flat(sheet, outlined(swollen(shape, 0.04f), 0.2f), fade(NIGHT, 0.7f));
    paint_flat(sheet, shape, fade(color_of(variant), 0.08f));
    paint_flat(sheet, outlined(shape, 0.12f), color_of(variant));
}

static void paint_raised(struct sheet *sheet, struct shape shape, rgb color, float height) {
    struct shape face = shifted(shape, 0, -height);
    paint_flat(sheet, shape, darker(color, 0.36f));
    paint(sheet, face, (struct ink){.color = lighter(color, 0.3f), .within = &shape});
    struct shape inner = shifted(shape, 0, height / 2);
    paint(sheet, face, (struct ink){.color = color, .within = &inner});
}

void paint_cover(struct sheet *sheet, int variant) {
    paint_raised(sheet, cell_shape(variant), color_of(variant), 0.15f);
}

void paint_block(struct sheet *sheet, int variant) {
    paint_raised(sheet, swollen(cell_shape(variant), -0.02f), color_of(variant), 0.075f);
}
