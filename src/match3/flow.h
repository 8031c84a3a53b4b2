/* The table of flow: where each tile falls, slides, enters and leaves. It follows from the routes
 * and the terrain, and is all that the rules know of which way is down.
 *
 * Each open cell falls to at most one other, so the cells form trees, whose roots are the ends of
 * the flows. The trees that end in one column are a lane. */
#ifndef GGI_MATCH3_FLOW_H
#define GGI_MATCH3_FLOW_H

#include "pieces.h"

/* Bits of ggi_match3_flow.roles. */
enum {
    GGI_MATCH3_TERRAIN_BITS = 3, /* the terrain that the flow was charted for */
    GGI_MATCH3_IS_SOURCE = 4,
    GGI_MATCH3_IS_EXIT = 8,
    GGI_MATCH3_JUMPS = 16 /* its tile leaves through a portal */
};

/* A cell or a source. The trees are listed one after another, each from its root. A cell comes
 * before what feeds it, and its feeders come in the order in which it takes from them. */
typedef struct ggi_match3_node {
    int16_t spot; /* a source's is the complement of its cell's, and so negative */
    int16_t end;  /* the index after the last node that is upstream of this one */
} ggi_match3_node;

typedef struct ggi_match3_flow_head {
    _Alignas(8) uint32_t bent_lanes; /* a bit for each lane in which a tile may turn or jump */
    int16_t lane_start[GGI_MATCH3_MAX_SIDE + 1]; /* the index of each lane's first node */
    int16_t closed_loop; /* a spot on a loop that has no source, or GGI_MATCH3_NOWHERE */
    bool is_charted;
} ggi_match3_flow_head;

/* All from `next` on are by spot. */
typedef struct ggi_match3_flow {
    ggi_match3_flow_head *head;
    uint64_t *exits; /* a bit for each spot that is one */
    ggi_match3_node *nodes;
    int16_t *next; /* where its tile falls, or GGI_MATCH3_NOWHERE */
    uint8_t *lane, *roles;
    uint8_t *slides; /* a bit for each way that a tile can slide here; see slides.h */
} ggi_match3_flow;

static inline size_t ggi_match3_flow_size(size_t cells, size_t spots) {
    return sizeof(ggi_match3_flow_head) + ggi_aligned(3 * spots) +
           (spots + 63) / 64 * sizeof(uint64_t) + 2 * cells * sizeof(ggi_match3_node) +
           spots * sizeof(int16_t);
}

/* The lanes come first, where the least arithmetic finds them: every change of a cell reads one. */
static inline ggi_match3_flow ggi_match3_flow_of(const gg_match3 *game) {
    size_t spots = (size_t)game->shape.spots;
    ggi_match3_flow_head *head = ggi_match3_part(game, game->shape.flow);
    uint8_t *planes = (uint8_t *)(head + 1);
    uint64_t *exits = (uint64_t *)(planes + ggi_aligned(3 * spots));
    ggi_match3_node *nodes = (ggi_match3_node *)(exits + game->shape.words);
    int16_t *next = (int16_t *)(nodes + 2 * ggi_cell_count(&game->core));
    return (ggi_match3_flow){.head = head,
                             .exits = exits,
                             .next = next,
                             .lane = planes,
                             .roles = planes + spots,
                             .slides = planes + 2 * spots,
                             .nodes = nodes};
}

static inline int ggi_match3_node_count(const gg_match3 *game) {
    return ggi_match3_flow_of(game).head->lane_start[game->core.width];
}

static inline uint32_t ggi_match3_lane_bit(const gg_match3 *game, int spot) {
    return UINT32_C(1) << ggi_match3_flow_of(game).lane[spot];
}

static inline int ggi_match3_charted_terrain(const gg_match3 *game, int spot) {
    return ggi_match3_flow_of(game).roles[spot] & GGI_MATCH3_TERRAIN_BITS;
}

/* Whether the spot is a cell that tiles can be in, by the terrain that the flow is charted for. */
static inline bool ggi_match3_is_open(const gg_match3 *game, int spot) {
    return ggi_match3_is_cell(game, spot) &&
           ggi_match3_charted_terrain(game, spot) == GG_MATCH3_OPEN;
}

static inline uint32_t ggi_match3_all_lanes(const gg_match3 *game) {
    return UINT32_MAX >> (32 - game->core.width);
}

static inline bool ggi_match3_has_deliveries(const gg_match3 *game) {
    return game->position.present & game->level.summary.delivered;
}

/* Whether the spot holds a piece that has come to an exit, and waits there to be broken. */
static inline bool ggi_match3_is_delivered(const gg_match3 *game, const ggi_match3_grid *board,
                                           int spot) {
    return ggi_match3_flow_of(game).roles[spot] & GGI_MATCH3_IS_EXIT && !board->lock[spot] &&
           ggi_match3_tile_is_among(board, spot, game->level.summary.delivered);
}

/* The first spot from this one on whose piece is delivered, or GGI_MATCH3_NOWHERE. */
static inline int ggi_match3_find_delivery(const gg_match3 *game, const ggi_match3_grid *board,
                                           int first) {
    for (int word = first / 64; word < game->shape.words; word++) {
        for (uint64_t exits = ggi_match3_flow_of(game).exits[word]; exits; exits &= exits - 1) {
            int spot = 64 * word + ggi_lowest_bit(exits);
            bool is_piece = board->kind[spot] == GG_MATCH3_INGREDIENT || board->names[spot].piece;
            if (is_piece && spot >= first && ggi_match3_is_delivered(game, board, spot))
                return spot;
        }
    }
    return GGI_MATCH3_NOWHERE;
}

/* Which source a cell that has one takes its tiles from, as in ggi_match3_route.source. */
static inline int ggi_match3_source_at(const gg_match3 *game, int spot) {
    return game->level.lists_sources ? ggi_match3_route_at(game, spot).source
                                     : GGI_MATCH3_PLAIN_SOURCE;
}

#endif
