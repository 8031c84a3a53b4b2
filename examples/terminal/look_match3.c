/* How match-3 is drawn. A tile fills the middle three columns of its cell; the column to its left
 * shows a lock, and the one to its right shows jelly. */
#include "game.h"
#include "screen.h"

enum { TILE_WIDTH = 3, BLACK = 16, WHITE = 231, GROUND = 235, JELLY = 54, THICK_JELLY = 91 };
enum { CURSOR = 250, HELD = 226, HINT = 48 };

/* Index 0 is for tiles without a colour. */
static const struct {
    const char *shape, *letter;
    uint8_t paper, shadow;
} colors[] = {
    {"@", "@", 255, 246}, {"●", "A", 203, 124}, {"▲", "B", 77, 28},
    {"■", "C", 75, 25},   {"★", "D", 221, 136}, {"◆", "E", 177, 97},
    {"♣", "F", 208, 130}, {"▼", "G", 87, 30},   {"♠", "H", 218, 168},
};

const char *look_match3_symbol(int color) {
    return screen_has_unicode() ? colors[color].shape : colors[color].letter;
}

/* A half block under the face makes it look raised. */
static void draw_block(const session *play, point at, style pen, uint8_t shadow, const char *text) {
    screen_text((point){at.x + 1, at.y}, pen, text);
    if (play->plan.pitch.height > 1 && screen_has_color() && screen_has_unicode())
        screen_fill((point){at.x + 1, at.y + 1}, (extent){TILE_WIDTH, 1}, (style){.ink = shadow},
                    "▀");
}

/* One layer shows as its sign, and more as their number. */
static char layer_sign(int layers, char sign) {
    return (char)(layers > 1 ? '0' + smaller(layers, 9) : sign);
}

/* Returns whether the cell has one. */
static bool draw_highlight(const session *play, point cell, point at) {
    bool is_hinted = play->marks[scene_index(&play->stage, cell)] == MARK_HINT;
    bool is_cursor = play->shows_cursor && same_point(cell, play->cursor);
    if (!is_hinted && !is_cursor)
        return false;
    bool is_held = is_cursor && play->holding;
    style pen = {BLACK, is_held ? HELD : is_hinted ? HINT : CURSOR, BOLD | STAND_OUT};
    screen_fill(at, play->plan.pitch, pen, " ");
    screen_text(at, pen, is_held ? "<   >" : is_cursor ? ">   <" : "!   !");
    return true;
}

static void draw_layers(const session *play, const uint8_t *layers, point at, bool is_highlighted) {
    style on_highlight = {BLACK, 0, BOLD | STAND_OUT};
    if (layers[GG_LAYER_WALL])
        screen_fill((point){at.x + 1, at.y}, (extent){TILE_WIDTH, play->plan.pitch.height},
                    (style){245, 240, 0}, "#");
    if (layers[GG_LAYER_CRATE])
        draw_block(play, at, (style){52, 137, BOLD}, 94,
                   (char[]){'X', layer_sign(layers[GG_LAYER_CRATE], 'X'), 'X', '\0'});
    if (layers[GG_LAYER_LOCK])
        screen_text(at, is_highlighted ? on_highlight : (style){WHITE, 242, BOLD},
                    (char[]){layer_sign(layers[GG_LAYER_LOCK], '&'), '\0'});
    if (layers[GG_LAYER_JELLY])
        screen_text((point){at.x + TILE_WIDTH + 1, at.y},
                    is_highlighted ? on_highlight : (style){213, 0, BOLD},
                    (char[]){layer_sign(layers[GG_LAYER_JELLY], '~'), '\0'});
}

static void draw_cell(const session *play, point cell, point at) {
    const uint8_t *layers = play->stage.cells[scene_index(&play->stage, cell)].layers;
    style ground = {240, (uint8_t)(GROUND + (cell.x + cell.y) % 2), 0};
    if (layers[GG_LAYER_JELLY])
        ground.paper = layers[GG_LAYER_JELLY] > 1 ? THICK_JELLY : JELLY;
    if (layers[GG_LAYER_WALL])
        ground.paper = 240;
    if (!layers[GG_LAYER_HOLE]) {
        screen_fill(at, play->plan.pitch, ground, " ");
        screen_text(at, ground, screen_has_color() ? "" : "  .");
    }
    bool is_highlighted = draw_highlight(play, cell, at);
    draw_layers(play, layers, at, is_highlighted);
}

static const char *sides_of(int kind) {
    switch (kind) {
    case GG_MATCH3_ROW_STRIPE:
        return "==";
    case GG_MATCH3_COLUMN_STRIPE:
        return "||";
    case GG_MATCH3_WRAPPED:
        return "[]";
    case GG_MATCH3_WRAPPED_ARMED:
        return "{}";
    case GG_MATCH3_COLOR_BOMB:
        return "()";
    case GG_MATCH3_INGREDIENT:
        return "\\/";
    default:
        return "  ";
    }
}

/* A tile that leaves flashes white, and then bursts. */
static void draw_tile(const session *play, const sprite *tile, point at) {
    int color = (int)tile->value;
    if (tile->leaving && scene_progress(&play->stage) > 0.5) {
        screen_text((point){at.x + 1, at.y}, (style){colors[color].paper, 0, BOLD}, "-*-");
        return;
    }
    bool is_bright = tile->leaving || tile->glowing;
    const char *sides = sides_of(tile->kind);
    const char *symbol = tile->kind == GG_MATCH3_INGREDIENT ? "$" : look_match3_symbol(color);
    phrase face = {""};
    phrase_add(&face, "%c%s%c", sides[0], symbol, sides[1]);
    style pen = {BLACK, is_bright ? WHITE : colors[color].paper, is_bright ? STAND_OUT : BOLD};
    draw_block(play, at, pen, colors[color].shadow, face.text);
}

const look look_match3 = {draw_cell, draw_tile};
