#include "robot.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const float PATIENCE = 120; /* seconds of play */

_Noreturn void give_up(const char *file, int line, const char *expected) {
    fprintf(stderr, "%s:%d: expected %s\n", file, line, expected);
    _Exit(EXIT_FAILURE);
}

void robot_start(struct robot *robot, struct options options) {
    SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
    SDL_setenv("SDL_RENDER_DRIVER", "software", 1);
    SDL_setenv("SDL_RENDER_VSYNC", "0", 1);
    robot->app = app_open(options);
    REQUIRE(robot->app);
}

struct table *robot_table(const struct robot *robot) {
    REQUIRE(robot->app->screen == &PLAY_SCREEN);
    return robot->app->tables[0];
}

SDL_Surface *robot_screenshot(const struct robot *robot) {
    SDL_Renderer *renderer = robot->app->canvas.renderer;
    int width = 0;
    int height = 0;
    SDL_GetRendererOutputSize(renderer, &width, &height);
    SDL_Surface *shot =
        SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, SDL_PIXELFORMAT_RGB888);
    REQUIRE(shot);
    REQUIRE(SDL_RenderReadPixels(renderer, NULL, SDL_PIXELFORMAT_RGB888, shot->pixels,
                                 shot->pitch) == 0);
    return shot;
}

void robot_frame(struct robot *robot) {
    app_read_input(robot->app);
    app_advance(robot->app, robot->step);
    robot->frame_was_needed = robot->app->needs_drawing;
    app_draw(robot->app);
    REQUIRE(!robot->app->failure);
    robot->after_frame(robot);
    SDL_RenderPresent(robot->app->canvas.renderer);
}

void robot_wait(struct robot *robot, float seconds) {
    for (long frames = lroundf(seconds / robot->step); frames > 0; frames--)
        robot_frame(robot);
}

void robot_wait_for_rest(struct robot *robot) {
    const struct table *table = robot_table(robot);
    for (int frames = 0; !session_at_rest(&table->play) || table->hint_wanted; frames++) {
        REQUIRE((float)frames * robot->step < PATIENCE);
        robot_frame(robot);
    }
}

static void send(struct robot *robot, SDL_Event event) {
    REQUIRE(SDL_PushEvent(&event) == 1);
    robot_frame(robot);
}

void robot_key(struct robot *robot, SDL_Keycode key) {
    send(robot, (SDL_Event){.key = {.type = SDL_KEYDOWN, .keysym.sym = key}});
}

static SDL_Point mouse_position(const struct robot *robot) {
    vec2 at = times(robot->pointer, 1 / robot->app->canvas.mouse_scale);
    return (SDL_Point){(int)lroundf(at.x), (int)lroundf(at.y)};
}

static void glide(struct robot *robot, vec2 target, float seconds) {
    vec2 start = robot->pointer;
    int frames = 1 + (int)(seconds / robot->step);
    for (int frame = 1; frame <= frames; frame++) {
        robot->pointer = between(start, target, ease_in_out((float)frame / (float)frames));
        SDL_Point at = mouse_position(robot);
        send(robot, (SDL_Event){.motion = {.type = SDL_MOUSEMOTION, .x = at.x, .y = at.y}});
    }
}

void robot_point(struct robot *robot, vec2 target) {
    glide(robot, target, robot->travel);
}

static void work_button(struct robot *robot, uint32_t type, uint8_t button) {
    SDL_Point at = mouse_position(robot);
    send(robot, (SDL_Event){.button = {.type = type, .button = button, .x = at.x, .y = at.y}});
}

static void click_at(struct robot *robot, vec2 target, uint8_t button) {
    robot_point(robot, target);
    work_button(robot, SDL_MOUSEBUTTONDOWN, button);
    work_button(robot, SDL_MOUSEBUTTONUP, button);
}

void robot_press(struct robot *robot, const char *label) {
    const struct menu *menu = &robot->app->menu;
    int i = 0;
    while (i < menu->count && strcmp(menu->buttons[i].label, label) != 0)
        i++;
    if (i == menu->count)
        give_up(__FILE__, __LINE__, label);
    click_at(robot, center_of(menu->buttons[i].area), SDL_BUTTON_LEFT);
}

static vec2 point_on(const struct robot *robot, point cell) {
    return layout_point(&robot_table(robot)->layout, vector_to(cell));
}

void robot_click(struct robot *robot, point cell, uint8_t button) {
    click_at(robot, point_on(robot, cell), button);
}

void robot_drag(struct robot *robot, point cell, int direction) {
    robot_point(robot, point_on(robot, cell));
    work_button(robot, SDL_MOUSEBUTTONDOWN, SDL_BUTTON_LEFT);
    glide(robot, point_on(robot, neighbor(cell, direction)), robot->travel / 3);
    work_button(robot, SDL_MOUSEBUTTONUP, SDL_BUTTON_LEFT);
}
