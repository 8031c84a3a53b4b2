/* A block fills its cell, so that it cannot be taken for a tile. */
#include "pieces.h"

enum { PLINTH = 0x4b4670, CREAM = 0xfff6e6, CHERRY = 0xe8284c };

static struct shape slab(void) {
    return rounded_box(0, 0, 0.9f, 0.9f, 0.16f);
}

void paint_slab(struct sheet *sheet, int color) {
    paint_solid(sheet, slab(), (rgb)color, 0.14f);
}

/* Icing runs down a biscuit, under sprinkles. */
void paint_frosting(struct sheet *sheet, int color) {
    static const float DRIPS[] = {0.3f, 0.55f, 0.22f, 0.46f};
    struct shape whole = slab();
    paint_solid(sheet, whole, 0xd9a066, 0.12f);
    for (int i = 0; i < COUNT(DRIPS); i++) {
        float x = 0.45f * (float)i - 0.675f;
        paint(sheet, line(x, -1, x, DRIPS[i] - 0.1f, 0.24f),
              (struct ink){(rgb)color, .within = &whole});
    }
    for (int i = 0; i < 7; i++) {
        struct shape sprinkle = turned(line(-0.08f, 0, 0.08f, 0, 0.045f), 0.31f * (float)i);
        paint_flat(sheet, shifted(sprinkle, 0.21f * (float)i - 0.63f, i % 2 ? -0.52f : -0.14f),
                   gem_color(1 + i % 5));
    }
}

void paint_chocolate(struct sheet *sheet, int color) {
    paint_solid(sheet, rounded_box(0, 0, 0.93f, 0.93f, 0.08f), darker((rgb)color, 0.3f), 0);
    for (int i = 0; i < 4; i++)
        paint(sheet, turned(rounded_box(0.45f, 0.45f, 0.41f, 0.41f, 0.05f), (float)i / 4),
              (struct ink){(rgb)color, .bevel = 0.13f});
}

void paint_stone(struct sheet *sheet, int color) {
    static const vec2 ROCK[] = {{-0.5f, -0.8f}, {0.4f, -0.82f}, {0.82f, -0.4f},  {0.8f, 0.6f},
                                {0.5f, 0.82f},  {-0.6f, 0.8f},  {-0.83f, 0.45f}, {-0.8f, -0.45f}};
    static const vec2 CRACK[] = {{0.15f, -0.8f}, {0, -0.4f}, {0.18f, -0.15f}, {-0.1f, 0.15f}};
    paint_solid(sheet, polygon(ROCK, COUNT(ROCK), 0.08f), (rgb)color, 0.3f);
    paint_flat(sheet, path(CRACK, COUNT(CRACK), 0.03f), darker((rgb)color, 0.55f));
}

void paint_moss(struct sheet *sheet, int color) {
    paint_solid(sheet, slab(), darker((rgb)color, 0.45f), 0);
    for (int i = 0; i < 9; i++) {
        vec2 at = i == 8 ? (vec2){0, 0} : polar(i % 2 ? 0.76f : 0.58f, (float)i / 8);
        paint(sheet, circle(at.x, at.y, 0.35f),
              (struct ink){lighter((rgb)color, 0.08f * (float)(i % 3)), .bevel = 0.2f});
    }
}

void paint_box(struct sheet *sheet, int color) {
    paint_solid(sheet, slab(), darker((rgb)color, 0.2f), 0.1f);
    paint_flat(sheet, rounded_box(0, 0, 0.14f, 0.88f, 0), lighter((rgb)color, 0.65f));
    paint_solid(sheet, rounded_box(0, -0.62f, 0.92f, 0.28f, 0.12f), (rgb)color, 0.08f);
    paint_flat(sheet, rounded_box(0, -0.62f, 0.14f, 0.28f, 0), lighter((rgb)color, 0.8f));
}

void paint_fountain(struct sheet *sheet, int color) {
    paint_slab(sheet, PLINTH);
    for (int tier = 2; tier >= 0; tier--) {
        float width = 0.26f + 0.22f * (float)tier;
        float y = 0.44f * (float)tier - 0.28f;
        paint_solid(sheet, rounded_box(0, y - 0.2f, width - 0.08f, 0.24f, 0.18f),
                    lighter((rgb)color, 0.1f), 0.12f);
        paint_solid(sheet, line(-width, y, width, y, 0.08f), GOLD, 0.05f);
    }
}

void paint_mixer(struct sheet *sheet, int color) {
    static const vec2 BEATER[] = {{0, 0}, {-0.08f, -0.2f}, {0, -0.37f}, {0.17f, -0.44f}};
    paint_slab(sheet, color);
    paint_solid(sheet, circle(0, 0, 0.7f), STEEL, 0.08f);
    paint_flat(sheet, circle(0, 0, 0.58f), 0x8c3a6e);
    for (int blade = 0; blade < 6; blade++)
        paint_solid(sheet, turned(path(BEATER, COUNT(BEATER), 0.06f), (float)blade / 6), CREAM, 0);
    paint_solid(sheet, circle(0, 0, 0.12f), CHERRY, 0.05f);
}

void paint_popcorn(struct sheet *sheet, int color) {
    static const vec2 PUFFS[] = {
        {-0.2f, -0.56f}, {0.2f, -0.58f}, {-0.44f, -0.3f}, {0.44f, -0.3f}, {0, -0.3f}};
    struct shape tub = polygon(
        (vec2[]){{-0.56f, -0.12f}, {0.56f, -0.12f}, {0.4f, 0.74f}, {-0.4f, 0.74f}}, 4, 0.05f);
    paint_slab(sheet, PLINTH);
    for (int i = 0; i < COUNT(PUFFS); i++)
        paint_solid(sheet, circle(PUFFS[i].x, PUFFS[i].y, 0.24f), (rgb)color, 0.12f);
    paint_solid(sheet, tub, WHITE, 0);
    for (int i = -1; i <= 1; i++)
        paint(sheet, line(0.48f * (float)i, -0.3f, 0.32f * (float)i, 0.9f, 0.1f),
              (struct ink){CHERRY, .within = &tub});
}

/* It is seen from above. */
void paint_cake(struct sheet *sheet, int color) {
    paint_solid(sheet, rounded_box(0, 0, 0.95f, 0.95f, 0.14f), PLINTH, 0.06f);
    paint_solid(sheet, circle(0, 0, 0.88f), CREAM, 0.05f);
    paint_solid(sheet, circle(0, 0, 0.78f), (rgb)color, 0.1f);
    for (int slice = 0; slice < 8; slice++) {
        vec2 at = polar(0.55f, ((float)slice + 0.5f) / 8);
        paint_flat(sheet, turned(line(0, 0, 0, 0.76f, 0.012f), (float)slice / 8),
                   darker((rgb)color, 0.35f));
        paint(sheet, shifted(star(6, 0.12f, 0.08f, 0.03f), at.x, at.y),
              (struct ink){CREAM, .bevel = 0.08f});
    }
    paint_solid(sheet, circle(0, 0, 0.17f), CHERRY, 0.1f);
}

void paint_mailbox(struct sheet *sheet, int color) {
    paint_slab(sheet, PLINTH);
    paint_solid(sheet, rounded_box(0, 0.5f, 0.6f, 0.26f, 0.05f), darker((rgb)color, 0.3f), 0.05f);
    paint_solid(sheet, rounded_box(0, -0.1f, 0.6f, 0.68f, 0.36f), (rgb)color, 0.12f);
    paint_flat(sheet, line(-0.38f, -0.36f, 0.38f, -0.36f, 0.07f), NIGHT);
    paint_solid(sheet, rounded_box(0, 0.14f, 0.36f, 0.25f, 0.03f), CREAM, 0);
    paint_flat(sheet, path((vec2[]){{-0.32f, -0.07f}, {0, 0.19f}, {0.32f, -0.07f}}, 3, 0.03f),
               CHERRY);
}
