/* How a board lies in memory, and what can be told from one cell and its neighbours.
 *
 * Each field of a cell has its own plane of bytes, indexed by spot: y * stride + x. The stride is
 * one more than the width, and a blank row lies between planes, so every cell has eight neighbours
 * and nothing checks for an edge. Reading further than that stays inside the next plane. */
#ifndef GGI_MATCH3_GRID_H
#define GGI_MATCH3_GRID_H

#include "kinds.h"
#include "level.h"

enum { GGI_MATCH3_PLANES = 7 };

/* Lines and swaps run along an axis. */
enum { GGI_MATCH3_ACROSS, GGI_MATCH3_DOWN, GGI_MATCH3_AXES };

/* In a set of the shapes that match, this bit follows those of the axes. */
enum { GGI_MATCH3_SQUARE_BIT = 1 << GGI_MATCH3_AXES };

/* Added to the colour of a tile whose cover keeps it from matching, so that it equals no other
 * tile's and the search for lines needs no second plane. */
enum { GGI_MATCH3_UNMATCHABLE = 0x80 };

/* Which of the level's own pieces a cell holds, as in gg_match3_cell. They are not a plane: there
 * are none for the spots off the board. */
typedef struct ggi_match3_names {
    uint8_t floor, piece, cover, count;
} ggi_match3_names;

typedef struct ggi_match3_grid {
    uint8_t *color, *kind, *lock, *crate, *jelly, *terrain, *tag;
    ggi_match3_names *names;
    int stride;
    int spots; /* height * stride */
    bool has_squares;
} ggi_match3_grid;

/* Whole blocks of 16, for vector code. */
static inline size_t ggi_match3_plane_size(int stride, int spots) {
    return (size_t)(spots + stride + 1 + 15) & ~(size_t)15;
}

/* The first and last planes are those whose neighbours are never read. */
static inline ggi_match3_grid ggi_match3_grid_in(uint8_t *planes, int stride, int spots,
                                                 bool has_squares) {
    size_t size = ggi_match3_plane_size(stride, spots);
    return (ggi_match3_grid){.tag = planes,
                             .color = planes + size,
                             .kind = planes + 2 * size,
                             .lock = planes + 3 * size,
                             .crate = planes + 4 * size,
                             .terrain = planes + 5 * size,
                             .jelly = planes + 6 * size,
                             .names = (ggi_match3_names *)(planes + GGI_MATCH3_PLANES * size),
                             .stride = stride,
                             .spots = spots,
                             .has_squares = has_squares};
}

static inline bool ggi_match3_can_match(uint8_t color) {
    return color && color < GGI_MATCH3_UNMATCHABLE;
}

/* The tile's colour, whether or not it can match. */
static inline uint8_t ggi_match3_color_at(const ggi_match3_grid *grid, int spot) {
    return grid->color[spot] & (GGI_MATCH3_UNMATCHABLE - 1);
}

static inline gg_match3_cell ggi_match3_cell_at(const ggi_match3_grid *grid, int spot) {
    ggi_match3_names names = grid->names[spot];
    return (gg_match3_cell){.color = ggi_match3_color_at(grid, spot),
                            .kind = grid->kind[spot],
                            .terrain = grid->terrain[spot],
                            .jelly = grid->jelly[spot],
                            .lock = grid->lock[spot],
                            .crate = grid->crate[spot],
                            .tag = grid->tag[spot],
                            .reserved = {names.floor, names.piece, names.cover, names.count}};
}

static inline void ggi_match3_put_cell(const ggi_match3_grid *grid, int spot, gg_match3_cell cell) {
    grid->color[spot] = cell.color;
    grid->kind[spot] = cell.kind;
    grid->terrain[spot] = cell.terrain;
    grid->jelly[spot] = cell.jelly;
    grid->lock[spot] = cell.lock;
    grid->crate[spot] = cell.crate;
    grid->tag[spot] = cell.tag;
    grid->names[spot] = (ggi_match3_names){cell.floor, cell.piece, cell.cover, cell.count};
}

/* From a spot to the next along an axis. */
static inline int ggi_match3_step_along(const ggi_match3_grid *grid, int axis) {
    return axis == GGI_MATCH3_ACROSS ? 1 : grid->stride;
}

static inline int ggi_match3_dx(int direction) {
    return (direction == GG_RIGHT) - (direction == GG_LEFT);
}

static inline int ggi_match3_dy(int direction) {
    return (direction == GG_DOWN) - (direction == GG_UP);
}

/* From a spot to its neighbour in a direction. */
static inline int ggi_match3_step_towards(int stride, int direction) {
    return ggi_match3_dy(direction) * stride + ggi_match3_dx(direction);
}

/* Whether the spot holds a tile that no cover holds in place. */
static inline bool ggi_match3_is_loose(const ggi_match3_grid *grid, int spot) {
    return grid->kind[spot] && !grid->lock[spot];
}

/* Whether the spot holds a loose tile that is neither a special nor a piece. */
static inline bool ggi_match3_is_plain_and_loose(const ggi_match3_grid *grid, int spot) {
    return grid->kind[spot] == GG_MATCH3_PLAIN && !grid->lock[spot] && !grid->names[spot].piece;
}

/* A cover holds an armed tile's fire. */
static inline bool ggi_match3_is_armed(const ggi_match3_grid *grid, int spot) {
    return grid->kind[spot] == GG_MATCH3_WRAPPED_ARMED && !grid->lock[spot];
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

/* Whether the other three cells of a square have that colour. The square lies one step from the
 * spot, and to either side. */
static inline bool ggi_match3_corner_towards(const uint8_t *spot, int step, int sideways,
                                             uint8_t color) {
    return spot[step] == color && ((spot[sideways] == color && spot[step + sideways] == color) ||
                                   (spot[-sideways] == color && spot[step - sideways] == color));
}

/* Whether a tile of that colour on the spot would be in a line, or a square that counts. */
static inline bool ggi_match3_would_match(const ggi_match3_grid *grid, int spot, uint8_t color) {
    const uint8_t *place = grid->color + spot;
    return ggi_match3_can_match(color) &&
           (ggi_match3_pair_along(place, 1, color) ||
            ggi_match3_pair_along(place, grid->stride, color) ||
            (grid->has_squares && (ggi_match3_corner_towards(place, 1, grid->stride, color) ||
                                   ggi_match3_corner_towards(place, -1, grid->stride, color))));
}

static inline bool ggi_match3_is_matched(const ggi_match3_grid *grid, int spot) {
    return ggi_match3_would_match(grid, spot, grid->color[spot]);
}

#endif
