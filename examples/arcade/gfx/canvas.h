/* A window to draw on, in units that do not depend on its size or pixel density. */
#ifndef ARCADE_CANVAS_H
#define ARCADE_CANVAS_H

#include "cache.h"
#include "paint.h"

#include <SDL_ttf.h>

/* The canvas is at least this many units each way, and a window of another shape has more of one.
 * The two lengths trade places in a window that is taller than it is wide. */
enum { CANVAS_WIDTH = 960, CANVAS_HEIGHT = 640 };

struct canvas {
    SDL_Window *window;
    SDL_Renderer *renderer;
    TTF_Font *font;
    struct cache cache;
    box area;          /* the whole window */
    bool is_tall;      /* the window is taller than it is wide */
    box page;          /* an area of the least size, in the middle of the window */
    float density;     /* pixels to a unit */
    float mouse_scale; /* units to one of SDL's window coordinates */
};

/* How to draw a sprite. It is painted at `size`, so animate `scale` instead. */
struct pose {
    vec2 at;
    float size;
    vec2 scale;
    rgb tint;
    bool glows; /* adds its light to what is beneath */
};

/* A width of 0 suits the display, and a NULL font is looked for on the system. On failure
 * SDL_GetError() has the cause. Close the canvas either way. */
bool canvas_open(struct canvas *canvas, int width, const char *font_path);
void canvas_close(struct canvas *canvas);

/* Follows the window's size. Call it once a frame. */
void canvas_measure(struct canvas *canvas);
void canvas_clear(struct canvas *canvas, rgb color);
/* Confines drawing to `area`, until it is called with NULL. */
void canvas_clip(struct canvas *canvas, const box *area);
/* The nearest length that is a whole number of pixels. */
float canvas_snap(const struct canvas *canvas, float length);

struct pose pose_at(vec2 at, float size);
struct pose pose_scaled(struct pose pose, float factor);
struct pose pose_tinted(struct pose pose, rgb tint);

void draw_texture(struct canvas *canvas, SDL_Texture *texture, struct pose pose);
void draw_sprite(struct canvas *canvas, painter *art, int variant, struct pose pose);
void draw_box(struct canvas *canvas, box area, float radius, rgb color);

#endif
