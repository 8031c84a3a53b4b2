#include "art.h"

static void paint_flag(struct sheet *sheet) {
    static const vec2 CLOTH[] = {{-0.24f, -0.6f}, {0.52f, -0.27f}, {-0.24f, 0.06f}};
    paint_solid(sheet, line(-0.48f, 0.54f, -0.04f, 0.54f, 0.07f), WHITE, 0);
    paint_solid(sheet, line(-0.26f, -0.6f, -0.26f, 0.5f, 0.065f), WHITE, 0);
    paint_solid(sheet, polygon(CLOTH, COUNT(CLOTH), 0.07f), 0xff3d64, 0.06f);
}

static void paint_mine(struct sheet *sheet) {
    for (int spike = 0; spike < 4; spike++)
        paint_flat(sheet, turned(line(0, -0.62f, 0, 0.62f, 0.085f), (float)spike / 8), NIGHT);
    paint_solid(sheet, circle(0, 0, 0.46f), 0x282350, 0.1f);
    paint_flat(sheet, circle(-0.15f, -0.16f, 0.11f), WHITE);
}

static void paint_wall(struct sheet *sheet) {
    static const box BRICKS[] = {{-0.47f, -0.63f, 0.43f, 0.27f}, {0.47f, -0.63f, 0.43f, 0.27f},
                                 {-0.7f, 0, 0.2f, 0.27f},        {0, 0, 0.42f, 0.27f},
                                 {0.7f, 0, 0.2f, 0.27f},         {-0.47f, 0.63f, 0.43f, 0.27f},
                                 {0.47f, 0.63f, 0.43f, 0.27f}};
    paint_flat(sheet, rounded_box(0, 0, 0.96f, 0.96f, 0.12f), 0x2c2c48);
    for (int i = 0; i < COUNT(BRICKS); i++) {
        rgb stone = darker(0x8088a8, 0.08f * (float)(i % 3));
        paint(sheet, rounded_box(BRICKS[i].x, BRICKS[i].y, BRICKS[i].w, BRICKS[i].h, 0.07f),
              (struct ink){.color = stone, .bevel = 0.06f});
    }
}

static void paint_trophy(struct sheet *sheet) {
    static const vec2 CUP[] = {
        {-0.38f, -0.64f}, {0.38f, -0.64f}, {0.32f, -0.12f}, {0, 0.14f}, {-0.32f, -0.12f}};
    paint_flat(sheet, outlined(line(-0.48f, -0.34f, 0.48f, -0.34f, 0.3f), 0.11f), GOLD);
    paint_solid(sheet, line(0, 0, 0, 0.55f, 0.1f), GOLD, 0.05f);
    paint_solid(sheet, rounded_box(0, 0.64f, 0.42f, 0.12f, 0.06f), GOLD, 0.05f);
    paint_solid(sheet, polygon(CUP, COUNT(CUP), 0.1f), GOLD, 0.1f);
}

static void paint_arrow(struct sheet *sheet, int direction) {
    static const vec2 ARROW[] = {{0, -0.48f},     {0.42f, -0.02f},  {0.13f, -0.02f}, {0.13f, 0.44f},
                                 {-0.13f, 0.44f}, {-0.13f, -0.02f}, {-0.42f, -0.02f}};
    paint_flat(sheet, circle(0, 0, 0.96f), NIGHT);
    paint_flat(sheet, circle(0, 0, 0.86f), MINT);
    paint_flat(sheet, turned(polygon(ARROW, COUNT(ARROW), 0.07f), (float)direction / 4), NIGHT);
}

/* Four corners, which mark a cell and hide nothing in it. */
static void paint_sight(struct sheet *sheet) {
    static const vec2 CORNER[] = {{0.45f, 0.86f}, {0.86f, 0.86f}, {0.86f, 0.45f}};
    paint_flat(sheet, rounded_box(0, 0, 0.92f, 0.92f, 0.1f), fade(MINT, 0.16f));
    for (int i = 0; i < 4; i++)
        paint_solid(sheet, turned(path(CORNER, COUNT(CORNER), 0.06f), (float)i / 4), MINT, 0);
}

void paint_icon(struct sheet *sheet, int icon) {
    static const vec2 CHECK[] = {{-0.4f, 0.02f}, {-0.12f, 0.3f}, {0.4f, -0.28f}};
    switch (icon) {
    case ICON_FLAG:
        paint_flag(sheet);
        break;
    case ICON_MINE:
        paint_mine(sheet);
        break;
    case ICON_CROSS:
        paint_solid(sheet, turned(star(4, 0.75f, 0.04f, 0.07f), 0.125f), GOLD, 0);
        break;
    case ICON_CHECK:
        paint_flat(sheet, circle(0, 0, 0.95f), MINT);
        paint_flat(sheet, path(CHECK, COUNT(CHECK), 0.13f), NIGHT);
        break;
    case ICON_WALL:
        paint_wall(sheet);
        break;
    case ICON_TROPHY:
        paint_trophy(sheet);
        break;
    case ICON_SIGHT:
        paint_sight(sheet);
        break;
    case ICON_STAR:
        paint_solid(sheet, shifted(star(5, 0.82f, 0.42f, 0.1f), 0, 0.06f), WHITE, 0.2f);
        break;
    case ICON_DISC:
        paint_flat(sheet, circle(0, 0, 0.9f), WHITE);
        break;
    case ICON_RING:
        paint_flat(sheet, outlined(circle(0, 0, 0.95f), 0.09f), WHITE);
        break;
    case ICON_GLOW:
        paint_soft(sheet, circle(0, 0, 0.55f), WHITE, 0.85f);
        break;
    case ICON_SPARKLE:
        paint_flat(sheet, star(4, 0.85f, 0.28f, 0.1f), WHITE);
        break;
    default:
        paint_arrow(sheet, icon - ICON_ARROW);
    }
}
