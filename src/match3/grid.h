/* How a board lies in memory, and what can be told from one cell and its neighbours.
 *
 * Each field of a cell has its own plane of bytes, indexed by spot: y * stride + x. The stride is
 * one more than the width, and a blank row lies between planes, so every cell has eight neighbours
 * and nothing checks for an edge. Reading further than that stays inside the next plane. */
#ifndef GGI_MATCH3_GRID_H
#define GGI_MATCH3_GRID_H

#include "rules.h"

enum { GGI_MATCH3_NOWHERE = -1, GGI_MATCH3_PLANES = 7 };

/* Lines and swaps run along an axis. */
enum { GGI_MATCH3_ACROSS, GGI_MATCH3_DOWN, GGI_MATCH3_AXES };

typedef struct ggi_match3_grid {
    uint8_t *color, *kind, *lock, *crate, *jelly, *terrain, *tag;
    int stride;
    int spots; /* height * stride */
} ggi_match3_grid;

/* Whole blocks of 16, for vector code. */
static inline size_t ggi_match3_plane_size(int stride, int spots) {
    return (size_t)(spots + stride + 1 + 15) & ~(size_t)15;
}

/* The first and last planes are those whose neighbours are never read. */
static inline ggi_match3_grid ggi_match3_grid_in(uint8_t *planes, int stride, int spots) {
    size_t size = ggi_match3_plane_size(stride, spots);
    return (ggi_match3_grid){.tag = planes,
                             .color = planes + size,
                             .kind = planes + 2 * size,
                             .lock = planes + 3 * size,
                             .crate = planes + 4 * size,
                             .terrain = planes + 5 * size,
                             .jelly = planes + 6 * size,
                             .stride = stride,
                             .spots = spots};
}

static inline gg_match3_cell ggi_match3_cell_at(const ggi_match3_grid *grid, int spot) {
    return (gg_match3_cell){.color = grid->color[spot],
                            .kind = grid->kind[spot],
                            .terrain = grid->terrain[spot],
                            .jelly = grid->jelly[spot],
                            .lock = grid->lock[spot],
                            .crate = grid->crate[spot],
                            .tag = grid->tag[spot]};
}

static inline void ggi_match3_put_cell(const ggi_match3_grid *grid, int spot, gg_match3_cell cell) {
    grid->color[spot] = cell.color;
    grid->kind[spot] = cell.kind;
    grid->terrain[spot] = cell.terrain;
    grid->jelly[spot] = cell.jelly;
    grid->lock[spot] = cell.lock;
    grid->crate[spot] = cell.crate;
    grid->tag[spot] = cell.tag;
}

/* From a spot to the next along an axis. */
static inline int ggi_match3_step_along(const ggi_match3_grid *grid, int axis) {
    return axis == GGI_MATCH3_ACROSS ? 1 : grid->stride;
}

static inline bool ggi_match3_has_color(uint8_t kind) {
    return kind >= GG_MATCH3_PLAIN && kind <= GG_MATCH3_WRAPPED_ARMED;
}

static inline bool ggi_match3_is_stripe(uint8_t kind) {
    return kind == GG_MATCH3_ROW_STRIPE || kind == GG_MATCH3_COLUMN_STRIPE;
}

static inline bool ggi_match3_is_special(uint8_t kind) {
    return kind >= GG_MATCH3_ROW_STRIPE && kind <= GG_MATCH3_COLOR_BOMB;
}

/* Whether the spot holds a tile that can move. */
static inline bool ggi_match3_is_loose(const ggi_match3_grid *grid, int spot) {
    return grid->kind[spot] && !grid->lock[spot];
}

/* Whether swapping these two tiles fires them, line or no line. */
static inline bool ggi_match3_is_combo(uint8_t first, uint8_t second) {
    return (ggi_match3_is_special(first) && ggi_match3_is_special(second)) ||
           (first == GG_MATCH3_COLOR_BOMB && second == GG_MATCH3_PLAIN) ||
           (first == GG_MATCH3_PLAIN && second == GG_MATCH3_COLOR_BOMB);
}

/* Whether the two cells beyond the spot, or the two beside it, have that colour. */
static inline bool ggi_match3_pair_beyond(const uint8_t *spot, int step, uint8_t color) {
    return spot[step] == color && spot[2 * step] == color;
}

static inline bool ggi_match3_pair_along(const uint8_t *spot, int step, uint8_t color) {
    return ggi_match3_pair_beyond(spot, step, color) ||
           ggi_match3_pair_beyond(spot, -step, color) ||
           (spot[step] == color && spot[-step] == color);
}

/* Whether a tile of that colour on the spot would be in a line of three. */
static inline bool ggi_match3_would_match(const ggi_match3_grid *grid, int spot, uint8_t color) {
    return color && (ggi_match3_pair_along(grid->color + spot, 1, color) ||
                     ggi_match3_pair_along(grid->color + spot, grid->stride, color));
}

static inline bool ggi_match3_is_matched(const ggi_match3_grid *grid, int spot) {
    return ggi_match3_would_match(grid, spot, grid->color[spot]);
}

#endif
