#include "change.h"

static void add_to_census(gg_match3 *game, int piece) {
    if (!piece)
        return;
    game->position.on_board[piece]++;
    game->position.present |= ggi_match3_only(piece);
}

static void drop_from_census(gg_match3 *game, int spot, int piece, int slot) {
    if (!piece)
        return;
    if (--game->position.on_board[piece] == 0)
        game->position.present &= ~ggi_match3_only(piece);
    ggi_match3_arrivals(game)[spot] &= (uint8_t) ~(1 << slot);
}

void ggi_match3_note_arrival(gg_match3 *game, int spot, int piece) {
    if (ggi_match3_is_among(game->level.summary.acting, piece))
        ggi_match3_arrivals(game)[spot] |= (uint8_t)(1 << ggi_match3_slot_of(game, piece));
}

static void exchange_arrivals(gg_match3 *game, int first, int second, unsigned slots) {
    uint8_t *arrivals = ggi_match3_arrivals(game);
    uint8_t differences = (uint8_t)((arrivals[first] ^ arrivals[second]) & slots);
    arrivals[first] ^= differences;
    arrivals[second] ^= differences;
}

void ggi_match3_exchange_pieces(gg_match3 *game, const ggi_match3_grid *board, int first,
                                int second) {
    ggi_match3_exchange_bytes(&board->names[first].piece, &board->names[second].piece);
    ggi_match3_exchange_bytes(&board->names[first].count, &board->names[second].count);
    exchange_arrivals(game, first, second, 1 << GG_MATCH3_SLOT_TILE | 1 << GG_MATCH3_SLOT_BLOCK);
}

void ggi_match3_exchange_contents(gg_match3 *game, int first, int second) {
    ggi_match3_grid board = ggi_match3_board(game);
    ggi_match3_exchange_tiles(game, &board, first, second);
    ggi_match3_exchange_bytes(&board.crate[first], &board.crate[second]);
    ggi_match3_exchange_bytes(&board.lock[first], &board.lock[second]);
    ggi_match3_exchange_bytes(&board.names[first].cover, &board.names[second].cover);
    exchange_arrivals(game, first, second, 1 << GG_MATCH3_SLOT_COVER);
}

void ggi_match3_add_tile(gg_match3 *game, const ggi_match3_grid *board, int spot,
                         ggi_match3_tile tile) {
    board->color[spot] = ggi_match3_color_under_cover(game, board, spot, tile.color);
    board->kind[spot] = tile.kind;
    board->names[spot].piece = tile.piece;
    board->names[spot].count = tile.count;
    add_to_census(game, ggi_match3_piece_in(tile));
}

void ggi_match3_change_tile(gg_match3 *game, ggi_match3_cue cue, int spot, ggi_match3_tile tile) {
    ggi_match3_grid board = ggi_match3_board(game);
    bool is_new = !board.kind[spot];
    drop_from_census(game, spot, ggi_match3_piece_at(&board, spot, GG_MATCH3_SLOT_TILE),
                     GG_MATCH3_SLOT_TILE);
    ggi_match3_add_tile(game, &board, spot, tile);
    ggi_match3_stir(game, spot);
    if (game->core.animated && is_new)
        ggi_match3_show_new_tile(game, cue, spot);
    else if (game->core.animated)
        ggi_match3_show_tile(game, GG_EVENT_CHANGE, cue, spot);
}

static GGI_ALWAYS_INLINE void set_layers(gg_match3 *game, const ggi_match3_grid *board,
                                         ggi_match3_cue cue, int spot, int piece, int slot,
                                         int count) {
    uint8_t *layers = ggi_match3_count_at(board, spot, slot);
    if (piece == GG_MATCH3_PIECE_JELLY)
        game->position.jelly_left += count - *layers;
    else if (piece == GG_MATCH3_PIECE_CRATE)
        game->position.crates_left += count - *layers;
    *layers = (uint8_t)count;
    *ggi_match3_name_at(board, spot, slot) = count ? ggi_match3_shown(piece) : 0;
    if (slot == GG_MATCH3_SLOT_COVER)
        board->color[spot] =
            ggi_match3_color_under_cover(game, board, spot, ggi_match3_color_at(board, spot));
    ggi_match3_stir(game, spot);
    if (game->core.animated)
        ggi_emit(&game->core, ggi_match3_layer_event(game, cue, spot, piece, count));
}

void ggi_match3_lay(gg_match3 *game, ggi_match3_cue cue, int spot, int piece, int count) {
    ggi_match3_grid board = ggi_match3_board(game);
    add_to_census(game, piece);
    set_layers(game, &board, cue, spot, piece, ggi_match3_slot_of(game, piece), count);
}

static void set_tile_count(gg_match3 *game, const ggi_match3_grid *board, ggi_match3_cue cue,
                           int spot, int count) {
    if (count == 0) {
        drop_from_census(game, spot, ggi_match3_piece_at(board, spot, GG_MATCH3_SLOT_TILE),
                         GG_MATCH3_SLOT_TILE);
        ggi_match3_remove_tile(game, board, cue, spot);
        board->names[spot].piece = 0;
    }
    board->names[spot].count = (uint8_t)count;
    if (count && game->core.animated)
        ggi_match3_show_tile(game, GG_EVENT_CHANGE, cue, spot);
}

/* The cell stands for the whole piece. */
static GGI_ALWAYS_INLINE void lower_layers(gg_match3 *game, const ggi_match3_grid *board,
                                           ggi_match3_cue cue, int spot, int slot, int count) {
    int piece = ggi_match3_piece_at(board, spot, slot);
    if (count == 0)
        drop_from_census(game, spot, piece, slot);
    set_layers(game, board, cue, spot, piece, slot, count);
}

static void set_block_count(gg_match3 *game, const ggi_match3_grid *board, ggi_match3_cue cue,
                            int spot, int count) {
    int number = ggi_match3_piece_at(board, spot, GG_MATCH3_SLOT_BLOCK);
    const ggi_match3_piece *block = ggi_match3_piece_of(game, number);
    int corner = ggi_match3_is_large(block)
                     ? ggi_match3_corner_of(game, board, spot, GG_MATCH3_SLOT_BLOCK)
                     : spot;
    lower_layers(game, board, cue, corner, GG_MATCH3_SLOT_BLOCK, count);
    for (int cell = 1; cell < block->width * block->height; cell++)
        set_layers(game, board, cue,
                   corner + cell / block->width * board->stride + cell % block->width, number,
                   GG_MATCH3_SLOT_BLOCK, count);
}

void ggi_match3_set_count(gg_match3 *game, ggi_match3_cue cue, int spot, int slot, int count) {
    ggi_match3_grid board = ggi_match3_board(game);
    if (slot == GG_MATCH3_SLOT_FLOOR) {
        lower_layers(game, &board, cue, spot, GG_MATCH3_SLOT_FLOOR, count);
        return;
    }
    if (slot == GG_MATCH3_SLOT_COVER || (count == 0 && board.lock[spot]))
        lower_layers(game, &board, cue, spot, GG_MATCH3_SLOT_COVER, count);
    if (slot == GG_MATCH3_SLOT_TILE)
        set_tile_count(game, &board, cue, spot, count);
    else if (slot == GG_MATCH3_SLOT_BLOCK)
        set_block_count(game, &board, cue, spot, count);
}
