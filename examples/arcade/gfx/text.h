/* Text, rasterised at the size of its pixels on the screen. */
#ifndef ARCADE_TEXT_H
#define ARCADE_TEXT_H

#include "canvas.h"

enum align { ALIGN_CENTER, ALIGN_LEFT, ALIGN_RIGHT };

struct lettering {
    float size;
    rgb color;
    enum align align;
    float room;    /* if set, text that is wider shrinks to fit */
    float swell;   /* for animation: 0 is true to size, and -1 has shrunk to nothing */
    bool outlined; /* stays legible over anything */
};

/* Draws one line of UTF-8, with the middle of its capitals at the height of `at`. */
void draw_text(struct canvas *canvas, const char *text, vec2 at, struct lettering style);
/* As draw_text, but what is too wide for its `room` goes on two lines before it shrinks. */
void draw_sentence(struct canvas *canvas, const char *text, vec2 at, struct lettering style);
void draw_number(struct canvas *canvas, int64_t number, vec2 at, struct lettering style);

#endif
