#include "app.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct app *app_open(struct options options) {
    struct app *app = renew(NULL, 1, sizeof *app);
    if (!canvas_open(&app->canvas, options.width, options.font)) {
        fprintf(stderr, "arcade: %s\n", SDL_GetError());
        app_close(app);
        return NULL;
    }
    app->level_count = levels_load(app->levels, SOURCE_DIR "/examples/levels");
    app->options = options;
    app->running = true;
    app_show(app, &HOME_SCREEN);
    return app;
}

static void close_tables(struct app *app) {
    while (app->table_count > 0)
        table_close(app->tables[--app->table_count]);
}

void app_close(struct app *app) {
    close_tables(app);
    for (int i = 0; i < app->level_count; i++)
        level_release(&app->levels[i]);
    canvas_close(&app->canvas);
    free(app);
}

void app_add_table(struct app *app, const struct mode *mode, uint64_t seed) {
    gg_error error;
    phrase rules = {""};
    struct deal deal = {mode->kind, mode->text, .length = strlen(mode->text)};
    if (mode->level) {
        deal = mode->level->deal;
    } else if (mode->kind == GG_GAME_MINES) {
        phrase_add(&rules, "%s\nextra_lives: %d", mode->text, app->options.extra_lives);
        deal = (struct deal){mode->kind, rules.text, .length = strlen(rules.text)};
    }
    deal.seed = seed;
    deal.is_fair = app->options.is_fair;
    deal.network = app->options.network;
    struct table *table = table_open(&deal, &error);
    if (table) {
        app->tables[app->table_count++] = table;
    } else {
        app->failure = gg_status_text(error.status);
        app->running = false;
    }
}

static void arrange(struct app *app) {
    canvas_measure(&app->canvas);
    app->menu.count = 0;
    if (app->running)
        app->screen->arrange(app);
}

void app_show(struct app *app, const struct screen *screen) {
    close_tables(app);
    app->screen = screen;
    app->menu = (struct menu){.held = -1, .arrows = true};
    app->needs_drawing = true;
    screen->enter(app);
    arrange(app);
}

void app_play(struct app *app, const struct mode *mode) {
    app->mode = mode;
    app_show(app, &PLAY_SCREEN);
}

static void point_at(struct app *app, int x, int y) {
    app->pointer = times((vec2){(float)x, (float)y}, app->canvas.mouse_scale);
}

static void handle(struct app *app, const SDL_Event *event) {
    if (event->type == SDL_QUIT)
        app->running = false;
    if (event->type == SDL_RENDER_DEVICE_RESET)
        cache_clear(&app->canvas.cache);
    if (event->type == SDL_MOUSEMOTION)
        point_at(app, event->motion.x, event->motion.y);
    if (event->type == SDL_MOUSEBUTTONDOWN || event->type == SDL_MOUSEBUTTONUP)
        point_at(app, event->button.x, event->button.y);
    const struct button *button = menu_handle(&app->menu, event, app->pointer);
    if (button) {
        button->press(app, button->argument);
        arrange(app);
    } else if (app->screen->handle) {
        app->screen->handle(app, event);
    }
}

static void update(struct app *app, float seconds) {
    if (app->screen->update)
        app->screen->update(app, seconds);
    for (int i = 0; i < app->table_count; i++)
        if (table_update(app->tables[i], seconds))
            app->needs_drawing = true;
}

void app_read_input(struct app *app) {
    SDL_Event event;
    while (app->running && SDL_PollEvent(&event)) {
        app->needs_drawing = true;
        app->idle_seconds = 0;
        handle(app, &event);
    }
}

void app_advance(struct app *app, float seconds) {
    app->idle_seconds += seconds;
    if (app->running)
        update(app, seconds);
    arrange(app);
}

void app_draw(struct app *app) {
    if (!app->running)
        return;
    canvas_clear(&app->canvas, BACKDROP);
    app->screen->draw(app);
    menu_draw(&app->canvas, &app->menu);
    app->needs_drawing = false;
}
