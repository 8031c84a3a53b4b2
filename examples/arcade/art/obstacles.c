#include "art.h"

/* Each further layer is brighter, and adds a rim. */
void paint_jelly(struct sheet *sheet, int layers) {
    struct shape blob = rounded_box(0, 0, 0.96f, 0.96f, 0.3f);
    rgb body = mix(PANEL, JELLY, 0.22f + 0.22f * (float)layers);
    paint(sheet, blob, (struct ink){.color = body, .bevel = 0.1f});
    for (int rim = 0; rim < layers; rim++)
        paint_flat(sheet, outlined(swollen(blob, -0.12f * (float)rim), 0.05f),
                   lighter(JELLY, 0.25f * (float)(layers - 1)));
    paint_flat(sheet, line(-0.74f, -0.6f, -0.6f, -0.74f, 0.055f), fade(WHITE, 0.75f));
}

static void paint_rivets(struct sheet *sheet, rgb color) {
    for (int corner = 0; corner < 4; corner++)
        paint_flat(sheet, turned(circle(0.76f, 0.76f, 0.055f), (float)corner / 4), color);
}

/* One brace, then two, then a steel frame. */
void paint_crate(struct sheet *sheet, int layers) {
    struct shape crate = rounded_box(0, 0, 0.9f, 0.9f, 0.12f);
    rgb wood = darker(WOOD, layers > 1 ? 0.14f : 0);
    paint_solid(sheet, crate, darker(wood, 0.25f), 0);
    for (int seam = -1; seam <= 1; seam++)
        paint_flat(sheet, rounded_box(0, 0.34f * (float)seam, 0.8f, 0.02f, 0), darker(wood, 0.6f));
    paint_solid(sheet, line(-0.68f, 0.68f, 0.68f, -0.68f, 0.14f), wood, 0.04f);
    if (layers > 1)
        paint_solid(sheet, line(-0.68f, -0.68f, 0.68f, 0.68f, 0.14f), wood, 0.04f);
    rgb frame = layers > 2 ? STEEL : wood;
    paint(sheet, outlined(crate, 0.27f),
          (struct ink){.color = lighter(frame, 0.12f), .bevel = 0.05f});
    paint_rivets(sheet, darker(frame, 0.65f));
}

/* A cage, since the tile behind must stay easy to read. Each further layer adds a bar. */
void paint_lock(struct sheet *sheet, int layers) {
    for (int bar = 0; bar <= layers; bar++) {
        float x = 1.8f * (float)(bar + 1) / (float)(layers + 2) - 0.9f;
        paint_solid(sheet, line(x, -0.85f, x, 0.85f, 0.045f), STEEL, 0.04f);
    }
    paint(sheet, outlined(rounded_box(0, 0, 0.94f, 0.94f, 0.2f), 0.12f),
          (struct ink){.color = STEEL, .bevel = 0.05f});
    paint_flat(sheet, outlined(circle(0, 0.42f, 0.23f), 0.15f), NIGHT);
    paint_flat(sheet, outlined(circle(0, 0.42f, 0.19f), 0.075f), WHITE);
    paint_solid(sheet, rounded_box(0, 0.68f, 0.28f, 0.22f, 0.07f), GOLD, 0.05f);
    paint_flat(sheet, line(0, 0.63f, 0, 0.74f, 0.045f), NIGHT);
}
