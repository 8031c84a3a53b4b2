/* The arcade as a whole: a window, the screen that it shows, and the games on that screen. */
#ifndef ARCADE_APP_H
#define ARCADE_APP_H

#include "games/catalog.h"
#include "games/table.h"
#include "screens/hand.h"
#include "screens/menu.h"

struct screen {
    /* Opens the screen's tables. */
    void (*enter)(struct app *app);
    /* Fits them to the window, and lists the buttons. */
    void (*arrange)(struct app *app);
    void (*draw)(struct app *app);
    /* These may be NULL. */
    void (*handle)(struct app *app, const SDL_Event *event);
    void (*update)(struct app *app, float seconds);
};

extern const struct screen HOME_SCREEN, LEVELS_SCREEN, PLAY_SCREEN;

struct options {
    int width;        /* of the window, or 0 to suit the display */
    const char *font; /* or NULL to look for one */
    uint64_t seed;    /* of the next deal */
    int extra_lives;  /* in Minesweeper, unless a level sets the rules */
    bool is_fair;
    const gg_2048_network *network; /* borrowed, or NULL */
};

struct app {
    struct options options;
    struct canvas canvas;
    struct level levels[MAX_LEVELS];
    int level_count;
    bool running;
    const char *failure; /* why it stopped, if not by the player's wish */
    bool needs_drawing;  /* the last picture drawn may be out of date */
    float idle_seconds;  /* since the last input */

    const struct screen *screen;
    struct menu menu;
    struct table *tables[MAX_LEVELS];
    int table_count;
    vec2 pointer;

    float pauses[GAME_COUNT]; /* how long each game on the home screen has been still */
    const struct mode *mode;  /* of the play screen */
    struct hand hand;
};

/* Opens on the home screen. Returns NULL after saying why on stderr. */
struct app *app_open(struct options options);
void app_close(struct app *app);

/* The three parts of a frame, in order. The caller presents what is drawn, and may leave out the
 * drawing unless `needs_drawing` is set. */
void app_read_input(struct app *app);
void app_advance(struct app *app, float seconds);
void app_draw(struct app *app);

/* For the screens. */
void app_show(struct app *app, const struct screen *screen);
void app_play(struct app *app, const struct mode *mode);
void app_add_table(struct app *app, const struct mode *mode, uint64_t seed);

#endif
