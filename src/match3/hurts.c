#include "hurts.h"

enum { ANY_HURT = GG_MATCH3_HURT_BY_MATCH | GG_MATCH3_HURT_BESIDE | GG_MATCH3_HURT_BY_BLAST };

static bool admits_color(const ggi_match3_piece *piece, ggi_match3_hit hit) {
    return !piece->only_color || hit.cause == GG_MATCH3_HURT_BY_BLAST ||
           hit.color == piece->only_color;
}

/* Whether the hit would hurt the cell's tile or block, if no cover were there. */
static bool hurts_contents(const gg_match3 *game, const ggi_match3_grid *board, int spot,
                           ggi_match3_hit hit) {
    uint8_t kind = board->kind[spot];
    if (kind && kind != GG_MATCH3_INGREDIENT && hit.cause != GG_MATCH3_HURT_BESIDE)
        return true;
    int number =
        ggi_match3_piece_at(board, spot, kind ? GG_MATCH3_SLOT_TILE : GG_MATCH3_SLOT_BLOCK);
    if (!number)
        return false;
    const ggi_match3_piece *piece = ggi_match3_piece_of(game, number);
    return piece->properties & hit.cause && admits_color(piece, hit);
}

static bool hurts_cover(const gg_match3 *game, const ggi_match3_grid *board, int spot,
                        ggi_match3_hit hit) {
    const ggi_match3_piece *cover =
        ggi_match3_piece_of(game, ggi_match3_piece_at(board, spot, GG_MATCH3_SLOT_COVER));
    return cover->properties & ANY_HURT && admits_color(cover, hit) &&
           (cover->properties & hit.cause || hurts_contents(game, board, spot, hit));
}

static bool hurts_bare_floor(const gg_match3 *game, const ggi_match3_grid *board, int spot,
                             ggi_match3_hit hit) {
    int floor = board->names[spot].floor;
    if (!floor || hit.cause != GG_MATCH3_HURT_BY_BLAST)
        return false;
    unsigned properties = ggi_match3_piece_of(game, floor)->properties;
    return properties & GG_MATCH3_HURT_BY_BLAST && !(properties & GG_MATCH3_SPREADS);
}

int ggi_match3_slot_hurt_by(const gg_match3 *game, const ggi_match3_grid *board, int spot,
                            ggi_match3_hit hit) {
    if (board->lock[spot])
        return hurts_cover(game, board, spot, hit) ? GG_MATCH3_SLOT_COVER : GGI_MATCH3_NOWHERE;
    if (!board->kind[spot] && !board->crate[spot])
        return hurts_bare_floor(game, board, spot, hit) ? GG_MATCH3_SLOT_FLOOR : GGI_MATCH3_NOWHERE;
    if (!hurts_contents(game, board, spot, hit))
        return GGI_MATCH3_NOWHERE;
    return board->kind[spot] ? GG_MATCH3_SLOT_TILE : GG_MATCH3_SLOT_BLOCK;
}

bool ggi_match3_hurts_floor(const ggi_match3_piece *floor, ggi_match3_hit hit) {
    if (floor->properties & GG_MATCH3_SPREADS)
        return false;
    if (floor->only_color && hit.cause == GG_MATCH3_HURT_BY_BLAST)
        return floor->properties & GG_MATCH3_HURT_BY_BLAST;
    return admits_color(floor, hit);
}
