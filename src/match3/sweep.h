/* The clearing in one step or hit: matches and blasts strike cells, and are paid for the tiles. */
#ifndef GGI_MATCH3_SWEEP_H
#define GGI_MATCH3_SWEEP_H

#include "scratch.h"
#include "view.h"

/* Bits of ggi_match3_sweep.marks. */
enum {
    GGI_MATCH3_STRUCK = 1, /* nothing more happens to the cell in this step */
    GGI_MATCH3_GROUPED = 2,
    GGI_MATCH3_CROSSING = 4
};

typedef struct ggi_match3_sweep {
    gg_match3 *game;
    ggi_match3_grid board;
    uint8_t *marks;
    uint32_t columns; /* a bit for each in which something may now fall */

    ggi_match3_cue cue;     /* of the match or blast in hand */
    uint32_t groups_before; /* in the list of events, before this sweep */
    size_t events_before;

    /* The specials that wait to fire, each with the group that struck it, counted from
     * groups_before; 0 for an armed tile, which fires by itself. */
    int16_t *queue, *causes;
    int queued, fired;
    bool spares_nothing; /* a wrapped tile does not survive its blast */

    int32_t group_tiles, step_tiles;
    int64_t group_points; /* of all the groups so far, if each is priced by itself */
} ggi_match3_sweep;

void ggi_match3_sweep_begin(ggi_match3_sweep *sweep, gg_match3 *game, uint32_t groups_before);

/* What a match or a blast does to a cell, at most once in a sweep. */
void ggi_match3_strike(ggi_match3_sweep *sweep, int spot);

/* The parts of a strike. To credit a tile is to count it for the score and the goals, and to take a
 * layer of the jelly under it. */
void ggi_match3_credit(ggi_match3_sweep *sweep, int spot);
void ggi_match3_remove(ggi_match3_sweep *sweep, int spot, ggi_match3_cue cue);
void ggi_match3_transform(ggi_match3_sweep *sweep, int spot, uint8_t kind);

/* Queues the armed tiles, and collects the ingredients that have arrived. */
void ggi_match3_sweep_due_tiles(ggi_match3_sweep *sweep);

static inline bool ggi_match3_is_struck(const ggi_match3_sweep *sweep, int spot) {
    return sweep->marks[spot] & GGI_MATCH3_STRUCK;
}

static inline bool ggi_match3_survives_firing(const ggi_match3_sweep *sweep, int spot) {
    return sweep->board.kind[spot] == GG_MATCH3_WRAPPED && !sweep->spares_nothing;
}

#endif
