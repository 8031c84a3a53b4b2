#include "../../common/beat.h"
#include "../art/pieces.h"
#include "../gfx/text.h"
#include "skin.h"

/* A block or cover would hide the floor beneath it, so there it is drawn smaller. */
static const float SIZE_ON_FLOOR = 0.76f;
static const float COVER_SIZE_ON_FLOOR = 0.84f;
/* Each slot has its own place for a badge, letter or count. */
static const vec2 CORNERS[] = {[GG_MATCH3_SLOT_FLOOR] = {-0.32f, 0.32f},
                               [GG_MATCH3_SLOT_TILE] = {0.22f, 0.22f},
                               [GG_MATCH3_SLOT_BLOCK] = {0.27f, 0.27f},
                               [GG_MATCH3_SLOT_COVER] = {0.3f, -0.3f}};
enum { URGENT_COUNT = 3 };

static rgb tile_color(const struct scene *scene, const struct tile *tile) {
    if (tile->piece && !tile->value)
        return art_for_piece(&scene->setting, tile->piece, 1).color;
    return gem_color((int)tile->value);
}

/* `offset` is in cells, and shrinks with the sprite. */
static struct brush moved(struct brush brush, vec2 offset) {
    brush.pose.at.x += canvas_snap(brush.canvas, offset.x * brush.pose.size * brush.pose.scale.x);
    brush.pose.at.y += canvas_snap(brush.canvas, offset.y * brush.pose.size * brush.pose.scale.y);
    return brush;
}

static void write_on(struct brush brush, const char *text, float size, rgb color) {
    draw_text(brush.canvas, text, brush.pose.at,
              (struct lettering){size * brush.pose.size, color, .room = 2 * size * brush.pose.size,
                                 .swell = brush.pose.scale.x - 1, .outlined = true});
}

/* The art of the built-in pieces tells their first layers apart, so those need no figure. */
static void draw_label(struct brush brush, int piece, int count, bool has_letter) {
    const struct setting *setting = &brush.scene->setting;
    const gg_match3_piece *kind = &setting->pieces[piece];
    phrase label = {""};
    if (has_letter)
        phrase_add(&label, "%c", setting->letters[piece]);
    if (count > (piece < FIRST_OWN_PIECE ? DRAWN_LAYERS : 1) || counts_down(kind))
        phrase_add(&label, "%d", count);
    rgb color = counts_down(kind) && count <= URGENT_COUNT ? ROSE : WHITE;
    if (label.text[0])
        write_on(moved(brush, CORNERS[kind->slot]), label.text, 0.3f, color);
}

static struct piece_art art_of(struct brush brush, int piece, int count) {
    return art_for_piece(&brush.scene->setting, piece, count);
}

/* A tile or block. A small gem names the one colour that hurts it. */
static void draw_object(struct brush brush, int piece, int count, float size) {
    const struct setting *setting = &brush.scene->setting;
    struct piece_art look = art_of(brush, piece, count);
    int only_color = setting->pieces[piece].only_color;
    stamp(brush, look.art, look.variant, size);
    if (look.is_plain)
        write_on(brush, (char[]){setting->letters[piece], '\0'}, 0.42f * size, WHITE);
    if (only_color)
        stamp(moved(brush, times((vec2){-0.24f, 0.24f}, size)), paint_gem,
              gem_variant(GG_MATCH3_PLAIN, only_color), 0.42f);
}

static void draw_tile(struct brush brush, const struct tile *tile) {
    if (!tile->piece || tile->value)
        stamp(brush, paint_gem, gem_variant(tile->kind, (int)tile->value), 0.96f);
    if (!tile->piece)
        return;
    struct piece_art look = art_of(brush, tile->piece, tile->count);
    if (tile->value)
        stamp(moved(brush, CORNERS[GG_MATCH3_SLOT_TILE]), look.art, look.variant, 0.6f);
    else
        draw_object(brush, tile->piece, tile->count, 0.96f);
    draw_label(brush, tile->piece, tile->count, look.is_twin || (look.is_plain && tile->value));
}

/* A large block is drawn once, from its top left. One that is not square lies on a slab. */
static void draw_block(struct brush brush, const struct cell *cell) {
    int piece = cell->pieces[GG_LAYER_CRATE];
    int count = cell->layers[GG_LAYER_CRATE];
    const gg_match3_piece *kind = &brush.scene->setting.pieces[piece];
    struct piece_art look = art_of(brush, piece, count);
    vec2 cells = vector_to((point){kind->width, kind->height});
    vec2 to_middle = times(minus(cells, (vec2){1, 1}), 0.5f * brush.pose.size);
    float rim = cell->layers[GG_LAYER_JELLY] ? 1 - SIZE_ON_FLOOR : 0;
    brush.pose.at = plus(brush.pose.at, to_middle);
    if (kind->width != kind->height)
        draw_box(brush.canvas,
                 box_around(brush.pose.at, (cells.x - 0.06f - rim) * brush.pose.size,
                            (cells.y - 0.06f - rim) * brush.pose.size),
                 0.12f * brush.pose.size, darker(look.color, 0.3f));
    draw_object(brush, piece, count, fminf(cells.x, cells.y) - rim);
    brush.pose.at = plus(brush.pose.at, to_middle);
    draw_label(brush, piece, count, look.is_twin);
}

static void stamp_layer(struct brush brush, const struct cell *cell, int layer) {
    if (!cell->layers[layer])
        return;
    struct piece_art look = art_of(brush, cell->pieces[layer], cell->layers[layer]);
    bool is_over_floor = layer == GG_LAYER_LOCK && cell->layers[GG_LAYER_JELLY];
    stamp(brush, look.art, look.variant, is_over_floor ? COVER_SIZE_ON_FLOOR : 1);
}

static void label_layer(struct brush brush, const struct cell *cell, int layer) {
    if (!cell->layers[layer])
        return;
    struct piece_art look = art_of(brush, cell->pieces[layer], cell->layers[layer]);
    draw_label(brush, cell->pieces[layer], cell->layers[layer], look.is_plain || look.is_twin);
}

static const struct passage *passage_at(struct brush brush, point at) {
    return &brush.scene->setting.passages[scene_index(brush.scene, at)];
}

static void stamp_tinted(struct brush brush, painter *art, int direction, rgb tint) {
    brush.pose.tint = tint;
    stamp(brush, art, direction, CELL_SPRITE);
}

static void draw_floor(struct brush brush, point at, const struct cell *cell) {
    const struct passage *passage = passage_at(brush, at);
    bool is_open = !cell->layers[GG_LAYER_WALL];
    bool has_belt = is_open && passage->belt != NO_BELT;
    stamp(brush, paint_plate,
          has_belt            ? 0x4a4c66
          : (at.x + at.y) % 2 ? PANEL
                              : 0x211d4c,
          CELL_SPRITE * 1.02f);
    stamp_layer(brush, cell, GG_LAYER_JELLY);
    if (has_belt)
        stamp(brush, paint_belt, passage->belt + 4 * passage->belt_arrives, CELL_SPRITE);
    else if (is_open && brush.scene->setting.gravity_varies)
        stamp_tinted(brush, paint_gravity, passage->gravity,
                     passage->gravity == GG_DOWN ? MUTED : SKY);
}

/* A belt slides a block or cover in. Where the belt jumps, it grows in its place instead. */
static struct brush carried(struct brush brush, point at, const struct cell *cell) {
    float share = ease_in_out(scene_progress(brush.scene, cell->carried_at, BELT_SECONDS));
    vec2 way = minus(vector_to(cell->carried_from), vector_to(at));
    if (dot(way, way) <= 1)
        return moved(brush, times(way, 1 - share));
    brush.pose = pose_scaled(brush.pose, share);
    return brush;
}

static void draw_top(struct brush brush, point at, const struct cell *cell) {
    float knock = bump(scene_progress(brush.scene, cell->changed_at, 0.2f));
    if (cell->layers[GG_LAYER_WALL])
        stamp(brush, paint_icon, ICON_WALL, 1);
    brush = carried(brush, at, cell);
    brush.pose = pose_scaled(brush.pose, 1 + 0.18f * knock);
    if (cell->layers[GG_LAYER_CRATE] && is_corner(cell))
        draw_block(brush, cell);
    stamp_layer(brush, cell, GG_LAYER_LOCK);
    label_layer(brush, cell, GG_LAYER_LOCK);
}

/* Both ends of a portal have its colour and number. `side` is the edge that this end lies on. */
static void draw_portal(struct brush brush, painter *art, int number, int direction, vec2 side) {
    phrase label = {""};
    if (number == 0)
        return;
    phrase_add(&label, "%d", number);
    stamp_tinted(brush, art, direction, lighter(gem_color(1 + (number + 2) % 7), 0.3f));
    write_on(moved(brush, times(side, 0.46f)), label.text, 0.19f, WHITE);
}

static void draw_signs(struct brush brush, point at, const struct cell *cell) {
    const struct passage *passage = passage_at(brush, at);
    vec2 way = heading(passage->gravity);
    if (cell->layers[GG_LAYER_WALL])
        return;
    label_layer(brush, cell, GG_LAYER_JELLY);
    draw_portal(brush, paint_portal_mouth, passage->portal_from, passage->gravity, way);
    draw_portal(brush, paint_portal_end, passage->portal_to, passage->gravity, times(way, -1));
    /* These two make way for a portal on the same edge. */
    if (passage->shows_source)
        stamp_tinted(moved(brush, times(way, passage->portal_to ? -0.13f : 0)), paint_source,
                     passage->gravity, passage->is_special_source ? GOLD : MUTED);
    if (passage->shows_exit)
        stamp(moved(brush, times(way, passage->portal_from ? -0.16f : 0)), paint_exit,
              passage->gravity, CELL_SPRITE);
}

const struct skin SKIN_MATCH3 = {
    .accent = ROSE,
    .help = "Drag a tile onto a neighbour to make three in a line, or use Space and the arrows.",
    .tile_color = tile_color,
    .draw_floor = draw_floor,
    .draw_tile = draw_tile,
    .draw_top = draw_top,
    .draw_signs = draw_signs};
