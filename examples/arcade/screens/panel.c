#include "panel.h"

#include "../../common/figures.h"
#include "../art/art.h"
#include "../gfx/text.h"
#include "../view/skin.h"
#include "tasks.h"

#include <ctype.h>

static const float GAP = 10;
static const float FIGURE_HEIGHT = 80;
static const float GOAL_HEIGHT = 58;

/* In a tall window the panel lies above the board: a row of figures, and then the goals in columns.
 * More rows of goals than this share the same height. */
enum { GOAL_COLUMNS_ABOVE = 2, FULL_GOAL_ROWS_ABOVE = 3 };

static float swell_since(const struct scene *scene, double moment) {
    return bump(scene_progress(scene, moment, 0.25f));
}

static void draw_figure(struct canvas *canvas, const struct figure *figure, box card, float swell) {
    float middle = center_of(card).x;
    phrase label = {""};
    for (const char *letter = figure->label; *letter; letter++)
        phrase_add(&label, "%c", toupper(*letter));
    draw_box(canvas, card, 14, PANEL);
    draw_text(canvas, label.text, (vec2){middle, card.y + 19},
              (struct lettering){12, .color = MUTED});
    draw_number(canvas, figure_rounded(figure), (vec2){middle, card.y + 51},
                (struct lettering){36, figure->is_urgent ? ROSE : WHITE, .room = card.w - 20,
                                   .swell = swell});
}

/* Beside the board, the first figure has a row to itself unless the goals need the room. Returns
 * the height used. */
static float draw_figures(struct canvas *canvas, const struct table *table, box area, int tasks) {
    struct figures figures = figures_of(&table->play);
    int count = figures.count;
    int alone = canvas->is_tall || (tasks > 2 && count == 2) ? 0 : 1;
    float pitch = (area.w + GAP) / (float)(count - alone);
    for (int i = 0; i < count; i++) {
        box card = {area.x, area.y, area.w, FIGURE_HEIGHT};
        if (i >= alone)
            card = (box){area.x + pitch * (float)(i - alone),
                         area.y + (FIGURE_HEIGHT + GAP) * (float)alone, pitch - GAP, FIGURE_HEIGHT};
        draw_figure(canvas, &figures.list[i], card,
                    0.15f * swell_since(scene_of(table), figures.list[i].changed_at));
    }
    return (FIGURE_HEIGHT + GAP) * (float)(1 + alone);
}

static void draw_bar(struct canvas *canvas, box bar, const struct task *task, rgb color) {
    float done = task->target > 0 ? clamp01(1 - (float)task->left / (float)task->target) : 1;
    draw_box(canvas, bar, bar.h, NIGHT);
    bar.w = fmaxf(bar.w * done, bar.h);
    if (done > 0)
        draw_box(canvas, bar, bar.h, task->left == 0 ? MINT : color);
}

/* With many goals the rows are low, and everything in them shrinks to suit. */
static void draw_task(struct canvas *canvas, const struct task *task, box row, rgb color,
                      float swell) {
    float unit = row.h / GOAL_HEIGHT;
    float left = row.x + 60 * unit;
    float right = row.x + row.w - 14;
    vec2 count_at = {right, row.y + 21 * unit};
    struct pose icon = pose_at((vec2){row.x + 31 * unit, center_of(row).y}, 40 * unit);
    draw_box(canvas, row, 14 * unit, PANEL);
    draw_sprite(canvas, task->art, task->variant, pose_scaled(icon, 1 + swell));
    draw_text(canvas, task->label.text, (vec2){left, count_at.y},
              (struct lettering){fmaxf(15 * unit, 9), MUTED, ALIGN_LEFT,
                                 .room = right - left - (task->counted ? 48 : 24) * unit});
    draw_bar(canvas, (box){left, row.y + 38 * unit, right - left, 8 * unit}, task, color);
    if (task->left == 0)
        draw_sprite(canvas, paint_icon, ICON_CHECK,
                    pose_at((vec2){right - 11 * unit, count_at.y}, 22 * unit));
    else if (task->counted)
        draw_number(canvas, task->left, count_at,
                    (struct lettering){fmaxf(20 * unit, 9), WHITE, ALIGN_RIGHT, .room = 80});
}

static int rows_for(int tasks, int columns) {
    return (tasks + columns - 1) / columns;
}

float panel_height_above(const struct table *table) {
    int rows = rows_for(task_count(scene_of(table)), GOAL_COLUMNS_ABOVE);
    return FIGURE_HEIGHT + (GAP + GOAL_HEIGHT) * (float)smaller(rows, FULL_GOAL_ROWS_ABOVE);
}

void draw_panel(struct canvas *canvas, const struct table *table, box area) {
    const struct scene *scene = scene_of(table);
    int count = task_count(scene);
    float top = draw_figures(canvas, table, area, count);
    int columns = canvas->is_tall && count > 1 ? GOAL_COLUMNS_ABOVE : 1;
    int rows = larger(rows_for(count, columns), 1);
    vec2 pitch = {(area.w + GAP) / (float)columns,
                  fminf((area.h - top + GAP) / (float)rows, GOAL_HEIGHT + GAP)};
    for (int i = 0; i < count; i++) {
        struct task task = task_at(scene, i);
        vec2 place = vector_to((point){i % columns, i / columns});
        box row = {area.x + pitch.x * place.x, area.y + top + pitch.y * place.y, pitch.x - GAP,
                   pitch.y * GOAL_HEIGHT / (GOAL_HEIGHT + GAP)};
        draw_task(canvas, &task, row, skin_of(scene)->accent,
                  0.25f * swell_since(scene, task.changed_at));
    }
}
