#include "../art/art.h"
#include "../gfx/text.h"
#include "skin.h"

#include <gridgames/mines.h>

enum { DANGER = 0xff3d64, SINGED = 0xff8624, UNEARTHED = 0xb4aee6 };

static bool is_covered(int kind) {
    return kind <= GG_MINES_QUESTION || kind == GG_MINES_WRONG_FLAG;
}

static void write_on(struct brush brush, const char *text, rgb color) {
    draw_text(brush.canvas, text, brush.pose.at,
              (struct lettering){brush.pose.size * 0.62f, color, .swell = brush.pose.scale.x - 1});
}

static void draw_floor(struct brush brush, point at, const struct cell *cell) {
    static const rgb NUMBERS[] = {SKY, MINT, ROSE, 0xc792ff, 0xffa53d, 0x2fe6dc, GOLD, WHITE};
    (void)at;
    int ground = cell->kind == GG_MINES_EXPLODED   ? DANGER
                 : cell->kind == GG_MINES_SURVIVED ? SINGED
                 : cell->kind == GG_MINES_MINE     ? UNEARTHED
                                                   : PANEL;
    stamp(brush, paint_plate, ground | brush.hexagonal, CELL_SPRITE);
    brush.pose =
        pose_scaled(brush.pose, overshoot(scene_progress(brush.scene, cell->changed_at, 0.35f)));
    if (ground != PANEL)
        stamp(brush, paint_icon, ICON_MINE, 1);
    else if (cell->kind == GG_MINES_OPEN && cell->adjacent >= 1 && cell->adjacent <= COUNT(NUMBERS))
        write_on(brush, (char[]){(char)('0' + cell->adjacent), '\0'}, NUMBERS[cell->adjacent - 1]);
}

/* A cover flashes and shrinks as it opens, which makes the crest of the flood. */
static void draw_opening(struct brush brush, float progress) {
    brush.pose = pose_scaled(brush.pose, 1.12f * (1 - progress * progress));
    brush.pose.tint = mix(0xd8f4ff, COVER, progress);
    stamp(brush, paint_plate, WHITE | brush.hexagonal, CELL_SPRITE);
}

static void draw_mark(struct brush brush, int kind) {
    if (kind == GG_MINES_QUESTION)
        write_on(brush, "?", WHITE);
    if (kind == GG_MINES_FLAG || kind == GG_MINES_WRONG_FLAG)
        stamp(brush, paint_icon, ICON_FLAG, 1);
    if (kind == GG_MINES_WRONG_FLAG)
        stamp(brush, paint_icon, ICON_CROSS, 1);
}

static void draw_top(struct brush brush, point at, const struct cell *cell) {
    int color = (at.x + at.y) % 2 && !brush.hexagonal ? (int)lighter(COVER, 0.1f) : COVER;
    float progress = scene_progress(brush.scene, cell->changed_at, 0.26f);
    if (!is_covered(cell->kind)) {
        if (progress < 1)
            draw_opening(brush, progress);
        return;
    }
    struct brush cover = brush;
    float size = overshoot(scene_progress(brush.scene, scene_dealt_at(brush.scene, at), 0.22f));
    cover.pose =
        pose_scaled(brush.pose, is_covered(cell->previous_kind) ? size : ease_out(progress));
    stamp(cover, paint_cover, color | brush.hexagonal, CELL_SPRITE);
    brush.pose = pose_scaled(brush.pose, overshoot(progress));
    brush.pose.at.y -= canvas_snap(brush.canvas, 0.03f * brush.pose.size);
    draw_mark(brush, cell->kind);
}

const struct skin SKIN_MINES = {.accent = SKY,
                                .help = "Click or Space opens a cell, or those around a number. "
                                        "Right click or F flags it, or the mines around a number.",
                                .draw_floor = draw_floor,
                                .draw_top = draw_top};
