/* How match-3 is drawn. */
#include "look.h"
#include "symbols.h"

static site site_at(const player *self, point at) {
    return (site){&scene_of(self)->setting, at, self->plan.pitch.height};
}

static highlight highlight_of(const player *self, point cell) {
    enum role role = self->play.hint.roles[scene_index(scene_of(self), cell)];
    if (self->shows_cursor && same_point(cell, self->cursor))
        return self->play.selected   ? PICKED_UP
               : role == ROLE_TARGET ? CURSOR_ON_HINT
                                     : UNDER_CURSOR;
    return role == ROLE_TARGET ? HINTED : role == ROLE_STRUCK ? STRUCK : UNLIT;
}

static void draw_cell(const player *self, point cell, point at) {
    symbols_draw_cell(site_at(self, at), scene_cell(scene_of(self), cell), (cell.x + cell.y) % 2,
                      highlight_of(self, cell));
}

static void draw_tile(const player *self, const struct tile *tile, point at) {
    if (tile->is_gone)
        symbols_draw_burst(at, tile, scene_progress(scene_of(self), tile->removed_at, 0.1f) < 1);
    else
        symbols_draw_tile(site_at(self, at), tile,
                          scene_progress(scene_of(self), tile->changed_at, 0.2f) < 1);
}

static void draw_signs(const player *self, point cell, point at) {
    const struct scene *scene = scene_of(self);
    const uint8_t *layers = scene_cell(scene, cell)->layers;
    bool is_below = self->plan.pitch.height > 1;
    if (scene->setting.has_signs && !layers[GG_LAYER_WALL] && !layers[GG_LAYER_HOLE])
        symbols_draw_route(is_below ? (point){at.x + 1, at.y + 1}
                                    : (point){at.x + CELL_WIDTH, at.y},
                           &scene->setting.passages[scene_index(scene, cell)], !is_below);
}

static const extent *pitches(const player *self) {
    static const extent plain[] = {{CELL_WIDTH, 2}, {CELL_WIDTH, 1}, {0, 0}};
    static const extent with_signs[] = {{CELL_WIDTH, 2}, {CELL_WIDTH + ROUTE_WIDTH, 1}, {0, 0}};
    return scene_of(self)->setting.has_signs ? with_signs : plain;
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

const look look_match3 = {"space+arrow swap  h hint  u undo  r redo  n new  p preset",
                          help,
                          pitches,
                          draw_cell,
                          draw_tile,
                          draw_signs};
