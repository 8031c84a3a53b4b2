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
    sweep->spares_nothing = sweep->has_broken_stopper = false;
    sweep->group_tiles = sweep->step_tiles = 0;
    sweep->group_piece_points = sweep->step_piece_points = sweep->points_by_group = 0;
}

ggi_match3_actor ggi_match3_actor_at(const ggi_match3_sweep *sweep, int spot, int slot) {
    return (ggi_match3_actor){
        .spot = ggi_match3_corner_of(sweep->game, &sweep->board, spot, slot),
        .piece = ggi_match3_piece_at(&sweep->board, spot, slot),
        .color = slot == GG_MATCH3_SLOT_TILE ? ggi_match3_color_at(&sweep->board, spot) : 0};
}
