/* The numbers that both players show beside a board. */
#ifndef EXAMPLES_COMMON_FIGURES_H
#define EXAMPLES_COMMON_FIGURES_H

#include "session.h"

enum { MOST_FIGURES = 3 };

struct figure {
    const char *label;
    int64_t value; /* A time is in milliseconds. */
    enum { FIGURE_COUNT, FIGURE_TIME_TAKEN, FIGURE_TIME_LEFT } unit;
    bool is_urgent;
    double changed_at;
};

struct figures {
    struct figure list[MOST_FIGURES];
    int count;
};

/* They come from the scene, so that they keep time with the picture. */
struct figures figures_of(const struct session *play);

/* The value, with a time in whole seconds. The time left reads 0 only when it is up. */
int64_t figure_rounded(const struct figure *figure);

/* How well a finished game of Minesweeper was played. It reads the whole board. */
phrase describe_skill(const struct session *play);

#endif
