/* The home screen: a card for each game, with its modes and a board that plays itself. */
#include "../app.h"
#include "../gfx/text.h"
#include "../view/board.h"

static const struct mode PREVIEWS[GAME_COUNT] = {
    {GG_GAME_2048, .text = ". . 2 .\n4 . 8 2\n64 32 16 8\n1024 512 256 128"},
    {GG_GAME_MINES, .text = "width: 8\nheight: 8\nmines: 10\nfirst_click: no_guess"},
    {GG_GAME_MATCH3, .text = "preset: specials\nwidth: 6\nheight: 6\ncolors: 5"}};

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
                             {at.x + 418, at.y + 48},
                             {at.x + 288, at.y + 90}};
    }
    at.x += 310 * (float)game;
    return (struct card){{at.x, at.y, 292, 480},
                         {at.x + 14, at.y + 66, 264, 246},
                         {at.x + 146, at.y + 35},
                         {at.x + 16, at.y + 324}};
}

static void enter(struct app *app) {
    for (int game = 0; game < GAME_COUNT; game++) {
        app_add_table(app, &PREVIEWS[game], app->options.seed);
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

static void turn_lives(struct app *app, int argument) {
    app->options.extra_lives = app->options.extra_lives ? 0 : argument;
}

static void turn_fairness(struct app *app, int argument) {
    (void)argument;
    app->options.is_fair = !app->options.is_fair;
}

static rgb accent_of(const struct app *app, int game) {
    return skin_of(scene_of(app->tables[game]))->accent;
}

/* Minesweeper has two switches in place of its last two modes. */
static struct button button_for(const struct app *app, int game, int place) {
    const struct options *options = &app->options;
    const struct mode *mode = &MODES[game][place];
    if (mode->title)
        return (struct button){.label = mode->title,
                               .press = choose,
                               .argument = game * MODES_PER_GAME + place,
                               .disabled = !mode->text && app->level_count == 0};
    if (place % 2 == 0)
        return (struct button){.label = options->extra_lives ? "Lives: on" : "Lives: off",
                               .press = turn_lives,
                               .argument = 2,
                               .bright = options->extra_lives > 0};
    return (struct button){.label = options->is_fair ? "Fair: on" : "Fair: off",
                           .press = turn_fairness,
                           .bright = options->is_fair};
}

static void add_modes(struct app *app, int game, vec2 corner) {
    for (int i = 0; i < MODES_PER_GAME; i++) {
        vec2 place = vector_to((point){i % 2, i / 2});
        struct button button = button_for(app, game, i);
        button.area = (box){corner.x + 135 * place.x, corner.y + 50 * place.y, 125, 43};
        button.accent = accent_of(app, game);
        menu_add(&app->menu, button);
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
    const struct scene *scene = scene_of(table);
    if (scene_has_ended(scene))
        table_act(table, (struct gesture){RESTART, .seed = (uint64_t)(table->play.seconds * 1000)});
    else if (table->play.deal.kind == GG_GAME_MINES && !table->play.clock_runs)
        table_act(table, (struct gesture){TAP, .cell = scene_middle(scene)});
    else
        table_hint(table);
}

static void update(struct app *app, float seconds) {
    for (int game = 0; game < GAME_COUNT; game++) {
        struct table *table = app->tables[game];
        bool ended = scene_has_ended(scene_of(table));
        if (session_at_rest(&table->play))
            app->pauses[game] += seconds;
        if (table->play.hint.shown)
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
        draw_text(canvas, GAME_TITLES[PREVIEWS[game].kind], card.title,
                  (struct lettering){30, .color = accent_of(app, game)});
        draw_board(canvas, scene_of(app->tables[game]), &app->tables[game]->effects,
                   app->tables[game]->layout);
    }
    for (int game = 0; game < GAME_COUNT; game++)
        draw_effects(canvas, &app->tables[game]->effects, &app->tables[game]->layout);
}

const struct screen HOME_SCREEN = {enter, arrange, draw, .update = update};
