/* The queue is the largest part of a game's scratch space, so an entry is only a spot and a code.
 * What else it needs is noted by its spot. */
#include "queue.h"

/* The codes from CODE_OF_BROKEN on are one for each piece that a level can define. */
enum {
    CODE_OF_SPECIAL,
    CODE_OF_LANDING,
    CODE_OF_SWAPPED,
    CODE_OF_BROKEN = CODE_OF_SWAPPED + 2,
    CODES = 32
};

enum { FIRST_OWN_PIECE = GGI_MATCH3_BUILT_INS + 1 };

_Static_assert(CODE_OF_BROKEN + GGI_MATCH3_MAX_PIECES - FIRST_OWN_PIECE < CODES,
               "every piece needs a code");

static void enqueue(ggi_match3_sweep *sweep, int spot, int code) {
    ggi_match3_sweep_room_of(sweep->game).queue[sweep->queued++] = (uint16_t)(spot * CODES + code);
}

void ggi_match3_queue_special(ggi_match3_sweep *sweep, int spot, uint16_t cause) {
    sweep->marks[spot] |= GGI_MATCH3_STRUCK;
    ggi_match3_sweep_room_of(sweep->game).causes[spot] = cause;
    enqueue(sweep, spot, CODE_OF_SPECIAL);
}

void ggi_match3_queue_landing(ggi_match3_sweep *sweep, ggi_match3_landing landing) {
    ggi_match3_sweep_room_of(sweep->game).cargo[landing.spot] =
        (ggi_match3_cargo){landing.carried, landing.spreading};
    enqueue(sweep, landing.spot, CODE_OF_LANDING);
}

void ggi_match3_queue_trigger(ggi_match3_sweep *sweep, ggi_match3_actor actor, int trigger) {
    gg_match3 *game = sweep->game;
    if (!ggi_match3_has_trigger(ggi_match3_piece_of(game, actor.piece), trigger) ||
        ggi_match3_is_winding_down(game))
        return;
    if (actor.color)
        ggi_match3_sweep_room_of(game).lost_colors[actor.spot] = actor.color;
    if (trigger == GG_MATCH3_TRIGGER_BROKEN) {
        enqueue(sweep, actor.spot, CODE_OF_BROKEN + actor.piece - FIRST_OWN_PIECE);
        return;
    }
    int side = actor.spot != game->position.swapped[0];
    sweep->swapped_pieces[side] = (uint8_t)actor.piece;
    enqueue(sweep, actor.spot, CODE_OF_SWAPPED + side);
}

ggi_match3_pending ggi_match3_take_pending(ggi_match3_sweep *sweep) {
    ggi_match3_sweep_room room = ggi_match3_sweep_room_of(sweep->game);
    int spot = room.queue[sweep->fired] / CODES;
    int code = room.queue[sweep->fired++] % CODES;
    ggi_match3_pending pending = {.wait = GGI_MATCH3_WAITS_TO_FIRE, .actor.spot = spot};
    if (code == CODE_OF_LANDING) {
        pending.wait = GGI_MATCH3_WAITS_TO_LAND;
        pending.landing =
            (ggi_match3_landing){spot, room.cargo[spot].carried, room.cargo[spot].spreading};
    } else if (code != CODE_OF_SPECIAL) {
        bool is_broken = code >= CODE_OF_BROKEN;
        pending.wait = GGI_MATCH3_WAITS_TO_TRIGGER;
        pending.trigger = is_broken ? GG_MATCH3_TRIGGER_BROKEN : GG_MATCH3_TRIGGER_SWAPPED;
        pending.actor.piece = is_broken ? code - CODE_OF_BROKEN + FIRST_OWN_PIECE
                                        : sweep->swapped_pieces[code - CODE_OF_SWAPPED];
        if (ggi_match3_piece_of(sweep->game, pending.actor.piece)->properties & GG_MATCH3_COLORED)
            pending.actor.color = room.lost_colors[spot];
    }
    return pending;
}
