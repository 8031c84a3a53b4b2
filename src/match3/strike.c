#include "strike.h"

#include "hurts.h"
#include "queue.h"
#include "tally.h"

static void count_cleared_tile(ggi_match3_sweep *sweep, int spot) {
    sweep->group_tiles++;
    ggi_match3_tally(sweep->game, sweep->cue, spot,
                     (ggi_match3_deed){.type = GGI_MATCH3_CLEARS_COLOR,
                                       .subject = ggi_match3_color_at(&sweep->board, spot),
                                       .amount = 1,
                                       .is_of_tile = true});
}

static inline void tally_piece(ggi_match3_sweep *sweep, int spot, int slot, uint8_t type, int piece,
                               int amount) {
    ggi_match3_tally(sweep->game, sweep->cue, spot,
                     (ggi_match3_deed){.type = type,
                                       .subject = (uint8_t)piece,
                                       .amount = (uint8_t)amount,
                                       .is_of_tile = slot == GG_MATCH3_SLOT_TILE});
}

/* What only a piece of the level's own can add to its breaking. For the rest of the step, a large
 * block still shields its floors, and a piece that stops blasts still does. */
static void break_own_piece(ggi_match3_sweep *sweep, int spot, int slot) {
    ggi_match3_actor actor = ggi_match3_actor_at(sweep, spot, slot);
    const ggi_match3_piece *piece = ggi_match3_piece_of(sweep->game, actor.piece);
    if (piece->properties & GG_MATCH3_COLORED)
        count_cleared_tile(sweep, spot);
    bool is_stopper = piece->properties & GG_MATCH3_STOPS_BLAST;
    uint8_t marks = (uint8_t)((ggi_match3_is_large(piece) ? GGI_MATCH3_STRUCK : 0) |
                              (is_stopper ? GGI_MATCH3_STOPS_STILL : 0));
    sweep->has_broken_stopper |= is_stopper;
    for (int y = 0; y < piece->height; y++)
        for (int x = 0; x < piece->width; x++)
            sweep->marks[actor.spot + y * sweep->board.stride + x] |= marks;
    ggi_match3_queue_trigger(sweep, actor, GG_MATCH3_TRIGGER_BROKEN);
}

/* The count of a coloured tile is often a countdown, so such a tile is worth one layer in all. */
static GGI_ALWAYS_INLINE void take_layers(ggi_match3_sweep *sweep, int spot, int slot, int layers) {
    gg_match3 *game = sweep->game;
    int piece = ggi_match3_piece_at(&sweep->board, spot, slot);
    int left = ggi_match3_layers_at(&sweep->board, spot, slot) - layers;
    int worth =
        ggi_match3_piece_of(game, piece)->properties & GG_MATCH3_COLORED ? left == 0 : layers;
    game->position.hurt |= ggi_match3_only(piece) & game->level.summary.minding_hurts;
    sweep->group_piece_points += (int64_t)worth * ggi_match3_points_of(game, piece);
    tally_piece(sweep, spot, slot, GGI_MATCH3_TAKES_LAYERS, piece, worth);
    if (left == 0)
        tally_piece(sweep, spot, slot, GGI_MATCH3_BREAKS, piece, 1);
    if (left == 0 && ggi_match3_shown(piece))
        break_own_piece(sweep, spot, slot);
    ggi_match3_set_count(game, sweep->cue, spot, slot, left);
}

void ggi_match3_break_tile(ggi_match3_sweep *sweep, int spot) {
    sweep->marks[spot] |= GGI_MATCH3_STRUCK;
    take_layers(sweep, spot, GG_MATCH3_SLOT_TILE,
                ggi_match3_layers_at(&sweep->board, spot, GG_MATCH3_SLOT_TILE));
}

static void spread_floor(ggi_match3_sweep *sweep, int spot) {
    gg_match3 *game = sweep->game;
    tally_piece(sweep, spot, GG_MATCH3_SLOT_FLOOR, GGI_MATCH3_LAYS, sweep->spreading, 1);
    ggi_match3_lay(game, sweep->cue, spot, sweep->spreading,
                   ggi_match3_piece_of(game, sweep->spreading)->count);
    ggi_match3_note_arrival(game, spot, sweep->spreading);
    sweep->marks[spot] |= GGI_MATCH3_FLOOR_PLACED;
}

void ggi_match3_hit_floor(ggi_match3_sweep *sweep, int spot) {
    int floor = ggi_match3_piece_at(&sweep->board, spot, GG_MATCH3_SLOT_FLOOR);
    if (floor && !ggi_match3_was_placed(sweep, spot, GG_MATCH3_SLOT_FLOOR) &&
        ggi_match3_hurts_floor(ggi_match3_piece_of(sweep->game, floor), sweep->hit))
        take_layers(sweep, spot, GG_MATCH3_SLOT_FLOOR, 1);
    if (sweep->spreading && !sweep->board.jelly[spot])
        spread_floor(sweep, spot);
}

static inline void credit_tile(ggi_match3_sweep *sweep, int spot) {
    count_cleared_tile(sweep, spot);
    if (sweep->board.jelly[spot] | sweep->spreading)
        ggi_match3_hit_floor(sweep, spot);
}

void ggi_match3_credit(ggi_match3_sweep *sweep, int spot) {
    credit_tile(sweep, spot);
}

void ggi_match3_hurt(ggi_match3_sweep *sweep, int spot, int slot) {
    const ggi_match3_grid *board = &sweep->board;
    take_layers(sweep, spot, slot, 1);
    if (slot == GG_MATCH3_SLOT_TILE && !board->kind[spot])
        ggi_match3_hit_floor(sweep, spot);
}

void ggi_match3_hurt_by_name(ggi_match3_sweep *sweep, int spot, int slot) {
    const ggi_match3_grid *board = &sweep->board;
    bool is_held = ggi_match3_placed_mark(slot) == GGI_MATCH3_CONTENTS_PLACED && board->lock[spot];
    if (ggi_match3_was_placed(sweep, spot, slot) ||
        (is_held && ggi_match3_was_placed(sweep, spot, GG_MATCH3_SLOT_COVER)))
        return;
    if (is_held && ggi_match3_layers_at(board, spot, slot) == 1)
        take_layers(sweep, spot, GG_MATCH3_SLOT_COVER, board->lock[spot]);
    ggi_match3_hurt(sweep, spot, slot);
}

/* A wrapped tile is counted when its second blast ends it. */
static void set_off(ggi_match3_sweep *sweep, int spot) {
    if (ggi_match3_survives_firing(sweep, spot))
        ggi_match3_hit_floor(sweep, spot);
    else
        credit_tile(sweep, spot);
    ggi_match3_queue_special(sweep, spot, ggi_match3_cause_in_hand(sweep));
}

static GGI_NEVER_INLINE void strike_obstacle_or_special(ggi_match3_sweep *sweep, int spot) {
    int slot = ggi_match3_slot_hurt_by(sweep->game, &sweep->board, spot, sweep->hit);
    if (slot == GGI_MATCH3_NOWHERE || ggi_match3_was_placed(sweep, spot, slot))
        return;
    uint8_t kind = slot == GG_MATCH3_SLOT_TILE ? sweep->board.kind[spot] : GG_MATCH3_EMPTY;
    sweep->marks[spot] |= GGI_MATCH3_STRUCK;
    if (ggi_match3_is_special(kind)) {
        set_off(sweep, spot);
    } else if (kind == GG_MATCH3_PLAIN && sweep->hit.cause != GG_MATCH3_HURT_BESIDE) {
        ggi_match3_break_tile(sweep, spot);
        ggi_match3_hit_floor(sweep, spot);
    } else {
        ggi_match3_hurt(sweep, spot, slot);
    }
}

void ggi_match3_strike(ggi_match3_sweep *sweep, int spot) {
    if (ggi_match3_is_struck(sweep, spot))
        return;
    if (!ggi_match3_is_plain_and_loose(&sweep->board, spot)) {
        strike_obstacle_or_special(sweep, spot);
    } else if (sweep->hit.cause != GG_MATCH3_HURT_BESIDE) {
        sweep->marks[spot] |= GGI_MATCH3_STRUCK;
        credit_tile(sweep, spot);
        ggi_match3_remove_tile(sweep->game, &sweep->board, sweep->cue, spot);
    }
}
