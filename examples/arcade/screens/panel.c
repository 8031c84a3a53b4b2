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
                                 .room = right - left - (task->counted ? 48.0f : 24.0f) * unit});
    draw_bar(canvas, (box){left, row.y + 38 * unit, right - left, 8 * unit}, task, color);
    if (task->left == 0)
        draw_sprite(canvas, paint_icon, ICON_CHECK,
                    pose_at((vec2){right - 11 * unit, count_at.y}, 22 * unit));
    else if (task->counted)
        draw_number(canvas, task->left, count_at,
                    (struct lettering){fmaxf(20 * unit, 9), WHITE, ALIGN_RIGHT, .room = 80});
}

static int star_count(const struct scene *scene) {
    const int64_t *stars = scene->setting.match3.stars;
    return (stars[0] > 0) + (stars[1] > 0) + (stars[2] > 0);
}

/* The stars stand at even steps along a bar, each over the score that earns it. */
static void draw_stars(struct canvas *canvas, const struct scene *scene, box row) {
    const int64_t *scores = scene->setting.match3.stars;
    float unit = row.h / GOAL_HEIGHT;
    int earned = (int)scene->counters[GG_COUNTER_STARS];
    box bar = {row.x + 14, row.y + 18 * unit, row.w - 44, 8 * unit};
    float step = bar.w / (float)star_count(scene);
    float filled = 0;
    for (int i = 0; i < star_count(scene); i++) {
        int64_t start = i ? scores[i - 1] : 0;
        filled += step * clamp01((float)(scene->score - start) / (float)(scores[i] - start));
    }
    draw_box(canvas, row, 14 * unit, PANEL);
    draw_box(canvas, bar, bar.h, NIGHT);
    draw_box(canvas, (box){bar.x, bar.y, filled, bar.h}, bar.h, GOLD);
    float swell = swell_since(scene, scene->counter_changed_at[GG_COUNTER_STARS]);
    for (int i = 0; i < star_count(scene); i++) {
        struct pose pose =
            pose_at((vec2){bar.x + step * (float)(i + 1), center_of(bar).y}, 32 * unit);
        pose = pose_scaled(pose, i + 1 == earned ? 1 + 0.7f * swell : 1);
        draw_sprite(canvas, paint_icon, ICON_STAR, pose_tinted(pose, i < earned ? GOLD : BUTTON));
        draw_number(canvas, scores[i], (vec2){pose.at.x, row.y + 47 * unit},
                    (struct lettering){fmaxf(12 * unit, 9), MUTED, .room = 54});
    }
}

/* What counts for a goal flies from the board to its row. */
static void draw_tributes(struct canvas *canvas, const struct table *table, int goal,
                          const struct task *task, box row) {
    vec2 target = {row.x + 31 * row.h / GOAL_HEIGHT, center_of(row).y};
    for (int i = 0; i < table->effects.count; i++) {
        const struct effect *effect = &table->effects.list[i];
        float progress = (float)(table->effects.now - effect->started_at) / effect->life;
        if (effect->kind != EFFECT_TRIBUTE || effect->value != goal || progress < 0)
            continue;
        vec2 at = between(layout_point(&table->layout, effect->at), target, ease_in_out(progress));
        at.y -= 40 * bump(progress);
        draw_sprite(canvas, task->art, task->variant,
                    pose_scaled(pose_at(at, 40), 0.7f + 0.3f * bump(progress)));
    }
}

static int item_count(const struct scene *scene) {
    return task_count(scene) + (star_count(scene) > 0);
}

static int rows_for(int items, int columns) {
    return (items + columns - 1) / columns;
}

float panel_height_above(const struct table *table) {
    int rows = rows_for(item_count(scene_of(table)), GOAL_COLUMNS_ABOVE);
    return FIGURE_HEIGHT + (GAP + GOAL_HEIGHT) * (float)smaller(rows, FULL_GOAL_ROWS_ABOVE);
}

/* The place of one of `count` goals, or of the stars after them. */
static box row_of(const struct canvas *canvas, box area, int index, int count) {
    int columns = canvas->is_tall && count > 1 ? GOAL_COLUMNS_ABOVE : 1;
    vec2 place = vector_to((point){index % columns, index / columns});
    vec2 pitch = {(area.w + GAP) / (float)columns,
                  fminf((area.h + GAP) / (float)rows_for(count, columns), GOAL_HEIGHT + GAP)};
    return (box){area.x + pitch.x * place.x, area.y + pitch.y * place.y, pitch.x - GAP,
                 pitch.y * GOAL_HEIGHT / (GOAL_HEIGHT + GAP)};
}

void draw_panel(struct canvas *canvas, const struct table *table, box area) {
    const struct scene *scene = scene_of(table);
    int count = item_count(scene);
    float top = draw_figures(canvas, table, area, count);
    area = (box){area.x, area.y + top, area.w, area.h - top};
    if (star_count(scene) > 0)
        draw_stars(canvas, scene, row_of(canvas, area, count - 1, count));
    for (int i = task_count(scene) - 1; i >= 0; i--) {
        struct task task = task_at(scene, i);
        box row = row_of(canvas, area, i, count);
        draw_task(canvas, &task, row, skin_of(scene)->accent,
                  0.25f * swell_since(scene, task.changed_at));
        draw_tributes(canvas, table, i, &task, row);
    }
}
