#include "markers.h"

#include "../art/art.h"
#include "../view/board.h"

static struct brush brush_on(struct canvas *canvas, const struct table *table, vec2 position) {
    return brush_at(canvas, scene_of(table), &table->layout, position);
}

static void frame(struct brush brush, rgb color) {
    stamp(brush, paint_frame, (int)color | brush.hexagonal, CELL_SPRITE);
}

static void draw_role(struct brush brush, enum role role) {
    static const rgb FRAMES[] = {[ROLE_TARGET] = MINT,
                                 [ROLE_GUESS] = 0xff8624,
                                 [ROLE_FLAG] = ROSE,
                                 [ROLE_PROOF] = GOLD,
                                 [ROLE_MINE] = GOLD};
    if (role == ROLE_STRUCK) {
        stamp(brush, paint_icon, ICON_SIGHT, 1);
    } else if (role != ROLE_NONE) {
        frame(brush, FRAMES[role]);
    }
}

/* The arrow of a swap sits between its two cells. That of a slide sits where four cells meet, and
 * so hides no number. */
static void draw_arrow(struct canvas *canvas, const struct table *table, float sway) {
    struct gesture swipe = table->play.hint.gesture;
    vec2 way = heading(swipe.direction);
    vec2 position = table->play.deal.kind != GG_GAME_2048
                        ? plus(vector_to(swipe.cell), times(way, 0.5f))
                        : minus(vector_to(scene_middle(scene_of(table))), (vec2){0.5f, 0.5f});
    struct brush brush = brush_on(canvas, table, position);
    brush.pose.size *= 0.52f;
    brush.pose.at = plus(brush.pose.at, times(way, 0.12f * brush.pose.size * sway));
    stamp(brush, paint_icon, ICON_ARROW + swipe.direction, 1);
}

static void draw_hint(struct canvas *canvas, const struct table *table) {
    const struct scene *scene = scene_of(table);
    struct gesture gesture = table->play.hint.gesture;
    float sway = sinf(table->sway_left * 1.4f * TURN);
    for (int i = 0; i < scene_cell_count(scene); i++) {
        enum role role = table->play.hint.roles[i];
        struct brush brush = brush_on(canvas, table, vector_to(scene_point(scene, i)));
        bool is_clicked = gesture.verb != SWIPE && i == scene_index(scene, gesture.cell);
        if (is_clicked)
            brush.pose = pose_scaled(brush.pose, 1.06f + 0.06f * sway);
        draw_role(brush, role);
        if (role == ROLE_FLAG)
            stamp(brush, paint_icon, ICON_MINE, 0.9f);
        else if (is_clicked && role == ROLE_TARGET && gesture.verb != TAP)
            stamp(brush, paint_icon, gesture.verb == MARK ? ICON_CROSS : ICON_CHECK, 0.56f);
    }
    if (gesture.verb == SWIPE)
        draw_arrow(canvas, table, sway);
}

void draw_markers(struct canvas *canvas, const struct table *table, const struct hand *hand) {
    if (scene_has_ended(scene_of(table)))
        return;
    /* The mouse has a pointer of its own, so its frame is hidden while the board moves. */
    if (table->play.deal.kind != GG_GAME_2048 && hand->cursor_shown &&
        (!hand->by_mouse || session_at_rest(&table->play)))
        frame(brush_on(canvas, table, vector_to(hand->cursor)), WHITE);
    if (table->play.selected)
        frame(brush_on(canvas, table, vector_to(table->play.selection)), GOLD);
    for (int i = 0; table->play.has_queued && i < COUNT(table->play.queued); i++)
        frame(brush_on(canvas, table, vector_to(table->play.queued[i])), GOLD);
    if (table->play.hint.shown)
        draw_hint(canvas, table);
}
