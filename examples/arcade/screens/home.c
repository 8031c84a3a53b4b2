/* The home screen: a card for each game, with its modes and a board that plays itself. */
#include "../app.h"
#include "../gfx/text.h"
#include "../view/board.h"

static const struct mode PREVIEWS[GAME_COUNT] = {
    {&GAME_2048, .text = ". . 2 .\n4 . 8 2\n64 32 16 8\n1024 512 256 128"},
    {&GAME_MINES, .text = "width: 8\nheight: 8\nmines: 10\nfirst_click: no_guess"},
    {&GAME_MATCH3, .text = "preset: specials\nwidth: 6\nheight: 6\ncolors: 5"}};

static const float PAUSES[GAME_COUNT] = {0.5f, 0.7f, 0.6f};
static const float PAUSE_AT_END = 2;
/* With no input for this many seconds the boards stop playing, so that the arcade can sleep. */
static const float LONGEST_UNATTENDED = 10;

/* Where the parts of a game's card are. */
struct card {
    box area, board;
    vec2 title;   /* its middle */
    vec2 buttons; /* the corner of the first */
};

/* The cards stand side by side, or in a tall window lie one above another. */
static struct card card_of(const struct app *app, int game) {
    box page = app->canvas.page;
    vec2 at = {page.x + 24, page.y + 128};
    if (app->canvas.is_tall) {
        at.y += 275 * (float)game;
        return (struct card){{at.x, at.y, 592, 258},
                             {at.x + 14, at.y + 14, 230, 230},
                             {at.x + 418, at.y + 62},
                             {at.x + 288, at.y + 108}};
    }
    at.x += 310 * (float)game;
    return (struct card){{at.x, at.y, 292, 480},
                         {at.x + 14, at.y + 76, 264, 264},
                         {at.x + 146, at.y + 40},
                         {at.x + 16, at.y + 358}};
}

static void enter(struct app *app) {
    for (int game = 0; game < GAME_COUNT; game++) {
        app_add_table(app, &PREVIEWS[game], app->seed);
        app->pauses[game] = 0;
    }
}

static void choose(struct app *app, int index) {
    const struct mode *mode = &MODES[index / MODES_PER_GAME][index % MODES_PER_GAME];
    if (mode->text)
        app_play(app, mode);
    else
        app_show(app, &LEVELS_SCREEN);
}

static void quit(struct app *app, int argument) {
    (void)argument;
    app->running = false;
}

static void add_modes(struct app *app, int game, vec2 corner) {
    for (int i = 0; i < MODES_PER_GAME; i++) {
        vec2 place = spot_center((spot){i % 2, i / 2});
        box area = {corner.x + 135 * place.x, corner.y + 58 * place.y, 125, 48};
        menu_add(&app->menu,
                 (struct button){area, MODES[game][i].title, choose, game * MODES_PER_GAME + i,
                                 .accent = GAMES[game]->accent,
                                 .disabled = !MODES[game][i].text && app->level_count == 0});
    }
}

static void arrange(struct app *app) {
    for (int game = 0; game < GAME_COUNT; game++) {
        struct table *table = app->tables[game];
        struct card card = card_of(app, game);
        table_fit(table, &app->canvas, card.board);
        add_modes(app, game, card.buttons);
    }
    box page = app->canvas.page;
    menu_add(&app->menu, (struct button){{page.x + page.w - 128, page.y + 42, 104, 44},
                                         "Quit",
                                         quit,
                                         .shortcut = SDLK_q,
                                         .accent = MUTED});
}

/* Hints do the playing, but a first click in the middle opens more cells than theirs. */
static void play_on(struct table *table) {
    const struct scene *scene = &table->animator.scene;
    if (scene_has_ended(scene))
        table_act(table, (struct action){RESTART, .seed = (uint64_t)(table->seconds * 1000)});
    else if (table->game == &GAME_MINES && !table->clock_runs)
        table_act(table, (struct action){TAP, .cell = scene_middle(scene)});
    else
        table_hint(table);
}

static void update(struct app *app, float seconds) {
    for (int game = 0; game < GAME_COUNT; game++) {
        struct table *table = app->tables[game];
        bool ended = scene_has_ended(&table->animator.scene);
        if (table_at_rest(table))
            app->pauses[game] += seconds;
        if (table->hint.shown)
            table_hint(table);
        if (app->pauses[game] < (ended ? PAUSE_AT_END : PAUSES[game]) ||
            app->idle_seconds > LONGEST_UNATTENDED)
            continue;
        app->pauses[game] = 0;
        play_on(table);
    }
}

static void draw(struct app *app) {
    struct canvas *canvas = &app->canvas;
    box page = app->canvas.page;
    draw_text(canvas, "gridgames arcade", (vec2){page.x + 26, page.y + 54},
              (struct lettering){46, WHITE, .align = ALIGN_LEFT});
    draw_text(canvas, "Three games, one C library, one animator", (vec2){page.x + 28, page.y + 99},
              (struct lettering){17, MUTED, .align = ALIGN_LEFT});
    for (int game = 0; game < GAME_COUNT; game++) {
        struct card card = card_of(app, game);
        draw_box(canvas, card.area, 20, PANEL);
        draw_text(canvas, GAMES[game]->title, card.title,
                  (struct lettering){30, .color = GAMES[game]->accent});
        draw_board(canvas, &app->tables[game]->animator, app->tables[game]->layout);
    }
    for (int game = 0; game < GAME_COUNT; game++)
        draw_effects(canvas, &app->tables[game]->animator.effects, &app->tables[game]->layout);
}

const struct screen HOME_SCREEN = {enter, arrange, draw, .update = update};
