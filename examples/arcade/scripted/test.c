/* Plays all three games through the arcade's own input, and checks every frame. */
#include "test.h"

#include "../../common/motion.h"

#include <stdio.h>

static void check_frame(struct robot *robot) {
    check_skipped_frame(robot);
    for (int i = 0; i < robot->app->table_count; i++)
        if (animator_at_rest(&robot->app->tables[i]->play.animator))
            check_picture(robot->app->tables[i]);
}

const struct hint *ask_for_hint(struct robot *robot) {
    robot_key(robot, SDLK_h);
    robot_wait_for_rest(robot);
    REQUIRE(robot_table(robot)->play.hint.shown && robot_table(robot)->play.message.text[0]);
    return &robot_table(robot)->play.hint;
}

bool has_ended(const struct robot *robot) {
    return scene_has_ended(scene_of(robot_table(robot)));
}

bool tile_is_on_its_way(const struct scene *scene) {
    for (int i = 0; i < scene->tile_count; i++)
        if (distance(tile_position(scene, &scene->tiles[i]), vector_to(scene->tiles[i].cell)) >
            0.1f)
            return true;
    return false;
}

static void test_home(struct robot *robot) {
    struct app *app = robot->app;
    robot_wait(robot, 1.5f);
    for (int game = 0; game < GAME_COUNT; game++)
        REQUIRE(gg_game_undo_count(app->tables[game]->play.game) > 0);
    robot_key(robot, SDLK_RIGHT);
    robot_key(robot, SDLK_RIGHT);
    robot_key(robot, SDLK_DOWN);
    robot_key(robot, SDLK_RETURN);
    REQUIRE(app->screen == &PLAY_SCREEN && app->mode == &MODES[1][2]);
    robot_key(robot, SDLK_ESCAPE);
}

static void test_every_mode_opens(struct robot *robot) {
    for (int i = 0; i < GAME_COUNT * MODES_PER_GAME; i++) {
        const struct mode *mode = &MODES[i / MODES_PER_GAME][i % MODES_PER_GAME];
        if (!mode->title)
            continue;
        robot_point(robot, center_of(robot->app->menu.buttons[i].area));
        robot_key(robot, SDLK_SPACE);
        REQUIRE(mode->text ? robot->app->mode == mode : robot->app->screen == &LEVELS_SCREEN);
        robot_press(robot, "Back");
        REQUIRE(robot->app->screen == &HOME_SCREEN);
    }
}

int main(int argc, char **argv) {
    (void)argc;
    (void)argv;
    struct robot robot = {.step = 0.05f, .after_frame = check_frame};
    robot_start(&robot, (struct options){.width = CANVAS_WIDTH / 2, .seed = 1});
    check_outlines();
    test_home(&robot);
    test_every_mode_opens(&robot);
    test_2048(&robot);
    test_mines(&robot);
    test_match3(&robot);
    test_pieces(&robot);
    test_budgets(&robot);
    test_idle(&robot);
    test_window(&robot);
    robot_key(&robot, SDLK_q);
    REQUIRE(!robot.app->running);
    app_close(robot.app);
    puts("The arcade played all three games.");
    return 0;
}
