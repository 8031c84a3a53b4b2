#include "test.h"

#include <gridgames/match3.h>

/* Swapping (2, 0) down and (2, 5) up each make a line, and the first leaves the second alone. */
static const struct mode PRACTICE = {GG_GAME_MATCH3, "Practice",
                                     .text = "colors: 8\nboard:\n"
                                             "AABCDE\nCDAEFG\nEFGHCD\nGHCDEF\nCDBFGH\nBBEHCD\n"};

/* The top row has crates on no jelly and on one to three layers of it. */
static const struct mode CRATES = {GG_GAME_MATCH3, "Crates",
                                   .text = "board:\n????\n????\n????\n????\n????\n\n"
                                           "crate:\n1123\n....\n....\n....\n....\n\n"
                                           "jelly:\n.123\n....\n....\n....\n....\n"};

static gg_match3_progress progress_of(const struct robot *robot) {
    gg_match3_progress progress;
    REQUIRE(gg_match3_get_progress(gg_game_as_match3(robot_table(robot)->play.game), &progress,
                                   sizeof progress) == GG_OK);
    return progress;
}

static void a_bad_swap_bounces_back(struct robot *robot) {
    const struct table *table = robot_table(robot);
    check_pixels(robot);
    uint64_t before = board_digest(robot, table);
    robot_drag(robot, (point){4, 2}, GG_RIGHT);
    REQUIRE(tile_is_on_its_way(scene_of(table)));
    check_pixels(robot);
    REQUIRE(board_digest(robot, table) == before && progress_of(robot).moves_made == 0);
}

static void a_swap_waits_for_the_cascade(struct robot *robot) {
    robot_drag(robot, (point){2, 0}, GG_DOWN);
    robot_drag(robot, (point){2, 5}, GG_UP);
    REQUIRE(robot_table(robot)->play.has_queued && progress_of(robot).moves_made == 1);
    check_pixels(robot);
    REQUIRE(progress_of(robot).moves_made == 2);
}

static void undo_interrupts_a_cascade(struct robot *robot) {
    const struct table *table = robot_table(robot);
    robot_key(robot, SDLK_n);
    check_pixels(robot);
    uint64_t before = board_digest(robot, table);
    robot_click(robot, (point){2, 0}, SDL_BUTTON_LEFT);
    robot_click(robot, (point){2, 1}, SDL_BUTTON_LEFT);
    robot_wait(robot, 0.2f);
    REQUIRE(scene_of(table)->score > 0 && !session_at_rest(&table->play));
    robot_key(robot, SDLK_z);
    check_pixels(robot);
    REQUIRE(board_digest(robot, table) == before);
}

static void the_keyboard_swaps(struct robot *robot) {
    robot_key(robot, SDLK_SPACE);
    robot_key(robot, SDLK_UP);
    robot_wait_for_rest(robot);
    REQUIRE(progress_of(robot).moves_made == 1);
}

static void follow_hint(struct robot *robot) {
    uint32_t moves = gg_game_undo_count(robot_table(robot)->play.game);
    struct gesture hinted = ask_for_hint(robot)->gesture;
    if (hinted.verb == TAP)
        robot_click(robot, hinted.cell, SDL_BUTTON_LEFT);
    else
        robot_drag(robot, hinted.cell, hinted.direction);
    robot_wait_for_rest(robot);
    REQUIRE(gg_game_undo_count(robot_table(robot)->play.game) == moves + 1);
}

static void the_clock_runs_from_the_first_move(struct robot *robot) {
    float step = robot->step;
    robot_wait(robot, 0.5f);
    REQUIRE(progress_of(robot).time_left_ms == 45000);
    follow_hint(robot);
    int64_t left = progress_of(robot).time_left_ms;
    robot->step = 1;
    robot_wait(robot, 10);
    REQUIRE(progress_of(robot).time_left_ms == left - 10000 && !has_ended(robot));
    robot_wait(robot, 35);
    REQUIRE(scene_of(robot_table(robot))->state == GG_STATE_OVER);
    robot->step = step;
}

/* Long frames get through many cascades, with all their kinds of event, in little time. */
static void every_level_plays(struct robot *robot) {
    float step = robot->step;
    robot->step = 0.5f;
    REQUIRE(robot->app->level_count > 0);
    for (int level = 0; level < robot->app->level_count; level++) {
        robot_press(robot, robot->app->levels[level].title.text);
        REQUIRE(scene_of(robot_table(robot))->goal_count > 0);
        for (int move = 0; move < 4 && !has_ended(robot); move++)
            follow_hint(robot);
        check_pixels(robot);
        robot_key(robot, SDLK_z);
        robot_key(robot, SDLK_y);
        robot_wait_for_rest(robot);
        robot_key(robot, SDLK_ESCAPE);
    }
    robot->step = step;
}

static void a_win_leads_to_the_next_level(struct robot *robot) {
    struct app *app = robot->app;
    float step = robot->step;
    robot->step = 1;
    robot_press(robot, app->levels[0].title.text);
    for (int move = 0; scene_of(robot_table(robot))->state != GG_STATE_WON; move++) {
        REQUIRE(move < 300);
        if (has_ended(robot))
            robot_press(robot, "Play again");
        follow_hint(robot);
    }
    int stars = progress_of(robot).stars;
    robot_press(robot, "Next level");
    REQUIRE(app->levels[0].won && app->levels[0].stars == stars &&
            app->mode == &app->levels[1].mode);
    robot_key(robot, SDLK_ESCAPE);
    robot->step = step;
}

static void jelly_shows_around_a_crate(struct robot *robot) {
    app_play(robot->app, &CRATES);
    check_pixels(robot);
    REQUIRE(jelly_in_sight(robot, (point){0, 0}) == 0);
    for (int x = 1; x < 4; x++)
        REQUIRE(jelly_in_sight(robot, (point){x, 0}) > 0.3f);
}

void test_match3(struct robot *robot) {
    jelly_shows_around_a_crate(robot);
    app_play(robot->app, &PRACTICE);
    a_bad_swap_bounces_back(robot);
    a_swap_waits_for_the_cascade(robot);
    undo_interrupts_a_cascade(robot);
    the_keyboard_swaps(robot);
    robot_key(robot, SDLK_ESCAPE);
    robot_press(robot, "45 seconds");
    the_clock_runs_from_the_first_move(robot);
    robot_key(robot, SDLK_ESCAPE);
    robot_press(robot, "Levels");
    every_level_plays(robot);
    a_win_leads_to_the_next_level(robot);
    robot_key(robot, SDLK_ESCAPE);
}
