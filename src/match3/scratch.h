/* Room for the work of one call, at the end of the handle. It is neither saved nor copied.
 *
 * Each kind of work has a struct that names its arrays. No two kinds run at once, so they share the
 * same bytes. Unless it says otherwise, an array has an entry for every spot. */
#ifndef GGI_MATCH3_SCRATCH_H
#define GGI_MATCH3_SCRATCH_H

#include "state.h"

enum { GGI_MATCH3_SCRATCH_LISTS = 7, GGI_MATCH3_SCRATCH_PLANES = 2 };

typedef struct ggi_match3_scratch {
    /* A measure of the time that play has taken, which a solver reads and resets. */
    uint32_t cells_visited;
    int16_t lists[];
} ggi_match3_scratch;

static inline size_t ggi_match3_scratch_size(size_t spots) {
    return sizeof(ggi_match3_scratch) +
           spots * (GGI_MATCH3_SCRATCH_LISTS * sizeof(int16_t) + GGI_MATCH3_SCRATCH_PLANES);
}

static inline ggi_match3_scratch *ggi_match3_scratch_of(gg_match3 *game) {
    return (ggi_match3_scratch *)((uint8_t *)game + game->core.extent.state_end);
}

static inline void ggi_match3_count_work(gg_match3 *game, int cells) {
    ggi_match3_scratch_of(game)->cells_visited += (uint32_t)cells;
}

/* These two are for the functions below alone. */
static inline int16_t *ggi_match3_scratch_list(gg_match3 *game, int index) {
    return ggi_match3_scratch_of(game)->lists + index * game->shape.spots;
}

static inline uint8_t *ggi_match3_scratch_plane(gg_match3 *game, int index) {
    return (uint8_t *)ggi_match3_scratch_list(game, GGI_MATCH3_SCRATCH_LISTS) +
           index * game->shape.spots;
}

typedef struct ggi_match3_cargo {
    uint8_t carried, spreading;
} ggi_match3_cargo;

typedef struct ggi_match3_sweep_room {
    int16_t *cells;   /* those that matched, group by group; later, those to choose among */
    uint16_t *causes; /* the group that struck a special; see ggi_match3_sweep.groups_before */
    uint16_t *matched_groups; /* likewise for the cells that matched, until all are cleared */
    ggi_match3_cargo *cargo;  /* after that, of the seeker that flies to a cell */
    /* Four for every spot. In a sweep a cell is sought at most once, and its floor, its tile or
     * block and its cover each end at most once. The spots off the board leave room for a swap's
     * triggers. */
    uint16_t *queue;
    uint8_t *marks;
    uint8_t *lost_colors; /* of the tiles that have matched, and the pieces that have broken */
} ggi_match3_sweep_room;

static inline ggi_match3_sweep_room ggi_match3_sweep_room_of(gg_match3 *game) {
    return (ggi_match3_sweep_room){.cells = ggi_match3_scratch_list(game, 0),
                                   .causes = (uint16_t *)ggi_match3_scratch_list(game, 1),
                                   .matched_groups = (uint16_t *)ggi_match3_scratch_list(game, 2),
                                   .cargo = (ggi_match3_cargo *)ggi_match3_scratch_list(game, 2),
                                   .queue = (uint16_t *)ggi_match3_scratch_list(game, 3),
                                   .marks = ggi_match3_scratch_plane(game, 0),
                                   .lost_colors = ggi_match3_scratch_plane(game, 1)};
}

typedef struct ggi_match3_hand_room {
    int16_t *spots, *matched, *origin;
    uint8_t *is_held, *old_colors;
} ggi_match3_hand_room;

static inline ggi_match3_hand_room ggi_match3_hand_room_of(gg_match3 *game) {
    return (ggi_match3_hand_room){
        ggi_match3_scratch_list(game, 0), ggi_match3_scratch_list(game, 1),
        ggi_match3_scratch_list(game, 2), ggi_match3_scratch_plane(game, 0),
        ggi_match3_scratch_plane(game, 1)};
}

typedef struct ggi_match3_fall_room {
    int16_t *roots, *gaps;
    int16_t *travellers, *shown_at, *delay; /* for the events of a bent lane */
    uint8_t *slides;                        /* those that each of the gaps can use */
} ggi_match3_fall_room;

static inline ggi_match3_fall_room ggi_match3_fall_room_of(gg_match3 *game) {
    return (ggi_match3_fall_room){
        ggi_match3_scratch_list(game, 0), ggi_match3_scratch_list(game, 1),
        ggi_match3_scratch_list(game, 2), ggi_match3_scratch_list(game, 3),
        ggi_match3_scratch_list(game, 4), ggi_match3_scratch_plane(game, 1)};
}

typedef struct ggi_match3_belt_room {
    uint8_t *has_moved;
} ggi_match3_belt_room;

static inline ggi_match3_belt_room ggi_match3_belt_room_of(gg_match3 *game) {
    return (ggi_match3_belt_room){ggi_match3_scratch_plane(game, 0)};
}

typedef struct ggi_match3_chart_room {
    int16_t *first_feeder, *next_feeder, *node_of;
    uint8_t *is_fed;
} ggi_match3_chart_room;

static inline ggi_match3_chart_room ggi_match3_chart_room_of(gg_match3 *game) {
    return (ggi_match3_chart_room){
        ggi_match3_scratch_list(game, 0), ggi_match3_scratch_list(game, 1),
        ggi_match3_scratch_list(game, 2), ggi_match3_scratch_plane(game, 0)};
}

typedef struct ggi_match3_circuit_room {
    int16_t *visit; /* when the search first came to the cell, from 1; or 0 */
    int16_t *reach; /* the earliest visit that it can get back to */
    int16_t *path, *undecided;
    uint8_t *ways_tried;
} ggi_match3_circuit_room;

static inline ggi_match3_circuit_room ggi_match3_circuit_room_of(gg_match3 *game) {
    return (ggi_match3_circuit_room){
        ggi_match3_scratch_list(game, 0), ggi_match3_scratch_list(game, 1),
        ggi_match3_scratch_list(game, 2), ggi_match3_scratch_list(game, 3),
        ggi_match3_scratch_plane(game, 0)};
}

#endif
