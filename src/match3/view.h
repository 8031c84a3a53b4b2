/* From changes of a match-3 position to events. Only an animated game shows anything. */
#ifndef GGI_MATCH3_VIEW_H
#define GGI_MATCH3_VIEW_H

#include "state.h"

/* When an event plays, and the match, blast or trigger that caused it. */
typedef struct ggi_match3_cue {
    uint32_t beat, group;
} ggi_match3_cue;

typedef struct ggi_match3_motion {
    uint16_t type; /* GG_EVENT_MOVE or GG_EVENT_JUMP */
    uint16_t kind; /* a GG_MOTION_ constant */
    uint32_t beat;
} ggi_match3_motion;

/* A cell of a position, with its tile's id. */
gg_match3_cell ggi_match3_cell_in(const gg_match3 *game, const ggi_match3_position *position,
                                  int spot);

/* An event on a spot, for the caller to complete. */
gg_event ggi_match3_event(const gg_match3 *game, uint16_t type, ggi_match3_cue cue, int spot);

/* The event that gives a cell that many layers of a floor, block or cover. */
gg_event ggi_match3_layer_event(const gg_match3 *game, ggi_match3_cue cue, int spot, int piece,
                                int count);

/* Emits an event that describes the tile on the spot. Returns it for the caller to adjust, or NULL
 * if there was no room. */
gg_event *ggi_match3_show_tile(gg_match3 *game, uint16_t type, ggi_match3_cue cue, int spot);

/* Call while the tile is still on the spot. It loses its id. */
void ggi_match3_show_removal(gg_match3 *game, ggi_match3_cue cue, int spot);

/* Gives the tile on the spot an id, and shows it appearing there. */
void ggi_match3_show_new_tile(gg_match3 *game, ggi_match3_cue cue, int spot);

void ggi_match3_show_move(gg_match3 *game, ggi_match3_motion motion, uint32_t id, int from, int to);

/* Shows the tiles on the two spots changing places; or for GG_MOTION_SWAP_BACK, returning. */
void ggi_match3_show_swap(gg_match3 *game, uint16_t kind, uint32_t beat, int first, int second);

void ggi_match3_show_trigger(gg_match3 *game, ggi_match3_cue cue, int spot, int piece, int trigger);

/* Announces a shuffle or a recolouring, and returns the beat for its moves or changes. */
uint32_t ggi_match3_show_shuffle(gg_match3 *game);

static inline uint32_t ggi_match3_next_beat(const gg_match3 *game) {
    return game->core.animated ? ggi_next_beat(&game->core) : 0;
}

#endif
