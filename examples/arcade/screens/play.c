/* The screen of one game: a sidebar, the board, and a strip of text beneath it. */
#include "../app.h"
#include "../gfx/text.h"
#include "../view/board.h"
#include "markers.h"
#include "panel.h"

static const float MARGIN = 24;
static const float SIDEBAR = 236;
static const float STRIP = 56;
static const float BUTTON_PITCH = 54;

static box sidebar_of(const struct app *app) {
    return (box){MARGIN, app_page(app).y + MARGIN, SIDEBAR, CANVAS_HEIGHT - 2 * MARGIN};
}

static box stage_of(const struct app *app) {
    box window = app->canvas.area;
    float left = SIDEBAR + 2 * MARGIN;
    return (box){left, 18, window.w - left - MARGIN, window.h - 18 - STRIP - 28};
}

static box strip_of(const struct app *app) {
    box stage = stage_of(app);
    box board = app->tables[0]->layout.area;
    return box_around((vec2){center_of(stage).x, board.y + board.h + 22 + STRIP / 2},
                      fminf(stage.w, 544), STRIP);
}

/* The number of the level being played, from 0, or -1. */
static int level_number(const struct app *app) {
    for (int i = 0; i < app->level_count; i++)
        if (app->mode == &app->levels[i].mode)
            return i;
    return -1;
}

static void enter(struct app *app) {
    app_add_table(app, app->mode, app->seed++);
    app->menu.arrows = false;
    app->menu.focus = -1;
    app->hand = (struct hand){0};
    if (app->table_count == 0)
        return;
    app->hand.cursor = scene_middle(&app->tables[0]->animator.scene);
    if (app->mode->advice)
        table_say(app->tables[0], app->mode->advice);
}

static void act(struct app *app, int verb) {
    table_act(app->tables[0],
              (struct action){(enum verb)verb, .seed = verb == RESTART ? app->seed++ : 0});
}

static void hint(struct app *app, int argument) {
    (void)argument;
    table_hint(app->tables[0]);
}

static void leave(struct app *app, int level) {
    app_show(app, level >= 0 ? &LEVELS_SCREEN : &HOME_SCREEN);
    app->menu.focus = SDL_max(level, 0);
}

static void play_level(struct app *app, int level) {
    app_play(app, &app->levels[level].mode);
}

/* Row 0 is the lowest of the three, and column -1 spans both. */
static box button_area(const struct app *app, int row, int column) {
    box sidebar = sidebar_of(app);
    float width = column < 0 ? sidebar.w : sidebar.w / 2 - 5;
    return (box){column > 0 ? sidebar.x + sidebar.w - width : sidebar.x,
                 sidebar.y + sidebar.h - 46 - BUTTON_PITCH * (float)row, width, 46};
}

static void add_controls(struct app *app, const struct table *table) {
    struct status status = table_status(table);
    const struct button buttons[] = {
        {button_area(app, 2, -1), table->hint.shown ? "Play the hint" : "Hint", hint, 0, SDLK_h,
         MINT, table->hint.shown, .disabled = scene_has_ended(&table->animator.scene)},
        {button_area(app, 1, 0), "Undo", act, UNDO, SDLK_z, MUTED, .disabled = !status.can_undo},
        {button_area(app, 1, 1), "Redo", act, REDO, SDLK_y, MUTED, .disabled = !status.can_redo},
        {button_area(app, 0, 0), "New", act, RESTART, SDLK_n, .accent = MUTED},
        {button_area(app, 0, 1), "Back", leave, level_number(app), SDLK_ESCAPE, .accent = MUTED}};
    for (int i = 0; i < COUNT(buttons); i++)
        menu_add(&app->menu, buttons[i]);
}

static void add_way_on(struct app *app, bool won) {
    box strip = strip_of(app);
    int level = level_number(app);
    struct button button = {{strip.x + strip.w - 176, strip.y + 6, 170, strip.h - 12},
                            "Play again",
                            act,
                            RESTART,
                            SDLK_RETURN,
                            MINT,
                            .bright = true};
    if (won && level >= 0 && level + 1 < app->level_count) {
        button.label = "Next level";
        button.press = play_level;
        button.argument = level + 1;
    }
    menu_add(&app->menu, button);
}

static void arrange(struct app *app) {
    struct table *table = app->tables[0];
    table_fit(table, &app->canvas, stage_of(app));
    add_controls(app, table);
    if (scene_has_ended(&table->animator.scene))
        add_way_on(app, table->animator.scene.state == GG_STATE_WON);
}

static void handle(struct app *app, const SDL_Event *event) {
    hand_handle(&app->hand, app->tables[0], event, app->pointer);
}

static void update(struct app *app, float seconds) {
    (void)seconds;
    if (level_number(app) >= 0 && app->tables[0]->animator.scene.state == GG_STATE_WON)
        app->levels[level_number(app)].won = true;
}

static void draw_strip(struct app *app, const struct table *table) {
    const struct scene *scene = &table->animator.scene;
    box strip = strip_of(app);
    if (!scene_has_ended(scene)) {
        bool news = table->message[0] != '\0';
        draw_text(&app->canvas, news ? table->message : table->game->help, center_of(strip),
                  (struct lettering){news ? 20 : 15, news ? MINT : MUTED, .room = stage_of(app).w});
        return;
    }
    bool won = scene->state == GG_STATE_WON;
    float swell = overshoot(scene_progress(scene, scene->state_changed_at, 0.35f)) - 1;
    draw_box(&app->canvas, strip, 16, PANEL);
    draw_text(&app->canvas, won ? "You win!" : table_status(table).loss,
              (vec2){strip.x + 20, center_of(strip).y},
              (struct lettering){30, won ? GOLD : ROSE, ALIGN_LEFT, .swell = swell});
}

static void draw(struct app *app) {
    struct canvas *canvas = &app->canvas;
    const struct table *table = app->tables[0];
    box sidebar = sidebar_of(app);
    draw_text(canvas, table->game->title, (vec2){sidebar.x + 2, sidebar.y + 16},
              (struct lettering){34, table->game->accent, ALIGN_LEFT, .room = sidebar.w});
    draw_text(canvas, app->mode->title, (vec2){sidebar.x + 3, sidebar.y + 52},
              (struct lettering){17, MUTED, ALIGN_LEFT, .room = sidebar.w});
    draw_panel(canvas, table,
               (box){sidebar.x, sidebar.y + 76, sidebar.w, sidebar.h - 80 - 3 * BUTTON_PITCH});
    draw_strip(app, table);
    draw_board(canvas, &table->animator, table->layout);
    draw_markers(canvas, table, &app->hand);
    draw_effects(canvas, &table->animator.effects, &table->layout);
}

const struct screen PLAY_SCREEN = {enter, arrange, draw, handle, update};
