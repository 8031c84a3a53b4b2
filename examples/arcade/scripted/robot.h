/* Plays the arcade as a person would, through SDL's event queue, with no display and a fixed
 * time step. Anything that goes wrong ends the program with a message. */
#ifndef ARCADE_ROBOT_H
#define ARCADE_ROBOT_H

#include "../app.h"

struct robot {
    struct app *app;
    float step;   /* seconds a frame */
    float travel; /* seconds that the mouse takes to get somewhere */
    vec2 pointer;
    bool frame_was_needed; /* the robot draws every frame, even those that the arcade would skip */
    void (*after_frame)(struct robot *robot);
};

#define REQUIRE(condition) ((condition) ? (void)0 : give_up(__FILE__, __LINE__, #condition))
_Noreturn void give_up(const char *file, int line, const char *expected);

void robot_start(struct robot *robot, struct options options);
/* The table of the play screen. */
struct table *robot_table(const struct robot *robot);
/* The last frame, as ARGB. Free it with SDL_FreeSurface(). */
SDL_Surface *robot_screenshot(const struct robot *robot);

void robot_frame(struct robot *robot);
void robot_wait(struct robot *robot, float seconds);
void robot_wait_for_rest(struct robot *robot);

/* Each of these takes at least a frame. */
void robot_key(struct robot *robot, SDL_Keycode key);
void robot_point(struct robot *robot, vec2 target);
void robot_press(struct robot *robot, const char *label);
void robot_click(struct robot *robot, point cell, uint8_t button);
void robot_drag(struct robot *robot, point cell, int direction);

#endif
