/* A floor shows in the corners around a tile, and a cover leaves its tile easy to read. */
#include "pieces.h"

static struct shape whole_cell(float radius) {
    return rounded_box(0, 0, 0.96f, 0.96f, radius);
}

void paint_pad(struct sheet *sheet, int color) {
    struct shape pad = whole_cell(0.14f);
    paint_flat(sheet, pad, darker((rgb)color, 0.42f));
    for (int i = -3; i <= 3; i++)
        paint(sheet, shifted(line(-1.5f, 1.5f, 1.5f, -1.5f, 0.07f), 0.5f * (float)i, 0),
              (struct ink){darker((rgb)color, 0.2f), .within = &pad});
    paint_flat(sheet, outlined(pad, 0.06f), (rgb)color);
}

void paint_grass(struct sheet *sheet, int color) {
    static const vec2 TUFT[] = {{-0.11f, -0.1f}, {0, 0.1f}, {0, -0.15f}, {0, 0.1f}, {0.11f, -0.1f}};
    paint(sheet, whole_cell(0.12f), (struct ink){darker((rgb)color, 0.3f), .bevel = 0.06f});
    for (int i = 0; i < 9; i++) {
        vec2 at = times(vector_to((point){i % 3 - 1, i / 3 - 1}), 0.72f);
        paint_flat(sheet, shifted(path(TUFT, COUNT(TUFT), 0.03f), at.x, at.y),
                   lighter((rgb)color, 0.3f));
    }
}

void paint_jam(struct sheet *sheet, int color) {
    paint(sheet, whole_cell(0.36f), (struct ink){darker((rgb)color, 0.25f), .bevel = 0.14f});
    for (int i = 0; i < 8; i++) {
        vec2 at = polar(i % 2 ? 0.92f : 0.8f, (float)i / 8 + 0.02f);
        paint_flat(sheet, line(at.x, at.y - 0.03f, at.x, at.y + 0.03f, 0.03f), 0xffd9a0);
    }
}

static void paint_glass(struct sheet *sheet, struct shape shape, rgb color, float opacity) {
    paint_flat(sheet, shape, fade(color, opacity));
    paint(sheet, outlined(shape, 0.13f), (struct ink){color, .bevel = 0.05f});
}

void paint_pane(struct sheet *sheet, int color) {
    paint_glass(sheet, whole_cell(0.16f), lighter((rgb)color, 0.25f), 0.25f);
    for (int corner = 0; corner < 4; corner++)
        paint_flat(sheet, turned(line(0.48f, 0.86f, 0.86f, 0.48f, 0.06f), (float)corner / 4),
                   lighter((rgb)color, 0.25f));
}

void paint_ice(struct sheet *sheet, int color) {
    paint_glass(sheet, whole_cell(0.1f), (rgb)color, 0.38f);
    paint_flat(sheet, line(-0.7f, -0.2f, -0.2f, -0.7f, 0.06f), fade(WHITE, 0.85f));
    paint_flat(sheet, line(-0.7f, 0.1f, 0.1f, -0.7f, 0.025f), fade(WHITE, 0.85f));
    paint_flat(sheet, line(0.35f, 0.7f, 0.7f, 0.35f, 0.04f), fade(WHITE, 0.7f));
}

void paint_marmalade(struct sheet *sheet, int color) {
    static const float DRIPS[] = {-0.55f, -0.72f, -0.48f, -0.68f};
    paint_glass(sheet, whole_cell(0.38f), (rgb)color, 0.26f);
    for (int i = 0; i < COUNT(DRIPS); i++)
        paint_flat(
            sheet,
            line(0.36f * (float)i - 0.54f, -0.78f, 0.36f * (float)i - 0.54f, DRIPS[i], 0.13f),
            (rgb)color);
    paint_flat(sheet, line(-0.6f, -0.78f, -0.2f, -0.84f, 0.04f), fade(WHITE, 0.8f));
}

void paint_cage(struct sheet *sheet, int color) {
    for (int bar = 0; bar < 4; bar++)
        paint_solid(sheet, turned(line(-0.33f, -0.88f, -0.33f, 0.88f, 0.04f), (float)bar / 4),
                    (rgb)color, 0.04f);
    paint(sheet, outlined(whole_cell(0.08f), 0.15f), (struct ink){(rgb)color, .bevel = 0.05f});
}

/* The tile shows through its glass lid. */
void paint_chest(struct sheet *sheet, int color) {
    paint_glass(sheet, whole_cell(0.3f), GOLD, 0.14f);
    paint_solid(sheet, rounded_box(0, 0.6f, 0.92f, 0.33f, 0.1f), (rgb)color, 0.08f);
    paint_solid(sheet, line(-0.86f, 0.28f, 0.86f, 0.28f, 0.07f), GOLD, 0.04f);
    paint_solid(sheet, rounded_box(0, 0.52f, 0.24f, 0.3f, 0.08f), GOLD, 0.05f);
    paint_flat(sheet, circle(0, 0.46f, 0.1f), NIGHT);
    paint_flat(sheet, line(0, 0.5f, 0, 0.68f, 0.045f), NIGHT);
}
