#include "../../common/replay_file.h"
#include "test.h"

#include <stdio.h>
#include <string.h>

static point find_mine(const struct table *table) {
    uint8_t is_mine[MAX_CELLS];
    int index = 0;
    REQUIRE(gg_mines_get_layout(gg_game_as_mines(table->play.game), is_mine, MAX_CELLS) == GG_OK);
    while (!is_mine[index])
        index++;
    return scene_point(scene_of(table), index);
}

static void a_flood_ripples(struct robot *robot) {
    const struct scene *scene = scene_of(robot_table(robot));
    float step = robot->step;
    robot->step = 0.01f;
    robot_click(robot, (point){4, 4}, SDL_BUTTON_LEFT);
    REQUIRE(scene->cells_of_kind[GG_MINES_OPEN] == 1);
    robot->step = step;
    check_pixels(robot);
    REQUIRE(scene->cells_of_kind[GG_MINES_OPEN] >= 9);
}

static void flags_come_from_mouse_and_keyboard(struct robot *robot) {
    const struct table *table = robot_table(robot);
    int32_t mines = gg_mines_remaining(gg_game_as_mines(table->play.game));
    robot_click(robot, find_mine(table), SDL_BUTTON_RIGHT);
    REQUIRE(scene_mines_left(scene_of(table)) == mines - 1);
    check_pixels(robot);
    robot_key(robot, SDLK_f);
    REQUIRE(scene_mines_left(scene_of(table)) == mines);
}

static void a_loss_can_be_undone(struct robot *robot) {
    const struct scene *scene = scene_of(robot_table(robot));
    robot_click(robot, find_mine(robot_table(robot)), SDL_BUTTON_LEFT);
    check_pixels(robot);
    REQUIRE(scene->state == GG_STATE_LOST && scene->cells_of_kind[GG_MINES_EXPLODED] == 1);
    robot_key(robot, SDLK_z);
    robot_wait_for_rest(robot);
    REQUIRE(!has_ended(robot));
}

/* The board needs no guess, so every hint has a proof, and hints alone win. */
static void proofs_win(struct robot *robot) {
    const struct scene *scene = scene_of(robot_table(robot));
    int numbers_cited = 0;
    while (!has_ended(robot)) {
        const struct hint *hint = ask_for_hint(robot);
        REQUIRE(hint->roles[scene_index(scene, hint->gesture.cell)] ==
                (hint->gesture.verb == MARK ? ROLE_FLAG : ROLE_TARGET));
        for (int i = 0; i < scene_cell_count(scene); i++) {
            REQUIRE(hint->roles[i] != ROLE_PROOF || scene->cells[i].kind == GG_MINES_OPEN);
            numbers_cited += hint->roles[i] == ROLE_PROOF;
        }
        robot_key(robot, SDLK_h);
        robot_wait_for_rest(robot);
    }
    REQUIRE(scene->state == GG_STATE_WON && numbers_cited > 0);
}

static void clicks_land_after_a_resize(struct robot *robot, int width, int height) {
    const struct scene *scene = scene_of(robot_table(robot));
    const point cells[] = {{0, 0}, {0, 1}, {5, 6}, {12, 11}, {12, 12}};
    SDL_SetWindowSize(robot->app->canvas.window, width, height);
    robot_key(robot, SDLK_n);
    for (int i = 0; i < COUNT(cells); i++) {
        robot_click(robot, cells[i], SDL_BUTTON_RIGHT);
        REQUIRE(scene->cells[scene_index(scene, cells[i])].kind == GG_MINES_FLAG);
    }
    SDL_Surface *shot = robot_screenshot(robot);
    REQUIRE(shot->w == width && shot->h == height);
    SDL_FreeSurface(shot);
}

static void the_keyboard_opens_cells(struct robot *robot) {
    const struct scene *scene = scene_of(robot_table(robot));
    robot_key(robot, SDLK_RIGHT);
    robot_key(robot, SDLK_UP);
    robot_key(robot, SDLK_a);
    robot_key(robot, SDLK_SPACE);
    REQUIRE(scene->cells[scene_index(scene, (point){11, 11})].kind == GG_MINES_OPEN);
    robot_wait_for_rest(robot);
}

static void the_switches_give_lives_and_fairness(struct robot *robot) {
    robot_press(robot, "Lives: off");
    robot_press(robot, "Fair: off");
    robot_press(robot, "Intermediate");
    const struct scene *scene = scene_of(robot_table(robot));
    robot_click(robot, (point){0, 0}, SDL_BUTTON_LEFT);
    robot_wait_for_rest(robot);
    robot_click(robot, (point){15, 15}, SDL_BUTTON_LEFT);
    check_pixels(robot);
    REQUIRE(scene->cells_of_kind[GG_MINES_SURVIVED] == 1 && !has_ended(robot));
    REQUIRE(strstr(robot_table(robot)->play.message.text, "needless guess"));
    robot_key(robot, SDLK_ESCAPE);
    robot_press(robot, "Lives: on");
    robot_press(robot, "Fair: on");
}

static void a_saved_replay_ends_where_the_game_stands(struct robot *robot) {
    const char *const path = "mines-1.replay";
    remove(path);
    robot_press(robot, "Save");
    gg_replay *replay = replay_file_open(path);
    REQUIRE(replay && gg_replay_seek(replay, gg_replay_length(replay)) == GG_OK);
    REQUIRE(gg_game_hash(gg_replay_game(replay)) == gg_game_hash(robot_table(robot)->play.game));
    gg_replay_destroy(replay);
    remove(path);
}

void test_mines(struct robot *robot) {
    the_switches_give_lives_and_fairness(robot);
    robot_press(robot, "Beginner");
    a_flood_ripples(robot);
    flags_come_from_mouse_and_keyboard(robot);
    a_loss_can_be_undone(robot);
    proofs_win(robot);
    a_saved_replay_ends_where_the_game_stands(robot);
    robot_key(robot, SDLK_ESCAPE);
    robot_press(robot, "Hexagons");
    clicks_land_after_a_resize(robot, 701, 903);
    clicks_land_after_a_resize(robot, CANVAS_WIDTH / 2, CANVAS_HEIGHT / 2);
    the_keyboard_opens_cells(robot);
    robot_key(robot, SDLK_ESCAPE);
}
