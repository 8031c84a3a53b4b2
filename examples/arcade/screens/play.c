/* The screen of one game: its panel and buttons, the board, and a strip of text beneath that. */
#include "../../common/replay_file.h"
#include "../../common/words.h"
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
    float width = fminf(stage.w, 680);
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
    app_add_table(app, app->mode, app->options.seed++);
    app->menu.arrows = false;
    app->menu.focus = -1;
    app->hand = (struct hand){0};
    if (app->table_count == 0)
        return;
    app->tables[0]->has_panel = true;
    app->hand.cursor = scene_middle(scene_of(app->tables[0]));
    if (app->mode->level && !app->tables[0]->play.message.text[0])
        app->tables[0]->play.message = app->mode->level->tip;
}

static void act(struct app *app, int verb) {
    table_act(app->tables[0],
              (struct gesture){(enum verb)verb, .seed = verb == RESTART ? app->options.seed++ : 0});
}

static void hint(struct app *app, int argument) {
    (void)argument;
    table_hint(app->tables[0]);
}

static void save_replay(struct app *app, int argument) {
    (void)argument;
    replay_file_write(&app->tables[0]->play, NULL);
}

static void leave(struct app *app, int level) {
    app_show(app, level >= 0 ? &LEVELS_SCREEN : &HOME_SCREEN);
    app->menu.focus = SDL_max(level, 0);
}

static void play_level(struct app *app, int level) {
    app_play(app, &app->levels[level].mode);
}

static void add_controls(struct app *app, const struct table *table) {
    struct play_areas areas = areas_of(app);
    const struct button buttons[] = {
        {areas.hint, table->play.hint.shown ? "Play the hint" : "Hint", hint, 0, SDLK_h, MINT,
         table->play.hint.shown, .disabled = scene_has_ended(scene_of(table))},
        {areas.undo, "Undo", act, UNDO, SDLK_z, MUTED,
         .disabled = gg_game_undo_count(table->play.game) == 0},
        {areas.redo, "Redo", act, REDO, SDLK_y, MUTED,
         .disabled = gg_game_redo_count(table->play.game) == 0},
        {areas.restart, "New", act, RESTART, SDLK_n, .accent = MUTED},
        {areas.save, "Save", save_replay, 0, SDLK_r, .accent = MUTED},
        {areas.back, "Back", leave, level_number(app), SDLK_ESCAPE, .accent = MUTED}};
    for (int i = 0; i < COUNT(buttons); i++)
        menu_add(&app->menu, buttons[i]);
}

/* A finished game offers the next level, or another try. */
static void add_continue_button(struct app *app, bool won) {
    box strip = strip_of(app);
    int level = level_number(app);
    struct button button = {{strip.x + strip.w - 156, strip.y + 6, 150, strip.h - 12},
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
    if (scene_has_ended(scene_of(table)))
        add_continue_button(app, scene_of(table)->state == GG_STATE_WON);
}

static void handle(struct app *app, const SDL_Event *event) {
    hand_handle(&app->hand, app->tables[0], event, app->pointer);
}

static void update(struct app *app, float seconds) {
    const struct scene *scene = scene_of(app->tables[0]);
    (void)seconds;
    if (level_number(app) < 0 || scene->state != GG_STATE_WON)
        return;
    struct level *level = &app->levels[level_number(app)];
    level->won = true;
    level->stars = larger(level->stars, (int)scene->counters[GG_COUNTER_STARS]);
}

static void draw_verdict(struct canvas *canvas, const struct session *play, box strip) {
    const struct scene *scene = &play->animator.scene;
    const char *detail = play->message.text[0] ? play->message.text : play->skill.text;
    float swell = overshoot(scene_progress(scene, scene->state_changed_at, 0.35f)) - 1;
    box words = {strip.x + 18, strip.y, strip.w - 186, strip.h};
    float room = detail[0] ? 0.34f * words.w : words.w;
    draw_box(canvas, strip, 16, PANEL);
    draw_text(canvas, words_for_end(scene).text, (vec2){words.x, center_of(strip).y},
              (struct lettering){28, scene->state == GG_STATE_WON ? GOLD : ROSE, ALIGN_LEFT, room,
                                 .swell = swell});
    draw_sentence(canvas, detail, (vec2){words.x + 0.68f * words.w, center_of(strip).y},
                  (struct lettering){14, WHITE, .room = 0.62f * words.w});
}

/* With no message, it explains the piece under the cursor, or else the game. */
static void draw_strip(struct app *app, const struct table *table) {
    const struct scene *scene = scene_of(table);
    struct lettering style = {18, MINT, .room = areas_of(app).stage.w};
    phrase words = table->play.message;
    if (scene_has_ended(scene)) {
        draw_verdict(&app->canvas, &table->play, strip_of(app));
        return;
    }
    if (!words.text[0] && app->hand.cursor_shown && session_at_rest(&table->play))
        words = words_for_cell(scene, app->hand.cursor);
    if (!words.text[0]) {
        style = (struct lettering){15, MUTED, .room = style.room};
        phrase_add(&words, "%s", skin_of(scene)->help);
        if (scene->setting.kind == GG_GAME_2048)
            phrase_add(&words, " %s", words_for_merging(&scene->setting));
        if (scene->setting.match3.specials == GG_MATCH3_SPECIALS_TAP)
            phrase_add(&words, " Click a special to fire it.");
    }
    draw_sentence(&app->canvas, words.text, center_of(strip_of(app)), style);
}

static void draw_title(struct canvas *canvas, const char *text, box area, float size, rgb color) {
    draw_text(canvas, text, (vec2){area.x, center_of(area).y},
              (struct lettering){size, color, ALIGN_LEFT, .room = area.w});
}

static void draw(struct app *app) {
    struct canvas *canvas = &app->canvas;
    const struct table *table = app->tables[0];
    struct play_areas areas = areas_of(app);
    draw_title(canvas, GAME_TITLES[table->play.deal.kind], areas.game_title, 34,
               skin_of(scene_of(table))->accent);
    phrase subtitle = {""};
    phrase_add(&subtitle, "%s%s%s", app->mode->title, table->play.deal.is_fair ? ", fair" : "",
               table->play.deal.network ? ", network" : "");
    draw_title(canvas, subtitle.text, areas.mode_title, 17, MUTED);
    draw_strip(app, table);
    draw_board(canvas, scene_of(table), &table->effects, table->layout);
    draw_markers(canvas, table, &app->hand);
    draw_effects(canvas, &table->effects, &table->layout);
    draw_panel(canvas, table, areas.panel);
}

const struct screen PLAY_SCREEN = {enter, arrange, draw, handle, update};
