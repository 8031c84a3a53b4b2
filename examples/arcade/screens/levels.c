/* The screen of levels, each shown as a small picture of its board. */
#include "../app.h"
#include "../art/art.h"
#include "../gfx/text.h"
#include "../view/board.h"

static const float GAP = 14;
static const float CAPTION = 30;

static void enter(struct app *app) {
    for (int i = 0; i < app->level_count; i++)
        app_add_table(app, &app->levels[i].mode, app->options.seed);
}

static void choose(struct app *app, int level) {
    app_play(app, &app->levels[level].mode);
}

static void go_home(struct app *app, int argument) {
    (void)argument;
    app_show(app, &HOME_SCREEN);
}

static box card_of(const struct app *app, int level) {
    box page = app->canvas.page;
    box room = {page.x + 24, page.y + 96, page.w - 48 + GAP, page.h - 120 + GAP};
    float rows_per_column = app->canvas.is_tall ? 1.8f : 0.55f;
    int rows = (int)lroundf(sqrtf((float)app->level_count * rows_per_column));
    int columns = (app->level_count + rows - 1) / rows;
    rows = (app->level_count + columns - 1) / columns;
    vec2 place = vector_to((point){level % columns, level / columns});
    vec2 pitch = {room.w / (float)columns, room.h / (float)rows};
    return (box){room.x + place.x * pitch.x, room.y + place.y * pitch.y, pitch.x - GAP,
                 pitch.y - GAP};
}

static void arrange(struct app *app) {
    for (int i = 0; i < app->level_count; i++) {
        box card = card_of(app, i);
        table_fit(app->tables[i], &app->canvas,
                  (box){card.x + 10, card.y + 10, card.w - 20, card.h - 10 - CAPTION});
        menu_add(&app->menu,
                 (struct button){card, app->levels[i].title.text, choose, i, .card = true});
    }
    box page = app->canvas.page;
    menu_add(&app->menu, (struct button){{page.x + page.w - 148, page.y + 28, 124, 44},
                                         "Back",
                                         go_home,
                                         .shortcut = SDLK_ESCAPE,
                                         .accent = MUTED});
}

static void draw_card(struct app *app, int level) {
    struct canvas *canvas = &app->canvas;
    box card = card_of(app, level);
    phrase caption = {""};
    phrase_add(&caption, "%d  %s", level + 1, app->levels[level].title.text);
    if (app->menu.focus == level)
        draw_box(canvas, grown(card, 4), 18, SKIN_MATCH3.accent);
    draw_box(canvas, card, 14, BUTTON);
    draw_board(canvas, scene_of(app->tables[level]), &app->tables[level]->effects,
               app->tables[level]->layout);
    draw_text(canvas, caption.text, (vec2){center_of(card).x, card.y + card.h - CAPTION / 2},
              (struct lettering){16, WHITE, .room = card.w - 16});
    if (app->levels[level].won)
        draw_sprite(canvas, paint_icon, ICON_CHECK,
                    pose_at((vec2){card.x + card.w - 16, card.y + 16}, 28));
    for (int star = 0; star < app->levels[level].stars; star++)
        draw_sprite(
            canvas, paint_icon, ICON_STAR,
            pose_tinted(pose_at((vec2){card.x + 15 + 20 * (float)star, card.y + 15}, 26), GOLD));
}

static void draw(struct app *app) {
    box page = app->canvas.page;
    draw_text(&app->canvas, "Match-3 levels", (vec2){page.x + 26, page.y + 50},
              (struct lettering){36, SKIN_MATCH3.accent, .align = ALIGN_LEFT});
    for (int i = 0; i < app->level_count; i++)
        draw_card(app, i);
}

const struct screen LEVELS_SCREEN = {.enter = enter, .arrange = arrange, .draw = draw};
