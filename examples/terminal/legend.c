#include "legend.h"

#include "../common/words.h"
#include "screen.h"
#include "symbols.h"

enum { TEXT_COLUMN = CELL_WIDTH + 1 };
enum { SOURCE, SPECIAL_SOURCE, EXIT, PORTAL_FROM, PORTAL_TO, BELT, GRAVITY, SIGN_COUNT };

typedef struct sample {
    const char *meaning;
    int kind, color; /* Of a tile. */
    int piece, count;
    highlight light;
} sample;

static const sample usual[] = {
    {"clears its row", GG_MATCH3_ROW_STRIPE, .color = 1},
    {"clears its column", GG_MATCH3_COLUMN_STRIPE, .color = 1},
    {"blows up twice", GG_MATCH3_WRAPPED, .color = 1},
    {"will blow up again", GG_MATCH3_WRAPPED_ARMED, .color = 1},
    {"clears a colour", .kind = GG_MATCH3_COLOR_BOMB},
    {"flies to a goal", GG_MATCH3_SEEKER, .color = 1},
    {"jelly under a tile", .piece = GG_MATCH3_PIECE_JELLY, .count = 1},
    {"2 layers of jelly", .piece = GG_MATCH3_PIECE_JELLY, .count = 2},
    {"a lock on a tile", .piece = GG_MATCH3_PIECE_LOCK, .count = 1},
    {"a lock of 2 layers", .piece = GG_MATCH3_PIECE_LOCK, .count = 2},
    {"a crate", .piece = GG_MATCH3_PIECE_CRATE, .count = 1},
    {"a crate of 2 layers", .piece = GG_MATCH3_PIECE_CRATE, .count = 2},
    {"ingredient: drop it", .piece = GG_MATCH3_PIECE_INGREDIENT, .count = 1},
    {"10 layers or more", .piece = GG_MATCH3_PIECE_CRATE, .count = 10},
    {"a wall", .kind = GG_MATCH3_EMPTY},
    {"the cursor", GG_MATCH3_PLAIN, 1, .light = UNDER_CURSOR},
    {"a tile picked up", GG_MATCH3_PLAIN, 1, .light = PICKED_UP},
    {"a hint would hit it", GG_MATCH3_PLAIN, 1, .light = STRUCK},
};

/* A floor or cover is shown with a plain tile, and a sample of nothing is a wall. */
static void draw_sample(const struct setting *setting, point at, sample shown) {
    static const int layers[] = {[GG_MATCH3_SLOT_FLOOR] = GG_LAYER_JELLY,
                                 [GG_MATCH3_SLOT_BLOCK] = GG_LAYER_CRATE,
                                 [GG_MATCH3_SLOT_COVER] = GG_LAYER_LOCK};
    const gg_match3_piece *piece = &setting->pieces[shown.piece];
    bool is_bare =
        setting->match3.specials == GG_MATCH3_SPECIALS_TAP && shown.kind != GG_MATCH3_PLAIN;
    struct cell cell = {.layers = {[GG_LAYER_WALL] = !shown.kind && !shown.piece}};
    struct tile tile = {.kind = shown.kind, .value = is_bare ? 0 : shown.color};
    if (shown.piece && piece->slot == GG_MATCH3_SLOT_TILE) {
        tile = (struct tile){.kind = GG_MATCH3_PLAIN,
                             .piece = shown.piece,
                             .count = shown.count,
                             .value = (piece->properties & GG_MATCH3_COLORED) != 0};
    } else if (shown.piece) {
        cell.layers[layers[piece->slot]] = (uint8_t)shown.count;
        cell.pieces[layers[piece->slot]] = (uint8_t)shown.piece;
        tile = (struct tile){.kind = piece->slot == GG_MATCH3_SLOT_BLOCK ? GG_MATCH3_EMPTY
                                                                         : GG_MATCH3_PLAIN,
                             .value = 1};
    }
    symbols_draw_cell((site){setting, at, 1}, &cell, 0, shown.light);
    if (tile.kind != GG_MATCH3_EMPTY)
        symbols_draw_tile((site){setting, at, 1}, &tile, false);
}

static void draw_own_piece(const struct setting *setting, point at, int piece) {
    const gg_match3_piece *kind = &setting->pieces[piece];
    draw_sample(setting, at,
                (sample){.piece = piece, .count = counts_down(kind) ? smaller(kind->count, 9) : 1});
}

/* The cell's route with all but one of its signs left out. */
static struct passage sign_in(const struct passage *cell, int sign) {
    struct passage alone = {.gravity = GG_DOWN, .belt = NO_BELT};
    alone.is_special_source = sign == SPECIAL_SOURCE;
    alone.shows_source = sign <= SPECIAL_SOURCE && cell->shows_source &&
                         cell->is_special_source == alone.is_special_source;
    alone.shows_exit = sign == EXIT && cell->shows_exit;
    alone.portal_from = sign == PORTAL_FROM && cell->portal_from;
    alone.portal_to = sign == PORTAL_TO && cell->portal_to;
    alone.belt = sign == BELT ? cell->belt : NO_BELT;
    alone.gravity = sign == GRAVITY ? cell->gravity : GG_DOWN;
    return alone;
}

/* Lists each sign that the board has. Returns the row after the last. */
static int draw_routes(const struct scene *scene, point at) {
    static const char *const meanings[SIGN_COUNT] = {
        "tiles enter",        "special things enter", "an exit",
        "into portal 1",      "out of portal 1",      "a belt, and its way",
        "tiles fall this way"};
    for (int sign = 0; scene->setting.has_signs && sign < SIGN_COUNT; sign++)
        for (int i = 0; i < scene_cell_count(scene); i++) {
            struct passage alone = sign_in(&scene->setting.passages[i], sign);
            if (!needs_sign(&alone))
                continue;
            symbols_draw_route((point){at.x + 1, at.y}, &alone, true);
            screen_text((point){at.x + TEXT_COLUMN, at.y++}, (style){0}, meanings[sign]);
            break;
        }
    return at.y;
}

int legend_draw_all(const struct scene *scene, point at, int right) {
    const struct setting *setting = &scene->setting;
    int columns = clamp((right - at.x) / LEGEND_WIDTH, 1, 2);
    for (int i = 0; i < COUNT(usual); i++) {
        point place = {at.x + i % columns * LEGEND_WIDTH, at.y + i / columns};
        draw_sample(setting, place, usual[i]);
        screen_text((point){place.x + TEXT_COLUMN, place.y}, (style){0}, usual[i].meaning);
    }
    at.y += (COUNT(usual) + columns - 1) / columns;
    for (int piece = FIRST_OWN_PIECE; piece <= setting->piece_count; piece++) {
        draw_own_piece(setting, at, piece);
        at.y = screen_wrapped((point){at.x + TEXT_COLUMN, at.y}, (style){0},
                              words_for_piece(&setting->pieces[piece]).text);
    }
    return draw_routes(scene, at);
}

bool legend_is_needed(const struct scene *scene) {
    return scene->setting.has_signs || scene->setting.piece_count >= FIRST_OWN_PIECE;
}

void legend_draw_brief(const struct scene *scene, point at, int rows) {
    const struct setting *setting = &scene->setting;
    int end = at.y + rows - 1;
    screen_clip(at, (extent){LEGEND_WIDTH, rows - 1});
    for (int piece = FIRST_OWN_PIECE; piece <= setting->piece_count; piece++, at.y++) {
        draw_own_piece(setting, at, piece);
        screen_text((point){at.x + TEXT_COLUMN, at.y}, (style){0},
                    words_for_name(&setting->pieces[piece]).text);
    }
    at.y = draw_routes(scene, at);
    screen_unclip();
    screen_text((point){at.x, smaller(at.y + 1, end)}, (style){.flags = DIM},
                "? explains every symbol");
}
