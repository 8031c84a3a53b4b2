#include "markers.h"

#include "../art/art.h"
#include "../view/board.h"

#include <gridgames/mines.h>

static struct brush brush_on(struct canvas *canvas, const struct table *table, vec2 position) {
    return brush_at(canvas, &table->animator.scene, &table->layout, position);
}

static void frame(struct brush brush, rgb color) {
    stamp(brush, paint_frame, (int)color | brush.hexagonal, CELL_SPRITE);
}

static void draw_role(struct brush brush, enum role role, const struct cell *cell) {
    if (role == ROLE_TARGET || role == ROLE_GUESS)
        frame(brush, role == ROLE_TARGET ? MINT : 0xff8624);
    if (role == ROLE_PROOF)
        frame(brush, GOLD);
    if (role == ROLE_MINE && cell->kind == GG_MINES_COVERED)
        stamp(brush, paint_icon, ICON_MINE, 0.9f);
}

/* The arrow of a swap sits between its two cells. That of a slide sits where four cells meet, and
 * so hides no number. */
static void draw_arrow(struct canvas *canvas, const struct table *table, float sway) {
    struct action action = table->hint.action;
    vec2 way = polar(1, (float)action.direction / 4);
    vec2 position =
        table->game->has_cursor
            ? plus(spot_center(action.cell), times(way, 0.5f))
            : minus(spot_center(scene_middle(&table->animator.scene)), (vec2){0.5f, 0.5f});
    struct brush brush = brush_on(canvas, table, position);
    brush.pose.size *= 0.52f;
    brush.pose.at = plus(brush.pose.at, times(way, 0.12f * brush.pose.size * sway));
    stamp(brush, paint_icon, ICON_ARROW + action.direction, 1);
}

static void draw_hint(struct canvas *canvas, const struct table *table) {
    const struct scene *scene = &table->animator.scene;
    float sway = sinf(table->hint.sway_left * 1.4f * TURN);
    for (int i = 0; i < scene->width * scene->height; i++) {
        enum role role = table->hint.roles[i];
        struct brush brush = brush_on(canvas, table, spot_center(scene_spot(scene, i)));
        bool opens = table->hint.action.verb == OBEY_HINT;
        if (opens && (role == ROLE_TARGET || role == ROLE_GUESS))
            brush.pose = pose_scaled(brush.pose, 1.06f + 0.06f * sway);
        draw_role(brush, role, &scene->cells[i]);
        if (opens && role == ROLE_TARGET)
            stamp(brush, paint_icon, ICON_CHECK, 0.56f);
    }
    if (table->hint.action.verb == SWIPE)
        draw_arrow(canvas, table, sway);
}

void draw_markers(struct canvas *canvas, const struct table *table, const struct hand *hand) {
    if (scene_has_ended(&table->animator.scene))
        return;
    /* The mouse has a pointer of its own, so its frame is hidden while the board moves. */
    if (table->game->has_cursor && hand->cursor_shown && (!hand->by_mouse || table_at_rest(table)))
        frame(brush_on(canvas, table, spot_center(hand->cursor)), WHITE);
    if (table->selected)
        frame(brush_on(canvas, table, spot_center(table->selection)), GOLD);
    if (table->has_queued) {
        spot other = spot_beside(table->queued.cell, table->queued.direction);
        frame(brush_on(canvas, table, spot_center(table->queued.cell)), GOLD);
        frame(brush_on(canvas, table, spot_center(other)), GOLD);
    }
    if (table->hint.shown)
        draw_hint(canvas, table);
}
