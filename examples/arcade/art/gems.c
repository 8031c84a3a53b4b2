#include "art.h"

#include <gridgames/match3.h>

enum { GEM_COLORS = 8, KIND_STRIDE = 16 };

rgb gem_color(int color) {
    static const rgb COLORS[GEM_COLORS] = {0xff3d64, 0xffcf24, 0x35d461, 0x2e9dff,
                                           0xb85cff, 0xff8624, 0x2fe6dc, 0x98a3c4};
    return color >= 1 && color <= GEM_COLORS ? COLORS[color - 1] : WHITE;
}

int gem_variant(int kind, int color) {
    return kind * KIND_STRIDE + color;
}

/* Each colour has its own outline, so nobody needs to tell colours apart. */
static struct shape gem_shape(int color) {
    static const vec2 HEART[] = {
        {0, -0.3f}, {0.24f, -0.54f}, {0.48f, -0.52f}, {0.65f, -0.3f},   {0.62f, 0},
        {0, 0.63f}, {-0.62f, 0},     {-0.65f, -0.3f}, {-0.48f, -0.52f}, {-0.24f, -0.54f}};
    static const vec2 DIAMOND[] = {{0, -0.76f}, {0.62f, 0}, {0, 0.76f}, {-0.62f, 0}};
    switch (color) {
    case 1:
        return polygon(HEART, COUNT(HEART), 0.15f);
    case 2:
        return shifted(star(5, 0.76f, 0.41f, 0.11f), 0, 0.06f);
    case 3:
        return rounded_box(0, 0, 0.67f, 0.67f, 0.17f);
    case 4:
        return polygon(DIAMOND, COUNT(DIAMOND), 0.1f);
    case 5:
        return circle(0, 0, 0.73f);
    case 6:
        return shifted(regular_polygon(3, 0.78f, 0.14f), 0, 0.17f);
    case 7:
        return turned(regular_polygon(6, 0.72f, 0.08f), 0.25f);
    default:
        return turned(star(4, 0.76f, 0.32f, 0.16f), 0.125f);
    }
}

static void paint_body(struct sheet *sheet, struct shape shape, rgb color) {
    paint_solid(sheet, shape, color, 0.23f);
    struct shape table = swollen(shape, -0.23f);
    paint(sheet, circle(-0.55f, -0.95f, 1.1f),
          (struct ink){.color = fade(WHITE, 0.24f), .within = &table});
}

/* Bands and arrowheads both point the way that the tile will fire. */
static void paint_striped(struct sheet *sheet, int color, float turns) {
    struct shape shape = scaled(gem_shape(color), 0.9f);
    paint_soft(sheet, turned(line(-0.4f, 0, 0.4f, 0, 0.42f), turns), gem_color(color), 0.35f);
    paint_body(sheet, shape, gem_color(color));
    for (int band = -1; band <= 1; band++)
        paint(sheet, turned(rounded_box(0, 0.34f * (float)band, 1, 0.075f, 0), turns),
              (struct ink){.color = WHITE, .within = &shape});
    struct shape arrowhead =
        polygon((vec2[]){{0.77f, -0.17f}, {0.93f, 0}, {0.77f, 0.17f}}, 3, 0.035f);
    paint_solid(sheet, turned(arrowhead, turns), WHITE, 0);
    paint_solid(sheet, turned(arrowhead, turns + 0.5f), WHITE, 0);
}

static void paint_wrapped(struct sheet *sheet, int color, bool armed) {
    rgb tint = gem_color(color);
    struct shape burst = star(armed ? 8 : 12, 0.93f, armed ? 0.58f : 0.76f, 0.04f);
    paint_flat(sheet, burst, WHITE);
    paint_flat(sheet, swollen(burst, -0.07f), lighter(tint, armed ? 0.8f : 0.2f));
    if (!armed)
        paint_flat(sheet, circle(0, 0, 0.64f), darker(tint, 0.68f));
    paint_body(sheet, scaled(gem_shape(color), 0.68f), tint);
}

static void paint_color_bomb(struct sheet *sheet) {
    paint_soft(sheet, circle(0, 0, 0.86f), WHITE, 0.24f);
    paint_solid(sheet, circle(0, 0, 0.78f), 0x2b2150, 0.12f);
    for (int color = 1; color <= 6; color++) {
        vec2 at = polar(0.46f, (float)color / 6);
        paint_solid(sheet, circle(at.x, at.y, 0.17f), gem_color(color), 0.07f);
    }
    paint_flat(sheet, star(4, 0.24f, 0.07f, 0.02f), WHITE);
}

/* An acorn: its browns are no gem's colour. */
static void paint_ingredient(struct sheet *sheet) {
    static const vec2 NUT[] = {
        {-0.2f, -0.1f}, {0.2f, -0.1f}, {0.17f, 0.3f}, {0, 0.47f}, {-0.17f, 0.3f}};
    paint_solid(sheet, line(0, -0.5f, 0.14f, -0.8f, 0.08f), 0x8a5426, 0.05f);
    paint_solid(sheet, polygon(NUT, COUNT(NUT), 0.36f), 0xf0b66a, 0.16f);
    paint_flat(sheet, line(-0.28f, 0.14f, -0.22f, 0.4f, 0.055f), fade(WHITE, 0.7f));
    paint_solid(sheet, line(-0.4f, -0.28f, 0.4f, -0.28f, 0.29f), 0x9a5b28, 0.1f);
    for (int i = -2; i <= 2; i++) {
        float x = 0.22f * (float)i;
        paint_flat(sheet, line(x + 0.06f, -0.38f, x - 0.06f, -0.18f, 0.025f), 0x5e3416);
    }
}

/* The same four blades fly with or without a gem at their hub. */
static void paint_seeker(struct sheet *sheet, int color) {
    static const vec2 BLADE[] = {{0, 0}, {0.25f, -0.78f}, {0.68f, -0.56f}};
    for (int blade = 0; blade < 4; blade++)
        paint_solid(sheet, turned(polygon(BLADE, COUNT(BLADE), 0.1f), (float)blade / 4),
                    color       ? lighter(gem_color(color), 0.75f)
                    : blade % 2 ? WHITE
                                : SKY,
                    0.07f);
    if (color)
        paint_body(sheet, scaled(gem_shape(color), 0.66f), gem_color(color));
    else
        paint_solid(sheet, circle(0, 0, 0.24f), GOLD, 0.12f);
}

/* Under the rule of taps, a stripe is a rocket with two heads. */
static void paint_bare_stripe(struct sheet *sheet, float turns) {
    struct shape head = polygon((vec2[]){{0.46f, -0.4f}, {0.88f, 0}, {0.46f, 0.4f}}, 3, 0.05f);
    paint_solid(sheet, turned(rounded_box(0, 0, 0.5f, 0.27f, 0.04f), turns), WHITE, 0.12f);
    paint_flat(sheet, turned(rounded_box(0, 0, 0.1f, 0.27f, 0), turns), SKY);
    paint_solid(sheet, turned(head, turns), GOLD, 0.1f);
    paint_solid(sheet, turned(head, turns + 0.5f), GOLD, 0.1f);
}

/* And a wrapped tile is dynamite. */
static void paint_bare_wrapped(struct sheet *sheet, bool armed) {
    paint_flat(sheet, line(0, -0.4f, 0.2f, -0.74f, 0.045f), WHITE);
    for (int stick = -1; stick <= 1; stick++)
        paint_solid(sheet, rounded_box(0.44f * (float)stick, 0.16f, 0.21f, 0.64f, 0.1f),
                    armed ? WHITE : 0xe03a2a, 0.12f);
    paint_solid(sheet, rounded_box(0, 0.16f, 0.68f, 0.13f, 0.03f), 0x2b2150, 0.04f);
    paint_flat(sheet, shifted(star(5, 0.24f, 0.1f, 0.02f), 0.24f, -0.73f), GOLD);
}

void paint_gem(struct sheet *sheet, int variant) {
    int kind = variant / KIND_STRIDE;
    int color = variant % KIND_STRIDE;
    bool is_stripe = kind == GG_MATCH3_ROW_STRIPE || kind == GG_MATCH3_COLUMN_STRIPE;
    bool is_wrapped = kind == GG_MATCH3_WRAPPED || kind == GG_MATCH3_WRAPPED_ARMED;
    float turns = kind == GG_MATCH3_ROW_STRIPE ? 0 : 0.25f;
    if (is_stripe && color)
        paint_striped(sheet, color, turns);
    else if (is_stripe)
        paint_bare_stripe(sheet, turns);
    else if (is_wrapped && color)
        paint_wrapped(sheet, color, kind == GG_MATCH3_WRAPPED_ARMED);
    else if (is_wrapped)
        paint_bare_wrapped(sheet, kind == GG_MATCH3_WRAPPED_ARMED);
    else if (kind == GG_MATCH3_SEEKER)
        paint_seeker(sheet, color);
    else if (kind == GG_MATCH3_COLOR_BOMB)
        paint_color_bomb(sheet);
    else if (kind == GG_MATCH3_INGREDIENT)
        paint_ingredient(sheet);
    else
        paint_body(sheet, gem_shape(color), gem_color(color));
}
