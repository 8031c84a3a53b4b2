/* A piece with no colour is drawn as one of these. One with a colour wears it as a badge. */
#include "pieces.h"

void paint_token(struct sheet *sheet, int color) {
    paint_solid(sheet, circle(0, 0, 0.84f), WHITE, 0.06f);
    paint(sheet, circle(0, 0, 0.7f), (struct ink){darker((rgb)color, 0.15f), .bevel = 0.1f});
}

void paint_swirl(struct sheet *sheet, int color) {
    vec2 spiral[SHAPE_POINTS];
    for (int i = 0; i < SHAPE_POINTS; i++)
        spiral[i] = polar(0.06f + 0.019f * (float)i, 0.4f * sqrtf((float)i + 2));
    paint_flat(sheet, circle(0, 0, 0.85f), (rgb)color);
    paint(sheet, circle(0, 0, 0.8f), (struct ink){0x1d1826, .bevel = 0.1f});
    paint_flat(sheet, path(spiral, SHAPE_POINTS, 0.05f), (rgb)color);
}

void paint_anvil(struct sheet *sheet, int color) {
    static const vec2 ANVIL[] = {{-0.85f, -0.45f}, {0.78f, -0.52f}, {0.78f, -0.2f}, {0.3f, 0},
                                 {0.3f, 0.25f},    {0.6f, 0.6f},    {-0.45f, 0.6f}, {-0.15f, 0.25f},
                                 {-0.15f, -0.02f}, {-0.55f, -0.15f}};
    paint_solid(sheet, polygon(ANVIL, COUNT(ANVIL), 0.06f), (rgb)color, 0.12f);
}

void paint_rocket(struct sheet *sheet, int color) {
    static const vec2 FINS[] = {{0, -0.1f}, {0.48f, 0.58f}, {0, 0.4f}, {-0.48f, 0.58f}};
    static const vec2 HULL[] = {
        {0, -0.86f}, {0.2f, -0.4f}, {0.14f, 0.42f}, {-0.14f, 0.42f}, {-0.2f, -0.4f}};
    const float lean = 0.125f;
    struct shape hull = turned(polygon(HULL, COUNT(HULL), 0.12f), lean);
    paint_solid(sheet, turned(line(0, 0.5f, 0, 0.85f, 0.14f), lean), GOLD, 0.08f);
    paint_solid(sheet, turned(polygon(FINS, COUNT(FINS), 0.05f), lean), (rgb)color, 0.06f);
    paint_solid(sheet, hull, WHITE, 0.12f);
    paint(sheet, turned(circle(0, -0.95f, 0.45f), lean), (struct ink){(rgb)color, .within = &hull});
    paint_solid(sheet, turned(circle(0, -0.15f, 0.13f), lean), SKY, 0.05f);
}

void paint_mystery(struct sheet *sheet, int color) {
    static const vec2 HOOK[] = {{-0.24f, -0.22f}, {-0.14f, -0.42f}, {0.1f, -0.45f}, {0.25f, -0.28f},
                                {0.18f, -0.08f},  {0, 0.04f},       {0, 0.14f}};
    paint_token(sheet, color);
    paint_flat(sheet, path(HOOK, COUNT(HOOK), 0.1f), WHITE);
    paint_flat(sheet, circle(0, 0.44f, 0.11f), WHITE);
}

void paint_chameleon(struct sheet *sheet, int color) {
    struct shape wheel = circle(0, 0, 0.72f);
    paint_token(sheet, color);
    for (int i = 0; i < 6; i++)
        paint(sheet,
              turned(polygon((vec2[]){{0, 0}, {-0.58f, -1}, {0.58f, -1}}, 3, 0), (float)i / 6),
              (struct ink){gem_color(i + 1), .within = &wheel});
    paint_flat(sheet, circle(0, 0, 0.2f), WHITE);
}

void paint_clock(struct sheet *sheet, int color) {
    paint_solid(sheet, circle(0, 0, 0.84f), (rgb)color, 0.08f);
    paint_flat(sheet, circle(0, 0, 0.66f), WHITE);
    paint_flat(sheet, path((vec2[]){{0, -0.45f}, {0, 0}, {0.32f, 0.16f}}, 3, 0.08f), NIGHT);
}

void paint_bonus(struct sheet *sheet, int color) {
    paint_token(sheet, (int)darker((rgb)color, 0.2f));
    paint_flat(sheet, line(-0.38f, 0, 0.38f, 0, 0.12f), WHITE);
    paint_flat(sheet, line(0, -0.38f, 0, 0.38f, 0.12f), WHITE);
}

/* Its count is written on the ball. */
void paint_fuse(struct sheet *sheet, int color) {
    paint_flat(sheet, line(0, 0, 0.66f, -0.66f, 0.09f), WHITE);
    paint_flat(sheet, circle(0, 0, 0.8f), (rgb)color);
    paint(sheet, circle(0, 0, 0.71f), (struct ink){0x16122a, .bevel = 0.14f});
    paint_solid(sheet, shifted(star(5, 0.26f, 0.11f, 0.02f), 0.69f, -0.69f), GOLD, 0);
}

void paint_key(struct sheet *sheet, int color) {
    static const vec2 SHANK[] = {{0.05f, -0.05f}, {-0.66f, 0.66f}, {-0.56f, 0.56f}, {-0.34f, 0.78f},
                                 {-0.56f, 0.56f}, {-0.3f, 0.3f},   {-0.08f, 0.52f}};
    struct shape shank = path(SHANK, COUNT(SHANK), 0.11f);
    paint_flat(sheet, swollen(shank, 0.1f), NIGHT);
    paint_flat(sheet, circle(0.36f, -0.36f, 0.58f), NIGHT);
    paint(sheet, shank, (struct ink){(rgb)color, .bevel = 0.08f});
    paint(sheet, outlined(circle(0.36f, -0.36f, 0.48f), 0.27f),
          (struct ink){(rgb)color, .bevel = 0.1f});
}
