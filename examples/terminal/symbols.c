#include "symbols.h"

#include "screen.h"

#include <ctype.h>

enum { TILE_WIDTH = 3 };
enum { BLACK = 16, WHITE = 231, GROUND = 235, WALL = 240, JELLY = 54, THICK_JELLY = 91 };

typedef struct shades {
    uint8_t paper, shadow;
} shades;

/* Index 0 is for tiles without a colour. */
static const struct {
    const char *shape, *letter;
    shades paint;
} colors[] = {
    {"@", "@", {255, 246}}, {"●", "A", {203, 124}}, {"▲", "B", {77, 28}},
    {"■", "C", {75, 25}},   {"★", "D", {221, 136}}, {"◆", "E", {177, 97}},
    {"♣", "F", {208, 130}}, {"▼", "G", {87, 30}},   {"♠", "H", {218, 168}},
};

const char *symbol_of_color(int color) {
    return screen_has_unicode() ? colors[color].shape : colors[color].letter;
}

/* A level's own pieces are dark with light letters, which no tile is. */
static shades shades_of(const struct setting *setting, int piece) {
    static const uint8_t papers[] = {60, 94, 24, 22, 95, 58, 89};
    int only_color = setting->pieces[piece].only_color;
    return (shades){only_color ? colors[only_color].paint.shadow : papers[piece % COUNT(papers)],
                    238};
}

/* A half block under the face makes it look raised. */
static void draw_face(site place, style pen, uint8_t shadow, const char *text) {
    screen_text((point){place.at.x + 1, place.at.y}, pen, text);
    if (place.rows > 1 && screen_has_color() && screen_has_unicode())
        screen_fill((point){place.at.x + 1, place.at.y + 1}, (extent){TILE_WIDTH, 1},
                    (style){.ink = shadow}, "▀");
}

/* A count of 1 shows as `sign`, and one of more than a digit as a plus. */
static char count_sign(int count, int sign) {
    return (char)(count > 9 ? '+' : count > 1 ? '0' + count : sign);
}

static int small_letter(const struct setting *setting, int piece) {
    return tolower(setting->letters[piece]);
}

static void draw_ground(site place, const struct cell *cell, int shade) {
    int floor = cell->pieces[GG_LAYER_JELLY];
    style ground = {WALL, (uint8_t)(GROUND + shade), 0};
    if (floor == GG_MATCH3_PIECE_JELLY)
        ground.paper = cell->layers[GG_LAYER_JELLY] > 1 ? THICK_JELLY : JELLY;
    else if (floor)
        ground.paper = shades_of(place.setting, floor).paper;
    if (cell->layers[GG_LAYER_WALL])
        ground.paper = WALL;
    screen_fill(place.at, (extent){CELL_WIDTH, place.rows}, ground, " ");
    screen_text(place.at, ground, screen_has_color() ? "" : "  .");
}

static void draw_highlight(site place, highlight light) {
    static const struct {
        const char *signs;
        uint8_t paper;
    } lights[] = {[STRUCK] = {":   :", 72},
                  [HINTED] = {"!   !", 48},
                  [UNDER_CURSOR] = {">   <", 250},
                  [CURSOR_ON_HINT] = {">   <", 48},
                  [PICKED_UP] = {"<   >", 226}};
    style pen = {BLACK, lights[light].paper, BOLD | STAND_OUT};
    screen_fill(place.at, (extent){CELL_WIDTH, place.rows}, pen, " ");
    screen_text(place.at, pen, lights[light].signs);
}

/* The cells of a large block join up, and the first has its count. */
static void draw_block(site place, const struct cell *cell, bool is_lit) {
    int piece = cell->pieces[GG_LAYER_CRATE];
    const gg_match3_piece *kind = &place.setting->pieces[piece];
    bool is_crate = piece == GG_MATCH3_PIECE_CRATE;
    char letter = (char)(is_crate ? 'X' : place.setting->letters[piece]);
    shades paint = is_crate ? (shades){137, 94} : shades_of(place.setting, piece);
    style pen = {is_crate ? 52 : WHITE, paint.paper, BOLD};
    int left = is_lit || cell->part.x == 0;
    int right = is_lit || cell->part.x + 1 == kind->width;
    int rows = cell->part.y + 1 < kind->height ? place.rows : 1;
    draw_face(place, pen, paint.shadow, "");
    screen_fill((point){place.at.x + left, place.at.y}, (extent){CELL_WIDTH - left - right, rows},
                pen, (char[]){letter, '\0'});
    if (is_corner(cell))
        screen_text((point){place.at.x + 2, place.at.y}, pen,
                    (char[]){count_sign(cell->layers[GG_LAYER_CRATE], letter), '\0'});
}

/* A floor or cover. Its count takes the place of its sign, unless there is a row for each. */
static void draw_edge(site place, int piece, int count, style pen) {
    bool is_own = piece >= FIRST_OWN_PIECE;
    int sign = is_own                          ? small_letter(place.setting, piece)
               : piece == GG_MATCH3_PIECE_LOCK ? '&'
                                               : '~';
    if (is_own && place.rows > 1) {
        screen_text(place.at, pen, (char[]){(char)sign, '\0'});
        place.at.y++;
        sign = ' ';
    }
    screen_text(place.at, pen, (char[]){count_sign(count, sign), '\0'});
}

void symbols_draw_cell(site place, const struct cell *cell, int shade, highlight light) {
    const style lit = {BLACK, 0, BOLD | STAND_OUT};
    int cover = cell->pieces[GG_LAYER_LOCK];
    int floor = cell->pieces[GG_LAYER_JELLY];
    if (!cell->layers[GG_LAYER_HOLE])
        draw_ground(place, cell, shade);
    if (light != UNLIT)
        draw_highlight(place, light);
    if (cell->layers[GG_LAYER_WALL])
        screen_fill((point){place.at.x + 1, place.at.y}, (extent){TILE_WIDTH, place.rows},
                    (style){245, WALL, 0}, "#");
    if (cell->layers[GG_LAYER_CRATE])
        draw_block(place, cell, light != UNLIT);
    uint8_t paper = cover >= FIRST_OWN_PIECE ? shades_of(place.setting, cover).paper : 242;
    if (cover)
        draw_edge(place, cover, cell->layers[GG_LAYER_LOCK],
                  light ? lit : (style){WHITE, paper, BOLD});
    place.at.x += CELL_WIDTH - 1;
    if (floor)
        draw_edge(place, floor, cell->layers[GG_LAYER_JELLY],
                  light ? lit : (style){floor >= FIRST_OWN_PIECE ? WHITE : 213, 0, BOLD});
}

static phrase face_of(const struct setting *setting, const struct tile *tile) {
    static const char *const sides[] = {
        [GG_MATCH3_PLAIN] = "  ",         [GG_MATCH3_ROW_STRIPE] = "==",
        [GG_MATCH3_COLUMN_STRIPE] = "||", [GG_MATCH3_WRAPPED] = "[]",
        [GG_MATCH3_WRAPPED_ARMED] = "{}", [GG_MATCH3_COLOR_BOMB] = "()",
        [GG_MATCH3_SEEKER] = "^^"};
    const char *color = symbol_of_color((int)tile->value);
    int letter = small_letter(setting, tile->piece);
    phrase face = {""};
    if (tile->piece == GG_MATCH3_PIECE_INGREDIENT)
        phrase_add(&face, "\\$/");
    else if (!tile->piece)
        phrase_add(&face, "%c%s%c", sides[tile->kind][0], color, sides[tile->kind][1]);
    else if (tile->value)
        phrase_add(
            &face, "%c%s%c", letter, color,
            count_sign(tile->count, counts_down(&setting->pieces[tile->piece]) ? '1' : letter));
    else
        phrase_add(&face, "%c%c%c", letter, count_sign(tile->count, letter), letter);
    return face;
}

void symbols_draw_tile(site place, const struct tile *tile, bool is_bright) {
    bool is_dark = tile->piece >= FIRST_OWN_PIECE && !tile->value;
    shades paint = is_dark ? shades_of(place.setting, tile->piece) : colors[tile->value].paint;
    style pen = {is_dark ? WHITE : BLACK, paint.paper, BOLD};
    draw_face(place, is_bright ? (style){BLACK, WHITE, STAND_OUT} : pen, paint.shadow,
              face_of(place.setting, tile).text);
}

void symbols_draw_burst(point at, const struct tile *tile, bool is_bright) {
    style pen = is_bright ? (style){BLACK, WHITE, STAND_OUT}
                          : (style){colors[tile->value].paint.paper, 0, BOLD};
    screen_text((point){at.x + 1, at.y}, pen, "-*-");
}

static void draw_sign(point at, int column, uint8_t ink, const char *sign) {
    screen_text((point){at.x + column, at.y}, (style){ink, BLACK, BOLD}, sign);
}

static void draw_portal(point at, int column, int number) {
    static const char names[] = "123456789abcdfghijklmnopqrstuwxyz";
    draw_sign(at, column, 87, (char[]){names[(number - 1) % (COUNT(names) - 1)], '\0'});
}

/* From the left: how tiles come in, the way that they go, and how they leave. */
void symbols_draw_route(point at, const struct passage *passage, bool dotted) {
    static const char *const falls[][4] = {{"^", ">", "v", "<"}, {"↑", "→", "↓", "←"}};
    static const char *const belts[] = {"^", ">", "v", "<"};
    screen_text(at, (style){.flags = DIM}, dotted ? "..." : "");
    for (int column = 0; passage->belt != NO_BELT && column < ROUTE_WIDTH; column++)
        draw_sign(at, column, 220, column == 1 ? belts[passage->belt] : "=");
    if (passage->belt == NO_BELT && passage->gravity != GG_DOWN)
        draw_sign(at, 1, 250, falls[screen_has_unicode()][passage->gravity]);
    if (passage->shows_source)
        draw_sign(at, passage->portal_to > 0, 220, passage->is_special_source ? "*" : "+");
    if (passage->shows_exit)
        draw_sign(at, passage->portal_from ? 1 : 2, 48, "E");
    if (passage->portal_to)
        draw_portal(at, 0, passage->portal_to);
    if (passage->portal_from)
        draw_portal(at, 2, passage->portal_from);
}
