/* What the arcade needs from a game. Only the files that fill this in call the library. */
#ifndef ARCADE_GAME_H
#define ARCADE_GAME_H

#include "../view/skin.h"

struct table;

enum verb { TAP, MARK, SWIPE, OBEY_HINT, UNDO, REDO, RESTART };

struct action {
    enum verb verb;
    spot cell;
    int direction; /* of a swipe */
    uint64_t seed; /* of a restart */
};

struct figure {
    const char *label; /* NULL if unused */
    int64_t value;
    bool urgent;
};

struct goal {
    char label[32];
    painter *art;
    int variant;
    int64_t left, target;
    bool counted; /* shows `left` as a number */
};

/* What the panel beside the board shows. */
struct status {
    struct figure figures[3];
    struct goal goals[MAX_GOALS];
    int goal_count;
    bool can_undo, can_redo;
    const char *loss; /* what to say if the game ends without a win */
};

struct game {
    const char *name, *title, *help;
    rgb accent;
    const struct skin *skin;
    bool has_cursor, has_swipes;
    gg_status (*open)(struct table *table, const char *text, uint64_t seed, const gg_host *host,
                      gg_error *error);
    void (*close)(struct table *table);
    const gg_event *(*events)(const struct table *table, size_t *count);
    /* Returns GG_OK if the game changed. */
    gg_status (*act)(struct table *table, struct action action);
    /* Fills in the table's hint and message. */
    gg_status (*hint)(struct table *table);
    void (*describe)(const struct table *table, struct status *status);
    void (*update)(struct table *table, float seconds); /* may be NULL */
};

extern const struct game GAME_2048, GAME_MINES, GAME_MATCH3;

#endif
