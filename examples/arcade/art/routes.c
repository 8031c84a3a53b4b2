/* Each sign is drawn for tiles that go up, in a sprite of CELL_SPRITE cells, and then turned. */
#include "art.h"

#include <gridgames/core.h>

static const float EDGE = 1 / CELL_SPRITE; /* of the cell */

static struct shape facing(struct shape shape, int direction) {
    return turned(shape, (float)direction / 4);
}

static struct shape chevron(float y, float width, float radius) {
    return path((vec2[]){{-width, y + width / 3}, {0, y - width / 3}, {width, y + width / 3}}, 3,
                radius);
}

void paint_source(struct sheet *sheet, int direction) {
    static const vec2 SPOUT[] = {{-0.5f, 0.92f}, {0.5f, 0.92f}, {0.34f, 0.74f}, {-0.34f, 0.74f}};
    paint_solid(sheet, facing(polygon(SPOUT, COUNT(SPOUT), 0.04f), direction), WHITE, 0.05f);
    paint_flat(sheet, facing(chevron(0.83f, 0.13f, 0.035f), direction), NIGHT);
}

void paint_exit(struct sheet *sheet, int direction) {
    paint_solid(sheet, facing(rounded_box(0, -EDGE, 0.36f, 0.14f, 0.12f), direction), MINT, 0.04f);
    paint_flat(sheet, facing(chevron(-EDGE, 0.15f, 0.04f), direction), NIGHT);
}

/* Tiles go into a dark slot, and come out of a bright one. */
void paint_portal_mouth(struct sheet *sheet, int direction) {
    struct shape slot = facing(line(-0.58f, -0.8f, 0.58f, -0.8f, 0.13f), direction);
    paint_soft(sheet, facing(line(-0.5f, -0.66f, 0.5f, -0.66f, 0.16f), direction),
               fade(WHITE, 0.5f), 0.3f);
    paint_solid(sheet, slot, WHITE, 0);
    paint_flat(sheet, swollen(slot, -0.06f), BLACK);
}

void paint_portal_end(struct sheet *sheet, int direction) {
    paint_soft(sheet, facing(line(-0.5f, 0.66f, 0.5f, 0.66f, 0.16f), direction), fade(WHITE, 0.5f),
               0.3f);
    paint_solid(sheet, facing(line(-0.58f, 0.8f, 0.58f, 0.8f, 0.1f), direction), WHITE, 0.06f);
}

/* Both stay near the corners, which no tile covers. */
void paint_gravity(struct sheet *sheet, int direction) {
    for (int side = -1; side <= 1; side += 2)
        paint_flat(
            sheet,
            facing(shifted(chevron(-0.64f, 0.12f, 0.035f), 0.64f * (float)side, 0), direction),
            WHITE);
}

void paint_belt(struct sheet *sheet, int variant) {
    int leaves = variant % 4;
    int entrance = (variant / 4 + GG_DOWN) % 4;
    for (int side = GG_UP; side <= GG_LEFT; side++) {
        if (side == leaves || side == entrance)
            continue;
        paint_flat(sheet, facing(rounded_box(0, 0.11f - EDGE, EDGE + 0.01f, 0.11f, 0), side),
                   0x14141c);
        int way = (side + leaves) % 2 ? leaves : variant / 4;
        for (int i = -1; i <= 1; i++) {
            vec2 at =
                plus(times(heading(side), EDGE - 0.11f), times(heading(way), 0.555f * (float)i));
            struct shape arrow =
                polygon((vec2[]){{0, -0.15f}, {0.08f, 0.1f}, {-0.08f, 0.1f}}, 3, 0.015f);
            paint_flat(sheet, shifted(facing(arrow, way), at.x, at.y), GOLD);
        }
    }
}
