#include "turn.h"

#include "effects.h"

/* The pieces on the board for which that trigger is due in this move. */
static ggi_match3_piece_set pieces_due(const gg_match3 *game, int trigger) {
    const ggi_match3_position *position = &game->position;
    ggi_match3_piece_set due = 0;
    for (ggi_match3_piece_set left = position->present & game->level.summary.acting; left;
         left &= left - 1) {
        const ggi_match3_piece *piece = ggi_match3_piece_of(game, ggi_lowest_bit(left));
        if (ggi_match3_has_trigger(piece, trigger) && position->moves_made % piece->every == 0)
            due |= ggi_match3_only(ggi_lowest_bit(left));
    }
    return trigger == GG_MATCH3_TRIGGER_UNHURT ? due & ~position->hurt : due;
}

bool ggi_match3_has_turn_triggers(const gg_match3 *game) {
    return pieces_due(game, GG_MATCH3_TRIGGER_UNHURT) || pieces_due(game, GG_MATCH3_TRIGGER_TURN);
}

/* Whether the cell holds that piece, free to act. A large block acts from its top left cell. */
static bool takes_its_turn(const ggi_match3_sweep *sweep, int spot, int piece) {
    const ggi_match3_grid *board = &sweep->board;
    int slot = ggi_match3_slot_of(sweep->game, piece);
    if (ggi_match3_piece_at(board, spot, slot) != piece ||
        ggi_match3_arrivals(sweep->game)[spot] >> slot & 1)
        return false;
    bool is_held =
        (slot == GG_MATCH3_SLOT_TILE || slot == GG_MATCH3_SLOT_BLOCK) && board->lock[spot];
    return (!is_held || ggi_match3_can_match(board->color[spot])) &&
           ggi_match3_corner_of(sweep->game, board, spot, slot) == spot;
}

static void fire_one_unhurt(ggi_match3_sweep *sweep, int first, int piece) {
    int16_t *able = ggi_match3_sweep_room_of(sweep->game).cells;
    int slot = ggi_match3_slot_of(sweep->game, piece);
    int count = 0;
    for (int spot = first; spot < sweep->board.spots; spot++) {
        if (*ggi_match3_name_at(&sweep->board, spot, slot) != piece ||
            !takes_its_turn(sweep, spot, piece))
            continue;
        ggi_match3_actor actor = ggi_match3_actor_at(sweep, spot, slot);
        if (ggi_match3_trigger_can_act(sweep, &actor, GG_MATCH3_TRIGGER_UNHURT))
            able[count++] = (int16_t)spot;
    }
    if (count == 0)
        return;
    ggi_match3_actor chosen =
        ggi_match3_actor_at(sweep, able[ggi_match3_pick(sweep->game, count)], slot);
    ggi_match3_fire_trigger(sweep, &chosen, GG_MATCH3_TRIGGER_UNHURT);
}

/* Goes through the cells in reading order, and through each from its floor up. A name has its one
 * `unhurt` turn when its first piece is met. */
static void fire_in_reading_order(ggi_match3_sweep *sweep, int trigger) {
    ggi_match3_piece_set due = pieces_due(sweep->game, trigger);
    for (int spot = 0; due && spot < sweep->board.spots; spot++) {
        ggi_match3_names names = sweep->board.names[spot];
        const uint8_t pieces[] = {names.floor, names.piece, names.cover};
        for (size_t i = 0; (names.floor | names.piece | names.cover) && i < sizeof pieces; i++) {
            if (!ggi_match3_is_among(due, pieces[i]))
                continue;
            if (trigger == GG_MATCH3_TRIGGER_UNHURT) {
                due &= ~ggi_match3_only(pieces[i]);
                fire_one_unhurt(sweep, spot, pieces[i]);
            } else if (takes_its_turn(sweep, spot, pieces[i])) {
                ggi_match3_actor actor =
                    ggi_match3_actor_at(sweep, spot, ggi_match3_slot_of(sweep->game, pieces[i]));
                ggi_match3_fire_trigger(sweep, &actor, trigger);
            }
        }
    }
}

void ggi_match3_fire_turn_triggers(ggi_match3_sweep *sweep) {
    ggi_match3_count_work(sweep->game, sweep->board.spots);
    fire_in_reading_order(sweep, GG_MATCH3_TRIGGER_UNHURT);
    fire_in_reading_order(sweep, GG_MATCH3_TRIGGER_TURN);
}
