#include "sweep.h"

#include <string.h>

void ggi_match3_sweep_begin(ggi_match3_sweep *sweep, gg_match3 *game, uint32_t groups_before) {
    sweep->game = game;
    sweep->board = ggi_match3_board(game);
    sweep->marks = memset(ggi_match3_sweep_room_of(game).marks, 0, (size_t)game->shape.spots);
    sweep->cue = (ggi_match3_cue){ggi_match3_next_beat(game), groups_before};
    ggi_match3_take_aim(sweep, ggi_match3_blast_hit(), 0);
    sweep->groups_before = groups_before;
    sweep->events_before = ggi_event_count(&game->core);
    sweep->queued = sweep->fired = 0;
    sweep->spares_nothing = false;
    sweep->group_tiles = sweep->step_tiles = 0;
    sweep->group_piece_points = sweep->step_piece_points = sweep->points_by_group = 0;
}

void ggi_match3_queue(ggi_match3_sweep *sweep, ggi_match3_pending pending) {
    ggi_match3_sweep_room_of(sweep->game).queue[sweep->queued++] = pending;
}

void ggi_match3_queue_special(ggi_match3_sweep *sweep, int spot, uint16_t cause) {
    sweep->marks[spot] |= GGI_MATCH3_STRUCK;
    ggi_match3_sweep_room_of(sweep->game).causes[spot] = cause;
    ggi_match3_queue(sweep, (ggi_match3_pending){.sort = GGI_MATCH3_PENDING_SPECIAL,
                                                 .spot = (unsigned)spot & 2047});
}

void ggi_match3_queue_trigger(ggi_match3_sweep *sweep, ggi_match3_actor actor, int trigger) {
    if (!ggi_match3_has_trigger(ggi_match3_piece_of(sweep->game, actor.piece), trigger) ||
        ggi_match3_is_winding_down(sweep->game))
        return;
    ggi_match3_queue(sweep, (ggi_match3_pending){.sort = GGI_MATCH3_PENDING_TRIGGER,
                                                 .spot = (unsigned)actor.spot & 2047,
                                                 .piece = (unsigned)actor.piece & 63,
                                                 .trigger = (unsigned)trigger & 7,
                                                 .color = actor.color & 15u});
}

ggi_match3_actor ggi_match3_actor_at(const ggi_match3_sweep *sweep, int spot, int slot) {
    return (ggi_match3_actor){
        .spot = ggi_match3_corner_of(sweep->game, &sweep->board, spot, slot),
        .piece = ggi_match3_piece_at(&sweep->board, spot, slot),
        .color = slot == GG_MATCH3_SLOT_TILE ? ggi_match3_color_at(&sweep->board, spot) : 0};
}
