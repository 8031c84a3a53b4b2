#include "panel.h"

#include "../art/art.h"
#include "../gfx/text.h"

static const float GAP = 10;
static const float FIGURE_HEIGHT = 80;
static const float GOAL_HEIGHT = 58;

/* In a tall window the panel lies above the board: a row of figures, and then the goals in columns.
 * More rows of goals than this share the same height. */
enum { GOAL_COLUMNS_ABOVE = 2, FULL_GOAL_ROWS_ABOVE = 3 };

static void draw_figure(struct canvas *canvas, struct figure figure, box card, float swell) {
    float middle = center_of(card).x;
    draw_box(canvas, card, 14, PANEL);
    draw_text(canvas, figure.label, (vec2){middle, card.y + 19},
              (struct lettering){12, .color = MUTED});
    draw_number(
        canvas, figure.value, (vec2){middle, card.y + 51},
        (struct lettering){36, figure.urgent ? ROSE : WHITE, .room = card.w - 20, .swell = swell});
}

/* Beside the board, the first figure has a row to itself unless the goals need the room. Returns
 * the height used. */
static float draw_figures(struct canvas *canvas, const struct status *status, box area,
                          float swell) {
    int count = status->figures[2].label ? 3 : 2;
    int alone = canvas->is_tall || (status->goal_count > 2 && count == 2) ? 0 : 1;
    float pitch = (area.w + GAP) / (float)(count - alone);
    for (int i = 0; i < count; i++) {
        box card = {area.x, area.y, area.w, FIGURE_HEIGHT};
        if (i >= alone)
            card = (box){area.x + pitch * (float)(i - alone),
                         area.y + (FIGURE_HEIGHT + GAP) * (float)alone, pitch - GAP, FIGURE_HEIGHT};
        draw_figure(canvas, status->figures[i], card, i == 0 ? swell : 0);
    }
    return (FIGURE_HEIGHT + GAP) * (float)(1 + alone);
}

static void draw_bar(struct canvas *canvas, box bar, const struct goal *goal, rgb color) {
    float done = goal->target > 0 ? clamp01(1 - (float)goal->left / (float)goal->target) : 1;
    draw_box(canvas, bar, bar.h, NIGHT);
    bar.w = fmaxf(bar.w * done, bar.h);
    if (done > 0)
        draw_box(canvas, bar, bar.h, goal->left == 0 ? MINT : color);
}

/* With many goals the rows are low, and everything in them shrinks to suit. */
static void draw_goal(struct canvas *canvas, const struct goal *goal, box row, rgb color,
                      float swell) {
    float unit = row.h / GOAL_HEIGHT;
    float left = row.x + 60 * unit;
    float right = row.x + row.w - 14;
    vec2 count_at = {right, row.y + 21 * unit};
    struct pose icon = pose_at((vec2){row.x + 31 * unit, center_of(row).y}, 40 * unit);
    draw_box(canvas, row, 14 * unit, PANEL);
    draw_sprite(canvas, goal->art, goal->variant, pose_scaled(icon, 1 + swell));
    draw_text(canvas, goal->label, (vec2){left, count_at.y},
              (struct lettering){fmaxf(15 * unit, 9), MUTED, .align = ALIGN_LEFT});
    draw_bar(canvas, (box){left, row.y + 38 * unit, right - left, 8 * unit}, goal, color);
    if (goal->left == 0)
        draw_sprite(canvas, paint_icon, ICON_CHECK,
                    pose_at((vec2){right - 11 * unit, count_at.y}, 22 * unit));
    else if (goal->counted)
        draw_number(canvas, goal->left, count_at,
                    (struct lettering){fmaxf(20 * unit, 9), WHITE, ALIGN_RIGHT, .room = 80});
}

static int goal_rows(const struct status *status, int columns) {
    return (status->goal_count + columns - 1) / columns;
}

float panel_height_above(const struct table *table) {
    struct status status = table_status(table);
    int rows = SDL_min(goal_rows(&status, GOAL_COLUMNS_ABOVE), FULL_GOAL_ROWS_ABOVE);
    return FIGURE_HEIGHT + (GAP + GOAL_HEIGHT) * (float)rows;
}

void draw_panel(struct canvas *canvas, const struct table *table, box area) {
    const struct scene *scene = &table->animator.scene;
    struct status status = table_status(table);
    float top = draw_figures(canvas, &status, area,
                             0.15f * bump(scene_progress(scene, scene->score_changed_at, 0.2f)));
    int columns = canvas->is_tall && status.goal_count > 1 ? GOAL_COLUMNS_ABOVE : 1;
    int rows = SDL_max(goal_rows(&status, columns), 1);
    vec2 pitch = {(area.w + GAP) / (float)columns,
                  fminf((area.h - top + GAP) / (float)rows, GOAL_HEIGHT + GAP)};
    for (int i = 0; i < status.goal_count; i++) {
        vec2 place = spot_center((spot){i % columns, i / columns});
        box row = {area.x + pitch.x * place.x, area.y + top + pitch.y * place.y, pitch.x - GAP,
                   pitch.y * GOAL_HEIGHT / (GOAL_HEIGHT + GAP)};
        draw_goal(canvas, &status.goals[i], row, table->game->accent,
                  0.25f * bump(scene_progress(scene, scene->goal_changed_at[i], 0.25f)));
    }
}
