#include "sweep.h"

#include "fall.h"
#include "judge.h"

#include <string.h>

void ggi_match3_sweep_begin(ggi_match3_sweep *sweep, gg_match3 *game, uint32_t groups_before) {
    ggi_match3_sweep_room room = ggi_match3_sweep_room_of(game);
    sweep->game = game;
    sweep->board = ggi_match3_board(game);
    sweep->marks = memset(room.marks, 0, (size_t)game->shape.spots);
    sweep->columns = 0;
    sweep->cue = (ggi_match3_cue){ggi_match3_next_beat(game), groups_before};
    sweep->groups_before = groups_before;
    sweep->events_before = ggi_event_count(&game->core);
    sweep->queue = room.queue;
    sweep->causes = room.causes;
    sweep->queued = sweep->fired = 0;
    sweep->spares_nothing = false;
    sweep->group_tiles = sweep->step_tiles = 0;
    sweep->group_points = 0;
}

static void note_change(ggi_match3_sweep *sweep, int spot) {
    sweep->columns |= ggi_match3_column_bit(sweep->game, spot);
    ggi_match3_note_change(&sweep->game->position, spot);
}

static void peel(ggi_match3_sweep *sweep, int spot, uint8_t *layers, int layer) {
    layers[spot]--;
    note_change(sweep, spot);
    if (sweep->game->core.animated)
        ggi_match3_show_layer(sweep->game, sweep->cue, spot, layer, layers[spot]);
}

static void wear_jelly(ggi_match3_sweep *sweep, int spot) {
    if (!sweep->board.jelly[spot])
        return;
    peel(sweep, spot, sweep->board.jelly, GG_LAYER_JELLY);
    sweep->game->position.jelly_left--;
}

void ggi_match3_credit(ggi_match3_sweep *sweep, int spot) {
    int32_t *colors_left = sweep->game->position.colors_left;
    uint8_t color = sweep->board.color[spot];
    sweep->group_tiles++;
    if (color && colors_left[color - 1])
        colors_left[color - 1]--;
    wear_jelly(sweep, spot);
}

void ggi_match3_remove(ggi_match3_sweep *sweep, int spot, ggi_match3_cue cue) {
    if (sweep->game->core.animated)
        ggi_match3_show_removal(sweep->game, cue, spot);
    note_change(sweep, spot);
    sweep->board.color[spot] = sweep->board.kind[spot] = 0;
}

void ggi_match3_transform(ggi_match3_sweep *sweep, int spot, uint8_t kind) {
    note_change(sweep, spot);
    sweep->board.kind[spot] = kind;
    if (!ggi_match3_has_color(kind))
        sweep->board.color[spot] = 0;
    if (sweep->game->core.animated)
        ggi_match3_show_tile(sweep->game, GG_EVENT_CHANGE, sweep->cue, spot);
}

static void enqueue(ggi_match3_sweep *sweep, int spot, uint32_t cause) {
    sweep->queue[sweep->queued] = (int16_t)spot;
    sweep->causes[sweep->queued++] = (int16_t)cause;
}

/* It stays on the board until it fires. A wrapped tile is counted when its second blast ends it. */
static void trigger(ggi_match3_sweep *sweep, int spot) {
    if (ggi_match3_survives_firing(sweep, spot))
        wear_jelly(sweep, spot);
    else
        ggi_match3_credit(sweep, spot);
    enqueue(sweep, spot, sweep->cue.group - sweep->groups_before);
}

void ggi_match3_strike(ggi_match3_sweep *sweep, int spot) {
    const ggi_match3_grid *board = &sweep->board;
    if (ggi_match3_is_struck(sweep, spot))
        return;
    sweep->marks[spot] |= GGI_MATCH3_STRUCK;
    if (board->lock[spot]) {
        peel(sweep, spot, board->lock, GG_LAYER_LOCK);
    } else if (board->kind[spot] == GG_MATCH3_PLAIN) {
        ggi_match3_credit(sweep, spot);
        ggi_match3_remove(sweep, spot, sweep->cue);
    } else if (ggi_match3_is_special(board->kind[spot])) {
        trigger(sweep, spot);
    } else if (board->crate[spot]) {
        peel(sweep, spot, board->crate, GG_LAYER_CRATE);
        sweep->game->position.crates_left--;
    }
}

void ggi_match3_sweep_due_tiles(ggi_match3_sweep *sweep) {
    ggi_match3_position *position = &sweep->game->position;
    for (int spot = 0; spot < sweep->board.spots; spot++) {
        if (sweep->board.kind[spot] < GG_MATCH3_WRAPPED_ARMED || ggi_match3_is_struck(sweep, spot))
            continue;
        if (ggi_match3_is_armed(&sweep->board, spot)) {
            sweep->marks[spot] |= GGI_MATCH3_STRUCK;
            enqueue(sweep, spot, 0);
        } else if (ggi_match3_is_delivered(&sweep->board, spot)) {
            ggi_match3_remove(sweep, spot, (ggi_match3_cue){sweep->cue.beat, 0});
            position->ingredients_left -= position->ingredients_left > 0;
        }
    }
}
