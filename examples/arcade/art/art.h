/* Every sprite of the arcade. White ones take their colour from a pose's tint. */
#ifndef ARCADE_ART_H
#define ARCADE_ART_H

#include "../gfx/paint.h"

/* gems.c: the tiles of match-3. */
rgb gem_color(int color);
int gem_variant(int kind, int color);
void paint_gem(struct sheet *sheet, int variant);

/* obstacles.c: the variant is the number of layers. */
enum { DRAWN_LAYERS = 3 };
enum { JELLY = 0xff7ad0, WOOD = 0xcf8f4a, STEEL = 0xb9c4dc };
void paint_jelly(struct sheet *sheet, int layers);
void paint_crate(struct sheet *sheet, int layers);
void paint_lock(struct sheet *sheet, int layers);

/* routes.c: the variant of each is the direction in which tiles go. */
void paint_source(struct sheet *sheet, int direction);
void paint_exit(struct sheet *sheet, int direction);
void paint_portal_mouth(struct sheet *sheet, int direction);
void paint_portal_end(struct sheet *sheet, int direction);
void paint_gravity(struct sheet *sheet, int direction);
/* The variant of a belt is the direction in which it leaves, plus 4 times that in which it comes.
 */
void paint_belt(struct sheet *sheet, int variant);

/* blocks.c: the variant of each is a colour, plus HEXAGONAL for a board of hexagons. */
enum { HEXAGONAL = 1 << 24, COVER = 0x4a8cff };
#define CELL_SPRITE 1.2f /* their size in cells, which leaves room for the tips of a hexagon */
void paint_plate(struct sheet *sheet, int variant);
void paint_frame(struct sheet *sheet, int variant);
void paint_cover(struct sheet *sheet, int variant);
void paint_block(struct sheet *sheet, int variant);

/* icons.c */
enum icon {
    ICON_FLAG,
    ICON_MINE,
    ICON_CROSS,
    ICON_CHECK,
    ICON_WALL,
    ICON_TROPHY,
    ICON_DISC,
    ICON_RING,
    ICON_GLOW,
    ICON_SPARKLE,
    ICON_SIGHT,
    ICON_STAR,
    ICON_ARROW /* plus a direction */
};
void paint_icon(struct sheet *sheet, int icon);

#endif
