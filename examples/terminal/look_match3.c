/* How match-3 is drawn. A tile fills the middle three columns of its cell; the column to its left
 * shows a lock, and the one to its right shows jelly. */
#include "look.h"
#include "screen.h"

enum { CELL_WIDTH = 5, TILE_WIDTH = 3 };
enum { BLACK = 16, WHITE = 231, GROUND = 235, JELLY = 54, THICK_JELLY = 91 };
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
static void draw_block(point at, int rows, style pen, uint8_t shadow, const char *text) {
    screen_text((point){at.x + 1, at.y}, pen, text);
    if (rows > 1 && screen_has_color() && screen_has_unicode())
        screen_fill((point){at.x + 1, at.y + 1}, (extent){TILE_WIDTH, 1}, (style){.ink = shadow},
                    "▀");
}

/* One layer shows as its sign, and more as their number. */
static char layer_sign(int layers, char sign) {
    return (char)(layers > 1 ? '0' + smaller(layers, 9) : sign);
}

typedef enum highlight { UNLIT, HINTED, UNDER_CURSOR, PICKED_UP } highlight;

static highlight highlight_of(const player *self, point cell) {
    if (self->shows_cursor && same_point(cell, self->cursor))
        return self->play.selected ? PICKED_UP : UNDER_CURSOR;
    return self->play.hint.roles[scene_index(scene_of(self), cell)] == ROLE_TARGET ? HINTED : UNLIT;
}

/* The cursor takes the colour of a hint that it rests on. */
static void draw_highlight(point at, int rows, highlight light, bool is_hinted) {
    static const char *const signs[] = {
        [HINTED] = "!   !", [UNDER_CURSOR] = ">   <", [PICKED_UP] = "<   >"};
    if (light == UNLIT)
        return;
    style pen = {BLACK, light == PICKED_UP ? HELD : is_hinted ? HINT : CURSOR, BOLD | STAND_OUT};
    screen_fill(at, (extent){CELL_WIDTH, rows}, pen, " ");
    screen_text(at, pen, signs[light]);
}

static void draw_layers(const uint8_t *layers, point at, int rows, bool is_highlighted) {
    style on_highlight = {BLACK, 0, BOLD | STAND_OUT};
    if (layers[GG_LAYER_WALL])
        screen_fill((point){at.x + 1, at.y}, (extent){TILE_WIDTH, rows}, (style){245, 240, 0}, "#");
    if (layers[GG_LAYER_CRATE])
        draw_block(at, rows, (style){52, 137, BOLD}, 94,
                   (char[]){'X', layer_sign(layers[GG_LAYER_CRATE], 'X'), 'X', '\0'});
    if (layers[GG_LAYER_LOCK])
        screen_text(at, is_highlighted ? on_highlight : (style){WHITE, 242, BOLD},
                    (char[]){layer_sign(layers[GG_LAYER_LOCK], '&'), '\0'});
    if (layers[GG_LAYER_JELLY])
        screen_text((point){at.x + TILE_WIDTH + 1, at.y},
                    is_highlighted ? on_highlight : (style){213, 0, BOLD},
                    (char[]){layer_sign(layers[GG_LAYER_JELLY], '~'), '\0'});
}

static void draw_ground(const uint8_t *layers, point at, int rows, int shade) {
    if (layers[GG_LAYER_HOLE])
        return;
    style ground = {240, (uint8_t)(GROUND + shade), 0};
    if (layers[GG_LAYER_JELLY])
        ground.paper = layers[GG_LAYER_JELLY] > 1 ? THICK_JELLY : JELLY;
    if (layers[GG_LAYER_WALL])
        ground.paper = 240;
    screen_fill(at, (extent){CELL_WIDTH, rows}, ground, " ");
    screen_text(at, ground, screen_has_color() ? "" : "  .");
}

static void draw_cell(const player *self, point cell, point at) {
    int index = scene_index(scene_of(self), cell);
    const uint8_t *layers = scene_of(self)->cells[index].layers;
    int rows = self->plan.pitch.height;
    highlight light = highlight_of(self, cell);
    draw_ground(layers, at, rows, (cell.x + cell.y) % 2);
    draw_highlight(at, rows, light, self->play.hint.roles[index] == ROLE_TARGET);
    draw_layers(layers, at, rows, light != UNLIT);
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

static void draw_face(point at, int rows, int kind, int color, bool is_bright) {
    const char *sides = sides_of(kind);
    const char *symbol = kind == GG_MATCH3_INGREDIENT ? "$" : look_match3_symbol(color);
    phrase face = {""};
    phrase_add(&face, "%c%s%c", sides[0], symbol, sides[1]);
    style pen = {BLACK, is_bright ? WHITE : colors[color].paper, is_bright ? STAND_OUT : BOLD};
    draw_block(at, rows, pen, colors[color].shadow, face.text);
}

/* A tile that leaves bursts. */
static void draw_tile(const player *self, const struct tile *tile, point at) {
    int color = (int)tile->value;
    if (tile->is_gone)
        screen_text((point){at.x + 1, at.y}, (style){colors[color].paper, 0, BOLD}, "-*-");
    else
        draw_face(at, self->plan.pitch.height, tile->kind, color,
                  scene_progress(scene_of(self), tile->changed_at, 0.2f) < 1);
}

static const struct sample {
    const char *meaning;
    int kind, color;
    uint8_t layers[LAYER_COUNT];
    highlight light;
} legend[] = {
    {"clears its row", GG_MATCH3_ROW_STRIPE, .color = 1},
    {"clears its column", GG_MATCH3_COLUMN_STRIPE, .color = 1},
    {"blows up twice", GG_MATCH3_WRAPPED, .color = 1},
    {"will blow up again", GG_MATCH3_WRAPPED_ARMED, .color = 1},
    {"clears a colour", .kind = GG_MATCH3_COLOR_BOMB},
    {"ingredient: drop it", .kind = GG_MATCH3_INGREDIENT},
    {"jelly under a tile", GG_MATCH3_PLAIN, 1, .layers = {[GG_LAYER_JELLY] = 1}},
    {"2 layers of jelly", GG_MATCH3_PLAIN, 1, .layers = {[GG_LAYER_JELLY] = 2}},
    {"a lock on a tile", GG_MATCH3_PLAIN, 1, .layers = {[GG_LAYER_LOCK] = 1}},
    {"a lock of 2 layers", GG_MATCH3_PLAIN, 1, .layers = {[GG_LAYER_LOCK] = 2}},
    {"a crate", .layers = {[GG_LAYER_CRATE] = 1}},
    {"a crate of 2 layers", .layers = {[GG_LAYER_CRATE] = 2}},
    {"jelly under a crate", .layers = {[GG_LAYER_CRATE] = 1, [GG_LAYER_JELLY] = 1}},
    {"a wall", .layers = {[GG_LAYER_WALL] = 1}},
    {"the cursor", GG_MATCH3_PLAIN, 1, .light = UNDER_CURSOR},
    {"a tile picked up", GG_MATCH3_PLAIN, 1, .light = PICKED_UP},
};

/* The samples are drawn by the code that draws the board, so the two cannot disagree. */
int look_match3_legend(point at, int width) {
    enum { COLUMN_WIDTH = 28 };
    int columns = clamp(width / COLUMN_WIDTH, 1, 2);
    for (int i = 0; i < COUNT(legend); i++) {
        const struct sample *sample = &legend[i];
        point place = {at.x + i % columns * COLUMN_WIDTH, at.y + i / columns};
        draw_ground(sample->layers, place, 1, 0);
        draw_highlight(place, 1, sample->light, false);
        draw_layers(sample->layers, place, 1, sample->light != UNLIT);
        if (!sample->layers[GG_LAYER_CRATE] && !sample->layers[GG_LAYER_WALL])
            draw_face(place, 1, sample->kind, sample->color, false);
        screen_text((point){place.x + CELL_WIDTH + 2, place.y}, (style){0}, sample->meaning);
    }
    return at.y + (COUNT(legend) + columns - 1) / columns;
}

static const extent *pitches(const player *self) {
    static const extent sizes[] = {{5, 2}, {5, 1}, {0, 0}};
    (void)self;
    return sizes;
}

static const char *const help[] = {
    "Swap neighbours to line up three or more of a kind.",
    "",
    "space, then arrow   swap that way; after a hint, space plays it",
    "space twice, click  fire a special, in a level that has taps",
    "mouse               drag a tile, or click it and then a neighbour",
    "",
    NULL,
};

const look look_match3 = {"space+arrow swap  h hint  u undo  r redo  n new  p preset", help,
                          pitches, draw_cell, draw_tile};
