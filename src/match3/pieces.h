/* The table of pieces, and which of them a cell holds. */
#ifndef GGI_MATCH3_PIECES_H
#define GGI_MATCH3_PIECES_H

#include "state.h"

extern const ggi_match3_piece ggi_match3_built_ins[GGI_MATCH3_BUILT_INS];

/* The piece of that number, which the level must have. */
static inline const ggi_match3_piece *ggi_match3_piece_of(const gg_match3 *game, int piece) {
    if (piece <= GGI_MATCH3_BUILT_INS)
        return &ggi_match3_built_ins[piece - 1];
    return &ggi_match3_definitions_of(game)->pieces[piece - GGI_MATCH3_BUILT_INS - 1];
}

static inline bool ggi_match3_defines_pieces(const gg_match3 *game) {
    return game->level.piece_count > GGI_MATCH3_BUILT_INS;
}

/* The number that cells and events show for a piece. */
static inline uint8_t ggi_match3_shown(int piece) {
    return (uint8_t)(piece > GGI_MATCH3_BUILT_INS ? piece : 0);
}

static inline bool ggi_match3_is_large(const ggi_match3_piece *piece) {
    return piece->width > 1 || piece->height > 1;
}

static inline bool ggi_match3_has_trigger(const ggi_match3_piece *piece, int trigger) {
    return piece->triggers >> trigger & 1;
}

static inline int32_t ggi_match3_points_of(const gg_match3 *game, int piece) {
    return piece <= GGI_MATCH3_BUILT_INS ? game->rules.layer_points[piece - 1]
                                         : ggi_match3_piece_of(game, piece)->points;
}

/* The piece of that name, in any letter case; or 0. */
int ggi_match3_piece_named(const gg_match3 *game, const char *name, size_t length);

/* The piece in one slot of a cell, or 0. A plain tile or a special is no piece. */
static inline int ggi_match3_piece_at(const ggi_match3_grid *grid, int spot, int slot) {
    const ggi_match3_names *names = &grid->names[spot];
    switch (slot) {
    case GG_MATCH3_SLOT_FLOOR:
        return !grid->jelly[spot] ? 0 : names->floor ? names->floor : GG_MATCH3_PIECE_JELLY;
    case GG_MATCH3_SLOT_TILE:
        if (grid->kind[spot] == GG_MATCH3_INGREDIENT && !names->piece)
            return GG_MATCH3_PIECE_INGREDIENT;
        return grid->kind[spot] ? names->piece : 0;
    case GG_MATCH3_SLOT_BLOCK:
        return !grid->crate[spot] ? 0 : names->piece ? names->piece : GG_MATCH3_PIECE_CRATE;
    default:
        return !grid->lock[spot] ? 0 : names->cover ? names->cover : GG_MATCH3_PIECE_LOCK;
    }
}

/* Where a cell keeps the count of one slot. An ingredient's is 0, and means 1. */
static inline uint8_t *ggi_match3_count_at(const ggi_match3_grid *grid, int spot, int slot) {
    switch (slot) {
    case GG_MATCH3_SLOT_FLOOR:
        return &grid->jelly[spot];
    case GG_MATCH3_SLOT_TILE:
        return &grid->names[spot].count;
    case GG_MATCH3_SLOT_BLOCK:
        return &grid->crate[spot];
    default:
        return &grid->lock[spot];
    }
}

/* The count of the piece in a slot, which must hold one. */
static inline int ggi_match3_layers_at(const ggi_match3_grid *grid, int spot, int slot) {
    int count = *ggi_match3_count_at(grid, spot, slot);
    return count ? count : 1;
}

/* Where a cell keeps the shown number of the piece in one slot. */
static inline uint8_t *ggi_match3_name_at(const ggi_match3_grid *grid, int spot, int slot) {
    ggi_match3_names *names = &grid->names[spot];
    return slot == GG_MATCH3_SLOT_FLOOR   ? &names->floor
           : slot == GG_MATCH3_SLOT_COVER ? &names->cover
                                          : &names->piece;
}

/* Every piece in a cell. */
static inline ggi_match3_piece_set ggi_match3_pieces_at(const ggi_match3_grid *grid, int spot) {
    ggi_match3_piece_set pieces = 0;
    for (int slot = 0; slot < GGI_MATCH3_SLOTS; slot++)
        pieces |= ggi_match3_only(ggi_match3_piece_at(grid, spot, slot));
    return pieces & ~ggi_match3_only(0);
}

/* Whether the spot holds a tile that is one of those pieces. */
static inline bool ggi_match3_tile_is_among(const ggi_match3_grid *grid, int spot,
                                            ggi_match3_piece_set pieces) {
    return ggi_match3_is_among(pieces, ggi_match3_piece_at(grid, spot, GG_MATCH3_SLOT_TILE));
}

/* Whether the spot, which may lie one step off the board, holds a tile that a swap can move. */
static inline bool ggi_match3_is_swappable(const gg_match3 *game, const ggi_match3_grid *grid,
                                           int spot) {
    return ggi_match3_is_loose(grid, spot) &&
           !ggi_match3_is_among(game->level.summary.heavy, grid->names[spot].piece);
}

/* Whether a swap fires the loose tile on the spot, whatever it is swapped with. */
static inline bool ggi_match3_fires_when_swapped(const gg_match3 *game, const ggi_match3_grid *grid,
                                                 int spot) {
    return ggi_match3_is_among(game->level.summary.fired_by_swap, grid->names[spot].piece) ||
           (ggi_match3_has_taps(&game->rules) && ggi_match3_is_special(grid->kind[spot]));
}

/* What the plane of colours holds for a tile on this spot, whose cover may stop it matching. */
static inline uint8_t ggi_match3_color_under_cover(const gg_match3 *game,
                                                   const ggi_match3_grid *grid, int spot,
                                                   uint8_t color) {
    int cover = grid->names[spot].cover;
    bool is_hidden =
        color && cover && !(ggi_match3_piece_of(game, cover)->properties & GG_MATCH3_HURT_BY_MATCH);
    return is_hidden ? color | GGI_MATCH3_UNMATCHABLE : color;
}

/* The top left cell of the piece in one slot of a cell. Only a large block has another cell. */
int ggi_match3_corner_of(const gg_match3 *game, const ggi_match3_grid *grid, int spot, int slot);

/* How many cells a piece covers. */
static inline int ggi_match3_cells_of_piece(const gg_match3 *game, int number) {
    const ggi_match3_piece *piece = ggi_match3_piece_of(game, number);
    return piece->width * piece->height;
}

/* The choices of a draw, and their number. */
static inline const ggi_match3_choice *ggi_match3_choices(const gg_match3 *game,
                                                          ggi_match3_draw_list list) {
    return ggi_match3_definitions_of(game)->choices + list / 16;
}

static inline int ggi_match3_choice_count(ggi_match3_draw_list list) {
    return list % 16;
}

/* The slot that a thing takes. */
static inline int ggi_match3_slot_of(const gg_match3 *game, int thing) {
    return thing <= GGI_MATCH3_MAX_PIECES ? ggi_match3_piece_of(game, thing)->slot
                                          : GG_MATCH3_SLOT_TILE;
}

#endif
