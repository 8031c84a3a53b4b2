/* From changes of a match-3 position to events. Only an animated game shows anything. */
#ifndef GGI_MATCH3_VIEW_H
#define GGI_MATCH3_VIEW_H

#include "state.h"

/* When an event plays, and the match or blast that caused it. */
typedef struct ggi_match3_cue {
    uint32_t beat, group;
} ggi_match3_cue;

/* An event on a spot, for the caller to complete. */
gg_event ggi_match3_event(const gg_match3 *game, uint16_t type, ggi_match3_cue cue, int spot);

/* An event that carries the id, colour and kind of the tile on the spot. */
void ggi_match3_show_tile(gg_match3 *game, uint16_t type, ggi_match3_cue cue, int spot);

/* Call while the tile is still on the spot. It loses its id. */
void ggi_match3_show_removal(gg_match3 *game, ggi_match3_cue cue, int spot);

/* Gives the tile on the spot an id. */
void ggi_match3_show_new_tile(gg_match3 *game, uint32_t beat, int spot, int entry_row);

void ggi_match3_show_move(gg_match3 *game, uint32_t beat, uint32_t id, int from, int to);
void ggi_match3_show_layer(gg_match3 *game, ggi_match3_cue cue, int spot, int layer, uint8_t value);

/* Announces a shuffle or a recolouring, and returns the beat for its moves or changes. */
uint32_t ggi_match3_show_shuffle(gg_match3 *game);

/* After set_cell. A tile that only changes keeps its id. */
void ggi_match3_show_edit(gg_match3 *game, int spot, gg_match3_cell shown);

/* The goals and the state, where they differ from those of an earlier position. */
void ggi_match3_show_outcome(gg_match3 *game, const ggi_match3_position *shown);

static inline uint32_t ggi_match3_next_beat(const gg_match3 *game) {
    return game->core.animated ? ggi_next_beat(&game->core) : 0;
}

/* The operations of the same names. */
size_t ggi_match3_count_described(const ggi_game *core);
void ggi_match3_describe(ggi_game *core);
void ggi_match3_retrace(ggi_game *core, ggi_step step, bool undoing);

#endif
