/* How 2048 is drawn. */
#include "game.h"
#include "screen.h"

#include <inttypes.h>

enum { BOARD = 236, EMPTY = 239, WALL = 245, DARK_INK = 235, LIGHT_INK = 231 };

/* A block leaves a gap to its right, and one below it if the cell has rows to spare. */
static extent block_size(const session *play) {
    extent pitch = play->plan.pitch;
    return pitch.height > 1 ? (extent){pitch.width - 2, pitch.height - 1}
                            : (extent){pitch.width - 1, 1};
}

static void draw_block(const session *play, point at, style pen, const char *label) {
    extent size = block_size(play);
    screen_fill(at, size, pen, " ");
    screen_centered((point){at.x, at.y + size.height / 2}, size.width, pen, label);
}

static void draw_cell(const session *play, point cell, point at) {
    if (play->stage.cells[scene_index(&play->stage, cell)].layers[GG_LAYER_WALL])
        draw_block(play, at, (style){WALL, BOARD, 0}, "####");
    else
        draw_block(play, at, (style){WALL, EMPTY, 0}, screen_has_color() ? "" : ".");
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

static style style_of(const sprite *tile) {
    static const uint8_t papers[] = {255, 230, 223, 215, 209, 203, 196, 228, 227,
                                     220, 214, 120, 80,  75,  141, 177, 213};
    int doublings = 0;
    for (int64_t value = tile->value; value > 1; value /= 2)
        doublings++;
    uint8_t paper = tile->glowing ? LIGHT_INK : papers[doublings % COUNT(papers)];
    return (style){DARK_INK, paper, BOLD | STAND_OUT};
}

static void draw_tile(const session *play, const sprite *tile, point at) {
    if (!tile->leaving)
        draw_block(play, at, style_of(tile), label_of(tile->value, block_size(play).width).text);
}

const look look_2048 = {.draw_cell = draw_cell, .draw_tile = draw_tile};
