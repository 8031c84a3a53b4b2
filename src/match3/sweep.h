/* The clearing in one step or hit: what it has done so far, and what waits to fire. */
#ifndef GGI_MATCH3_SWEEP_H
#define GGI_MATCH3_SWEEP_H

#include "change.h"
#include "scratch.h"

/* Bits of ggi_match3_sweep.marks. */
enum {
    GGI_MATCH3_STRUCK = 1, /* no match or blast does more to the cell in this step */
    GGI_MATCH3_GROUPED = 2,
    GGI_MATCH3_CROSSING = 4,
    GGI_MATCH3_ON_DELIVERY_WAY = GGI_MATCH3_CROSSING, /* once the matches are cleared */
    GGI_MATCH3_SOUGHT = 8,
    GGI_MATCH3_STOPS_STILL = 16, /* a piece that stops blasts has broken here in this step */
    /* An effect has filled that part of the cell in this step. */
    GGI_MATCH3_FLOOR_PLACED = 32,
    GGI_MATCH3_CONTENTS_PLACED = 64,
    GGI_MATCH3_COVER_PLACED = 128
};

/* Tiles and blocks take the same part of a cell. */
static inline uint8_t ggi_match3_placed_mark(int slot) {
    return slot == GG_MATCH3_SLOT_FLOOR   ? GGI_MATCH3_FLOOR_PLACED
           : slot == GG_MATCH3_SLOT_COVER ? GGI_MATCH3_COVER_PLACED
                                          : GGI_MATCH3_CONTENTS_PLACED;
}

typedef struct ggi_match3_hit {
    uint8_t cause; /* GG_MATCH3_HURT_BY_MATCH, _BESIDE or _BY_BLAST */
    uint8_t color; /* of a match */
} ggi_match3_hit;

/* A piece whose trigger fires. It may have left the board. */
typedef struct ggi_match3_actor {
    int spot; /* the top left cell of a large block */
    int piece;
    uint8_t color;
} ggi_match3_actor;

typedef struct ggi_match3_sweep {
    gg_match3 *game;
    ggi_match3_grid board;
    uint8_t *marks;

    /* The match, blast or trigger in hand. */
    ggi_match3_cue cue;
    ggi_match3_hit hit;
    uint8_t spreading; /* the floor that it lays, or 0 */

    /* What the list of events held before this sweep. A cell's cause is a group counted from here,
     * or 0 for a special that fires by itself. */
    uint32_t groups_before;
    size_t events_before;

    int queued, fired;
    uint8_t swapped_pieces[2]; /* whose triggers wait in the queue */
    bool spares_nothing;       /* a wrapped tile does not survive its blast */
    bool has_broken_stopper;

    int32_t group_tiles, step_tiles;
    int64_t group_piece_points, step_piece_points;
    int64_t points_by_group; /* for the tiles of all the groups so far, each priced by itself */
} ggi_match3_sweep;

void ggi_match3_sweep_begin(ggi_match3_sweep *sweep, gg_match3 *game, uint32_t groups_before);

static inline ggi_match3_hit ggi_match3_blast_hit(void) {
    return (ggi_match3_hit){.cause = GG_MATCH3_HURT_BY_BLAST};
}

/* Sets what the strikes that follow are. */
static inline void ggi_match3_take_aim(ggi_match3_sweep *sweep, ggi_match3_hit hit, int spreading) {
    sweep->hit = hit;
    sweep->spreading = (uint8_t)spreading;
}

static inline bool ggi_match3_is_struck(const ggi_match3_sweep *sweep, int spot) {
    return sweep->marks[spot] & GGI_MATCH3_STRUCK;
}

static inline bool ggi_match3_was_placed(const ggi_match3_sweep *sweep, int spot, int slot) {
    return sweep->marks[spot] & ggi_match3_placed_mark(slot);
}

static inline bool ggi_match3_survives_firing(const ggi_match3_sweep *sweep, int spot) {
    return sweep->board.kind[spot] == GG_MATCH3_WRAPPED && !sweep->spares_nothing &&
           !ggi_match3_has_taps(&sweep->game->rules);
}

static inline bool ggi_match3_may_spread(const gg_match3 *game) {
    return game->position.present & game->level.summary.spreading;
}

static inline bool ggi_match3_may_stop_blasts(const ggi_match3_sweep *sweep) {
    const gg_match3 *game = sweep->game;
    return game->position.present & game->level.summary.blast_stoppers || sweep->has_broken_stopper;
}

/* The cell's floor if it is one that spreads, and nothing shields it; or else 0. */
static inline int ggi_match3_spreading_at(const ggi_match3_sweep *sweep, int spot) {
    const ggi_match3_grid *board = &sweep->board;
    int floor = board->crate[spot] || board->lock[spot] ? 0 : board->names[spot].floor;
    return ggi_match3_is_among(sweep->game->level.summary.spreading, floor) ? floor : 0;
}

/* The group in hand, as a cause. */
static inline uint16_t ggi_match3_cause_in_hand(const ggi_match3_sweep *sweep) {
    return (uint16_t)(sweep->cue.group - sweep->groups_before);
}

/* The piece in one slot of a cell. */
ggi_match3_actor ggi_match3_actor_at(const ggi_match3_sweep *sweep, int spot, int slot);

#endif
