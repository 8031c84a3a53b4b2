#include "fall_straight.h"

#include "fall_view.h"
#include "fast_fall.h"
#include "gaps.h"
#include "offers.h"
#include "scratch.h"

typedef struct straight_fall {
    gg_match3 *game;
    ggi_match3_grid board;
    ggi_match3_flow flow;
    bool makes_offers;
    ggi_match3_fall_view view;
} straight_fall;

/* Where a tile that would go from `first` to the gap ends: a delivered one stops on an exit. */
static int end_of_fall(const straight_fall *fall, int piece, int first, int gap) {
    if (!ggi_match3_is_among(fall->game->level.summary.delivered, piece))
        return gap;
    int spot = first;
    while (spot != gap && !(fall->flow.roles[spot] & GGI_MATCH3_IS_EXIT))
        spot = fall->flow.next[spot];
    return spot;
}

/* These two return where the tile has ended. */
static int pull_tile(straight_fall *fall, int from, int gap) {
    int end = gap;
    if (ggi_match3_has_deliveries(fall->game))
        end = end_of_fall(fall, ggi_match3_piece_at(&fall->board, from, GG_MATCH3_SLOT_TILE), from,
                          gap);
    ggi_match3_exchange_tiles(fall->game, &fall->board, from, end);
    if (fall->game->core.animated)
        ggi_match3_show_fall(&fall->view, from, end);
    return end;
}

static int pull_new_tile(straight_fall *fall, int source, int gap) {
    gg_match3 *game = fall->game;
    int end = gap;
    if (fall->makes_offers) {
        ggi_match3_tile tile = ggi_match3_draw_offer(game, source);
        end = end_of_fall(fall, ggi_match3_piece_in(tile), source, gap);
        ggi_match3_add_tile(game, &fall->board, end, tile);
        ggi_match3_note_arrival(game, end, tile.piece);
    } else {
        fall->board.color[gap] = ggi_match3_draw_color(game);
        fall->board.kind[gap] = GG_MATCH3_PLAIN;
    }
    if (game->core.animated)
        ggi_match3_show_entry(&fall->view, source, end);
    return end;
}

/* The first node from `node` on that is a source or has a tile to give; or one at `end` or later.
 * What lies upstream of a tile or block that stays is passed over. */
static int find_giver(const straight_fall *fall, int node, int end) {
    const ggi_match3_node *nodes = fall->flow.nodes;
    while (node < end && nodes[node].spot >= 0) {
        if (ggi_match3_is_gap(&fall->board, nodes[node].spot))
            node++;
        else if (ggi_match3_is_free_to_fall(fall->game, &fall->board, nodes[node].spot))
            break;
        else
            node = nodes[node].end;
    }
    return node;
}

/* Blocks and covers cut a tree into stretches, between which no tile falls. */
static bool ends_a_stretch(const ggi_match3_grid *board, int spot) {
    return spot >= 0 && (board->crate[spot] || board->lock[spot]);
}

/* Each gap in turn takes the first tile upstream of it. The search for a giver goes on from where
 * the last one ended, and starts afresh behind anything that stays. While there are offers, this
 * fills only the root's own stretch. */
static void fill_tree(straight_fall *fall, int root) {
    const ggi_match3_node *nodes = fall->flow.nodes;
    int end = nodes[root].end;
    for (int node = root, giver = 0; node < end; node++) {
        int gap = nodes[node].spot;
        if (gap < 0 || !ggi_match3_is_gap(&fall->board, gap)) {
            giver = 0;
            if (fall->makes_offers && ends_a_stretch(&fall->board, gap))
                node = nodes[node].end - 1;
            continue;
        }
        giver = find_giver(fall, giver > node ? giver : node + 1, nodes[node].end);
        if (giver >= nodes[node].end) {
            fall->game->position.gapped_lanes |= UINT32_C(1) << fall->flow.lane[gap];
            continue;
        }
        int from = nodes[giver].spot;
        if ((from < 0 ? pull_new_tile(fall, ~from, gap) : pull_tile(fall, from, gap)) != gap) {
            giver = 0;
            node--;
        }
    }
    ggi_match3_count_work(fall->game, 2 * (end - root));
}

/* Whether the node is a gap with a source or a free tile just upstream. */
static bool can_be_filled(const gg_match3 *game, const ggi_match3_grid *board,
                          const ggi_match3_node *nodes, int node) {
    if (nodes[node].spot < 0 || !ggi_match3_is_gap(board, nodes[node].spot))
        return false;
    for (int feeder = node + 1; feeder < nodes[node].end; feeder = nodes[feeder].end)
        if (nodes[feeder].spot < 0 || ggi_match3_is_free_to_fall(game, board, nodes[feeder].spot))
            return true;
    return false;
}

bool ggi_match3_can_fall_straight(const gg_match3 *game) {
    ggi_match3_grid board = ggi_match3_board(game);
    ggi_match3_flow flow = ggi_match3_flow_of(game);
    for (int node = 0; node < ggi_match3_node_count(game); node++)
        if (can_be_filled(game, &board, flow.nodes, node))
            return true;
    return false;
}

/* The node of the last cell that a tile in this one could fall to. */
static int root_of_stretch(const straight_fall *fall, int node) {
    int spot = fall->flow.nodes[node].spot;
    for (int next = fall->flow.next[spot];
         next != GGI_MATCH3_NOWHERE && !ends_a_stretch(&fall->board, next);
         next = fall->flow.next[spot])
        spot = next;
    while (fall->flow.nodes[node].spot != spot)
        node--;
    return node;
}

/* Adds each stretch of the lane that has a gap to fill, and returns the new count. */
static int list_stretches(const straight_fall *fall, int lane, int16_t *roots, int count) {
    const int16_t *lane_start = fall->flow.head->lane_start;
    int first = count;
    for (int node = lane_start[lane]; node < lane_start[lane + 1]; node++) {
        if (!can_be_filled(fall->game, &fall->board, fall->flow.nodes, node))
            continue;
        roots[count] = (int16_t)root_of_stretch(fall, node);
        int listed = first;
        while (roots[listed] != roots[count])
            listed++;
        count += listed == count;
    }
    return count;
}

/* An offer that is due goes to the first source that gives a tile, so the stretches take turns in a
 * random order. */
static void fill_in_random_order(straight_fall *fall, uint32_t lanes) {
    gg_match3 *game = fall->game;
    int16_t *roots = ggi_match3_fall_room_of(game).roots;
    int count = 0;
    game->position.gapped_lanes |= lanes;
    for (; lanes; lanes &= lanes - 1)
        count = list_stretches(fall, ggi_lowest_bit(lanes), roots, count);
    while (count) {
        int chosen = ggi_match3_pick(game, count);
        fill_tree(fall, roots[chosen]);
        roots[chosen] = roots[--count];
    }
}

static void fill_lane(straight_fall *fall, int lane) {
    const int16_t *lane_start = fall->flow.head->lane_start;
    for (int root = lane_start[lane]; root < lane_start[lane + 1];
         root = fall->flow.nodes[root].end)
        fill_tree(fall, root);
}

static void fill_lanes(gg_match3 *game, uint32_t lanes, uint32_t beat) {
    straight_fall fall = {.game = game,
                          .board = ggi_match3_board(game),
                          .flow = ggi_match3_flow_of(game),
                          .makes_offers = ggi_match3_makes_offers(game),
                          .view = {.game = game, .beat = beat}};
    if (fall.makes_offers)
        fill_in_random_order(&fall, lanes);
    for (; !fall.makes_offers && lanes; lanes &= lanes - 1)
        fill_lane(&fall, ggi_lowest_bit(lanes));
    if (game->core.animated)
        ggi_match3_show_journeys(&fall.view);
}

void ggi_match3_fall_straight(gg_match3 *game) {
    uint32_t lanes = game->position.stirred_lanes;
    uint32_t beat = ggi_match3_next_beat(game);
    game->position.stirred_lanes = 0;
    if (!ggi_match3_takes_fast_paths(game)) {
        fill_lanes(game, lanes, beat);
        return;
    }
    for (; lanes; lanes &= lanes - 1) {
        int lane = ggi_lowest_bit(lanes);
        if (game->position.obstructed >> lane & 1)
            fill_lanes(game, UINT32_C(1) << lane, beat);
        else if (game->core.animated)
            ggi_match3_drop_clear_column_in_view(game, lane, beat);
        else
            ggi_match3_drop_clear_column(game, lane);
    }
}
