/* The screen of one game: its panel and buttons, the board, and a strip of text beneath that. */
#include "../app.h"
#include "../gfx/text.h"
#include "../view/board.h"
#include "markers.h"
#include "panel.h"
#include "play_areas.h"

static struct play_areas areas_of(const struct app *app) {
    return play_areas_of(&app->canvas, app->tables[0]);
}

static box strip_of(const struct app *app) {
    box stage = areas_of(app).stage;
    box board = app->tables[0]->layout.area;
    float width = fminf(stage.w, 544);
    return (box){center_of(stage).x - width / 2, board.y + board.h + STRIP_GAP, width,
                 STRIP_HEIGHT};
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
    app->tables[0]->has_panel = true;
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

static void add_controls(struct app *app, const struct table *table) {
    struct status status = table_status(table);
    struct play_areas areas = areas_of(app);
    const struct button buttons[] = {
        {areas.hint, table->hint.shown ? "Play the hint" : "Hint", hint, 0, SDLK_h, MINT,
         table->hint.shown, .disabled = scene_has_ended(&table->animator.scene)},
        {areas.undo, "Undo", act, UNDO, SDLK_z, MUTED, .disabled = !status.can_undo},
        {areas.redo, "Redo", act, REDO, SDLK_y, MUTED, .disabled = !status.can_redo},
        {areas.restart, "New", act, RESTART, SDLK_n, .accent = MUTED},
        {areas.back, "Back", leave, level_number(app), SDLK_ESCAPE, .accent = MUTED}};
    for (int i = 0; i < COUNT(buttons); i++)
        menu_add(&app->menu, buttons[i]);
}

/* A finished game offers the next level, or another try. */
static void add_continue_button(struct app *app, bool won) {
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
    table_fit(table, &app->canvas, areas_of(app).stage);
    add_controls(app, table);
    if (scene_has_ended(&table->animator.scene))
        add_continue_button(app, table->animator.scene.state == GG_STATE_WON);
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
        bool has_message = table->message[0] != '\0';
        draw_text(&app->canvas, has_message ? table->message : table->game->help, center_of(strip),
                  (struct lettering){has_message ? 20 : 15, has_message ? MINT : MUTED,
                                     .room = areas_of(app).stage.w});
        return;
    }
    bool won = scene->state == GG_STATE_WON;
    float swell = overshoot(scene_progress(scene, scene->state_changed_at, 0.35f)) - 1;
    draw_box(&app->canvas, strip, 16, PANEL);
    draw_text(&app->canvas, won ? "You win!" : table_status(table).loss,
              (vec2){strip.x + 20, center_of(strip).y},
              (struct lettering){30, won ? GOLD : ROSE, ALIGN_LEFT, .swell = swell});
}

static void draw_title(struct canvas *canvas, const char *text, box area, float size, rgb color) {
    draw_text(canvas, text, (vec2){area.x, center_of(area).y},
              (struct lettering){size, color, ALIGN_LEFT, .room = area.w});
}

static void draw(struct app *app) {
    struct canvas *canvas = &app->canvas;
    const struct table *table = app->tables[0];
    struct play_areas areas = areas_of(app);
    draw_title(canvas, table->game->title, areas.game_title, 34, table->game->accent);
    draw_title(canvas, app->mode->title, areas.mode_title, 17, MUTED);
    draw_panel(canvas, table, areas.panel);
    draw_strip(app, table);
    draw_board(canvas, &table->animator, table->layout);
    draw_markers(canvas, table, &app->hand);
    draw_effects(canvas, &table->animator.effects, &table->layout);
}

const struct screen PLAY_SCREEN = {enter, arrange, draw, handle, update};
