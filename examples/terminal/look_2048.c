/* How 2048 is drawn. */
#include "look.h"
#include "screen.h"

#include <inttypes.h>

enum { BOARD = 236, EMPTY = 239, WALL = 245, DARK_INK = 235, LIGHT_INK = 231 };

/* A block leaves a gap to its right, and one below it if the cell has rows to spare. */
static extent block_size(const player *self) {
    extent pitch = self->plan.pitch;
    return pitch.height > 1 ? (extent){pitch.width - 2, pitch.height - 1}
                            : (extent){pitch.width - 1, 1};
}

static void draw_block(const player *self, point at, style pen, const char *label) {
    extent size = block_size(self);
    screen_fill(at, size, pen, " ");
    screen_centered((point){at.x, at.y + size.height / 2}, size.width, pen, label);
}

static void draw_cell(const player *self, point cell, point at) {
    if (scene_cell(scene_of(self), cell)->layers[GG_LAYER_WALL])
        draw_block(self, at, (style){WALL, BOARD, 0}, "####");
    else
        draw_block(self, at, (style){WALL, EMPTY, 0}, screen_has_color() ? "" : ".");
}

/* The value, in thousands or millions and so on if it is wider than the tile. */
static phrase label_of(int64_t value, int width) {
    static const char *const units[] = {"", "k", "M", "G", "T", "P", "E"};
    int64_t too_wide = 1;
    for (int i = 0; i < width; i++)
        too_wide *= 10;
    int unit = 0;
    for (; value >= (unit ? too_wide / 10 : too_wide); unit++)
        value /= 1000;
    phrase label = {""};
    phrase_add(&label, "%" PRId64 "%s", value, units[unit]);
    return label;
}

static style style_of(const struct scene *scene, const struct tile *tile) {
    static const uint8_t papers[] = {255, 230, 223, 215, 209, 203, 196, 228, 227,
                                     220, 214, 120, 80,  75,  141, 177, 213};
    bool is_new = scene_progress(scene, fmax(tile->changed_at, tile->spawned_at), 0.08f) < 1;
    uint8_t paper =
        is_new ? LIGHT_INK : papers[setting_rung(&scene->setting, tile->value) % COUNT(papers)];
    return (style){DARK_INK, paper, BOLD | STAND_OUT};
}

static void draw_tile(const player *self, const struct tile *tile, point at) {
    if (!tile->is_gone)
        draw_block(self, at, style_of(scene_of(self), tile),
                   label_of(tile->value, block_size(self).width).text);
}

static const extent *pitches(const player *self) {
    static const extent sizes[] = {{9, 4}, {7, 2}, {6, 1}, {5, 1}, {0, 0}};
    (void)self;
    return sizes;
}

static const char *const help[] = {
    "The arrow keys slide every tile, and so does a drag with the mouse.",
    "Tiles that meet may merge into their sum, which you score.",
    "Make the target tile before the board fills up.",
    "",
    "####  a wall        131k  a large tile, in thousands",
    NULL,
};

const look look_2048 = {"arrows slide  h hint  a autoplay  u undo  r redo  n new", help, pitches,
                        draw_cell, .draw_tile = draw_tile};
