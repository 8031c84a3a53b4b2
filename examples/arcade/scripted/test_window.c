/* Every screen suits a window of any shape. */
#include "test.h"

static void resize_window(struct robot *robot, int width, int height) {
    SDL_SetWindowSize(robot->app->canvas.window, width, height);
    robot_frame(robot);
}

static bool overlap(box a, box b) {
    return a.x < b.x + b.w && b.x < a.x + a.w && a.y < b.y + b.h && b.y < a.y + a.h;
}

static bool is_within(box inner, box outer) {
    return contains(outer, (vec2){inner.x, inner.y}) &&
           contains(outer, (vec2){inner.x + inner.w, inner.y + inner.h});
}

/* A level's card is the only button that may lie under a board. */
static void nothing_overlaps(const struct app *app) {
    for (int i = 0; i < app->menu.count; i++) {
        const struct button *button = &app->menu.buttons[i];
        REQUIRE(is_within(button->area, app->canvas.area));
        for (int j = 0; j < i; j++)
            REQUIRE(!overlap(button->area, app->menu.buttons[j].area));
        for (int j = 0; j < app->table_count; j++)
            REQUIRE(button->card || !overlap(button->area, app->tables[j]->layout.area));
    }
    for (int i = 0; i < app->table_count; i++)
        REQUIRE(is_within(app->tables[i]->layout.area, app->canvas.area));
}

static void visit_every_screen(struct robot *robot) {
    struct app *app = robot->app;
    nothing_overlaps(app);
    robot_press(robot, "Levels");
    nothing_overlaps(app);
    robot_press(robot, app->levels[app->level_count - 1].title.text);
    nothing_overlaps(app);
    robot_press(robot, "Back");
    robot_press(robot, "Back");
}

static void a_tall_window_gives_the_board_its_width(struct robot *robot) {
    const struct app *app = robot->app;
    resize_window(robot, 320, 600);
    REQUIRE(app->tables[0]->layout.area.y < app->tables[1]->layout.area.y);
    app_play(robot->app, &MODES[0][0]);
    REQUIRE(robot_table(robot)->layout.area.w > 0.85f * app->canvas.area.w);
    robot_press(robot, "Back");
}

void test_window(struct robot *robot) {
    static const SDL_Point SIZES[] = {{320, 480}, {320, 900}, {400, 401}, {400, 400}, {900, 320}};
    a_tall_window_gives_the_board_its_width(robot);
    for (int i = 0; i < COUNT(SIZES); i++) {
        resize_window(robot, SIZES[i].x, SIZES[i].y);
        visit_every_screen(robot);
    }
    resize_window(robot, CANVAS_WIDTH / 2, CANVAS_HEIGHT / 2);
}
