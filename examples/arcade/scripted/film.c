/* Plays the README's picture, and writes its frames to standard output for make_gif. Given a
 * match-3 level, it writes one still of that instead. */
#include "../../common/output.h"
#include "robot.h"

#include <stdio.h>

enum { FILM_WIDTH = 720, FILM_SEED = 3, FRAMES_A_SECOND = 20 };

/* Both are set up to show much in a few moves. */
static const struct mode ENDGAME = {GG_GAME_2048, "Classic",
                                    .text = "2 . 4 2\n. 4 8 16\n32 32 64 128\n. 1024 512 256"};
static const struct mode GARDEN = {
    GG_GAME_MATCH3, "Jelly garden",
    .text = "preset: specials\nmove_limit: 20\n"
            "goal_jelly: yes\ngoal_crates: yes\ngoal_ingredients: 1\n"
            "board:\n"
            "_ C D @ B E _\n"
            "B E A C D B C\n"
            "D A B A A- E D\n"
            "C B E D C B+ E\n"
            "E D C * B D A\n"
            "? A D E C A ?\n"
            "? ? B C D ? ?\n"
            "jelly:\n"
            ".......\n.......\n.......\n..111..\n.11111.\n.11111.\n..111..\n"
            "crate:\n"
            ".......\n.......\n.......\n.......\n.......\n1.....1\n21...12\n"};

static void paint_pointer(struct sheet *sheet, int variant) {
    static const vec2 POINTER[] = {{0, 0}, {0.58f, 0.52f}, {0.23f, 0.56f}, {0, 0.8f}};
    (void)variant;
    paint_flat(sheet, polygon(POINTER, COUNT(POINTER), 0.12f), NIGHT);
    paint_flat(sheet, polygon(POINTER, COUNT(POINTER), 0.03f), WHITE);
}

/* Each frame is a binary PPM, which tells its own size. */
static void record(struct robot *robot) {
    draw_sprite(&robot->app->canvas, paint_pointer, 0, pose_at(robot->pointer, 60));
    SDL_Surface *shot = robot_screenshot(robot);
    SDL_Surface *frame = SDL_ConvertSurfaceFormat(shot, SDL_PIXELFORMAT_RGB24, 0);
    REQUIRE(frame && frame->pitch == 3 * frame->w);
    printf("P6 %d %d 255\n", frame->w, frame->h);
    fwrite(frame->pixels, (size_t)frame->pitch, (size_t)frame->h, stdout);
    output_flush_or_exit();
    SDL_FreeSurface(frame);
    SDL_FreeSurface(shot);
}

/* Lets time pass off camera. */
static void skip(struct robot *robot, float seconds) {
    for (long frames = lroundf(seconds / robot->step); frames > 0; frames--)
        app_advance(robot->app, robot->step);
}

static bool all_is_still(const struct app *app) {
    for (int i = 0; i < app->table_count; i++)
        if (!session_at_rest(&app->tables[i]->play) || app->tables[i]->effects.count > 0)
            return false;
    return true;
}

/* Some viewers show only the first frame, so it should catch nothing halfway. */
static void film_home(struct robot *robot) {
    skip(robot, 2);
    for (int frames = 0, calm = 0; calm < 5 && frames < 1000; frames++) {
        skip(robot, robot->step);
        calm = all_is_still(robot->app) ? calm + 1 : 0;
    }
    robot_wait(robot, 2.2f);
}

static void cut_to(struct robot *robot, const struct mode *mode, uint64_t seed) {
    robot->app->options.seed = seed;
    app_play(robot->app, mode);
    skip(robot, 0.6f);
    robot_wait(robot, 0.3f);
}

static void film_match3(struct robot *robot) {
    cut_to(robot, &GARDEN, 3);
    robot_drag(robot, (point){3, 4}, GG_LEFT);
    robot_wait_for_rest(robot);
    robot_wait(robot, 0.4f);
}

static void film_campaign(struct robot *robot) {
    struct app *app = robot->app;
    app_show(app, &LEVELS_SCREEN);
    skip(robot, 1);
    robot_point(robot, center_of(app->menu.buttons[app->level_count - 1].area));
    robot_wait(robot, 0.8f);
    cut_to(robot, &app->levels[app->level_count - 1].mode, 3);
    robot_press(robot, "Hint");
    robot_wait(robot, 0.9f);
    robot_press(robot, "Play the hint");
    robot_wait_for_rest(robot);
    robot_wait(robot, 0.5f);
}

static void film_mines(struct robot *robot) {
    cut_to(robot, &MODES[1][3], 4);
    robot_click(robot, (point){6, 6}, SDL_BUTTON_LEFT);
    robot_wait_for_rest(robot);
    robot_wait(robot, 0.3f);
    robot_press(robot, "Hint");
    robot_wait(robot, 1.2f);
    robot_press(robot, "Play the hint");
    robot_wait(robot, 0.6f);
}

static void film_2048(struct robot *robot) {
    static const SDL_Keycode KEYS[] = {SDLK_RIGHT, SDLK_RIGHT, SDLK_RIGHT,
                                       SDLK_DOWN,  SDLK_LEFT,  SDLK_LEFT};
    robot->pointer = (vec2){-CANVAS_WIDTH, 0};
    cut_to(robot, &ENDGAME, 5);
    for (int i = 0; i < COUNT(KEYS); i++) {
        robot_key(robot, KEYS[i]);
        robot_wait(robot, 0.32f);
    }
    robot_wait(robot, 1.4f);
}

static int photograph(const char *path) {
    struct robot robot = {.step = 1, .pointer = {-CANVAS_WIDTH, 0}, .after_frame = record};
    struct level level;
    REQUIRE(level_load(&level, GG_GAME_MATCH3, path));
    robot_start(&robot, (struct options){.width = CANVAS_WIDTH, .seed = FILM_SEED});
    app_play(robot.app, &level.mode);
    robot_frame(&robot);
    app_close(robot.app);
    level_release(&level);
    return 0;
}

int main(int argc, char **argv) {
    if (argc > 1)
        return photograph(argv[1]);
    struct robot robot = {.step = 1.0f / (float)FRAMES_A_SECOND,
                          .travel = 0.3f,
                          .pointer = {(float)CANVAS_WIDTH * 0.7f, CANVAS_HEIGHT + 40},
                          .after_frame = record};
    robot_start(&robot, (struct options){.width = FILM_WIDTH, .seed = FILM_SEED});
    film_home(&robot);
    film_match3(&robot);
    film_campaign(&robot);
    film_mines(&robot);
    film_2048(&robot);
    app_close(robot.app);
    return 0;
}
