/* Left alone, the arcade draws nothing but the ticks of a clock. */
#include "test.h"

/* Waits for `delay` seconds, and then counts the frames that the next three need. */
static int frames_needed_after(struct robot *robot, float delay) {
    float step = robot->step;
    int needed = 0;
    robot->step = 0.25f;
    robot_wait(robot, delay);
    for (int frame = 0; frame < 12; frame++) {
        robot_frame(robot);
        needed += robot->frame_was_needed;
    }
    robot->step = step;
    return needed;
}

static void the_home_screen_stops_until_the_next_input(struct robot *robot) {
    REQUIRE(frames_needed_after(robot, 0) > 6);
    REQUIRE(frames_needed_after(robot, 17) == 0);
    robot_point(robot, (vec2){0, 0});
    REQUIRE(frames_needed_after(robot, 0) > 6);
}

static void a_hint_stops_swaying(struct robot *robot) {
    app_play(robot->app, &MODES[0][0]);
    REQUIRE(frames_needed_after(robot, 1) == 0);
    ask_for_hint(robot);
    REQUIRE(frames_needed_after(robot, 0) > 6);
    REQUIRE(frames_needed_after(robot, 0) == 0 && robot_table(robot)->play.hint.shown);
    robot_key(robot, SDLK_ESCAPE);
}

static void a_clock_needs_one_frame_a_second(struct robot *robot, const char *mode) {
    robot_press(robot, mode);
    ask_for_hint(robot);
    robot_key(robot, SDLK_h);
    robot_wait_for_rest(robot);
    REQUIRE(frames_needed_after(robot, 2) == 3);
    robot_key(robot, SDLK_ESCAPE);
}

void test_idle(struct robot *robot) {
    the_home_screen_stops_until_the_next_input(robot);
    a_hint_stops_swaying(robot);
    a_clock_needs_one_frame_a_second(robot, MODES[1][0].title);
    a_clock_needs_one_frame_a_second(robot, "45 seconds");
}
