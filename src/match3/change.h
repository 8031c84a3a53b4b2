/* The only ways in which play changes a cell or moves a tile. They keep the census of pieces, tell
 * the fall where to look, and emit the events. */
#ifndef GGI_MATCH3_CHANGE_H
#define GGI_MATCH3_CHANGE_H

#include "flow.h"
#include "view.h"

/* Its fields are as in gg_match3_cell. */
typedef struct ggi_match3_tile {
    uint8_t color, kind, piece, count;
} ggi_match3_tile;

static inline ggi_match3_tile ggi_match3_tile_at(const ggi_match3_grid *grid, int spot) {
    return (ggi_match3_tile){ggi_match3_color_at(grid, spot), grid->kind[spot],
                             grid->names[spot].piece, grid->names[spot].count};
}

/* The number of the piece that a tile is, or 0. */
static inline int ggi_match3_piece_in(ggi_match3_tile tile) {
    return tile.kind == GG_MATCH3_INGREDIENT && !tile.piece ? GG_MATCH3_PIECE_INGREDIENT
                                                            : tile.piece;
}

/* Notes that the cell has changed, so that tiles may fall or match. */
static inline void ggi_match3_stir(gg_match3 *game, int spot) {
    game->position.stirred_lanes |= ggi_match3_lane_bit(game, spot);
    ggi_match3_note_change(&game->position, spot);
}

static inline void ggi_match3_exchange_bytes(uint8_t *first, uint8_t *second) {
    uint8_t kept = *first;
    *first = *second;
    *second = kept;
}

void ggi_match3_exchange_pieces(gg_match3 *game, const ggi_match3_grid *board, int first,
                                int second);

/* Exchanges the tiles of two cells, with their ids; a fall is an exchange with an empty cell. The
 * caller shows it, and stirs. */
static inline void ggi_match3_exchange_tiles(gg_match3 *game, const ggi_match3_grid *board,
                                             int first, int second) {
    ggi_match3_exchange_bytes(&board->color[first], &board->color[second]);
    ggi_match3_exchange_bytes(&board->kind[first], &board->kind[second]);
    if (board->names[first].piece | board->names[second].piece)
        ggi_match3_exchange_pieces(game, board, first, second);
    if (game->core.animated) {
        uint32_t id = *ggi_match3_id(game, first);
        *ggi_match3_id(game, first) = *ggi_match3_id(game, second);
        *ggi_match3_id(game, second) = id;
    }
}

/* The same for all that two cells hold above their floors. */
void ggi_match3_exchange_contents(gg_match3 *game, int first, int second);

/* Puts a tile in an empty cell. The caller shows it, and stirs. */
void ggi_match3_add_tile(gg_match3 *game, const ggi_match3_grid *board, int spot,
                         ggi_match3_tile tile);

/* Makes this the tile of a cell that has no block. A tile that was there gives it its id. */
void ggi_match3_change_tile(gg_match3 *game, ggi_match3_cue cue, int spot, ggi_match3_tile tile);

/* Removes a tile that is no piece and has no cover. */
static inline void ggi_match3_remove_tile(gg_match3 *game, const ggi_match3_grid *board,
                                          ggi_match3_cue cue, int spot) {
    if (game->core.animated)
        ggi_match3_show_removal(game, cue, spot);
    board->color[spot] = board->kind[spot] = 0;
    ggi_match3_stir(game, spot);
}

/* Puts a floor, block or cover in its slot, which must be empty. */
void ggi_match3_lay(gg_match3 *game, ggi_match3_cue cue, int spot, int piece, int count);

/* Lowers the count of the piece in a slot; at 0 it goes. A cover goes with what it holds, and all
 * the cells of a large block change together. */
void ggi_match3_set_count(gg_match3 *game, ggi_match3_cue cue, int spot, int slot, int count);

/* Keeps the piece that has just come to a cell from acting at the end of this move. */
void ggi_match3_note_arrival(gg_match3 *game, int spot, int piece);

#endif
