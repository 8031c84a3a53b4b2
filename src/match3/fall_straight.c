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

/* Each gap in turn takes the first tile upstream of it. The search for a giver goes on from where
 * the last one ended, and starts afresh behind anything that stays. */
static void fill_tree(straight_fall *fall, int root) {
    const ggi_match3_node *nodes = fall->flow.nodes;
    const uint8_t *kind = fall->board.kind;
    int end = nodes[root].end;
    int node = root;
    while (node < end && nodes[node].spot >= 0 && kind[nodes[node].spot])
        node++;
    for (int giver = 0; node < end; node++) {
        int gap = nodes[node].spot;
        if (gap < 0 || !ggi_match3_is_gap(&fall->board, gap)) {
            giver = 0;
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

/* Whether any of these nodes is a gap with a source or a free tile just upstream. */
static bool has_gap_to_fill(const gg_match3 *game, int first, int end) {
    ggi_match3_grid board = ggi_match3_board(game);
    const ggi_match3_node *nodes = ggi_match3_flow_of(game).nodes;
    for (int node = first; node < end; node++) {
        if (nodes[node].spot < 0 || !ggi_match3_is_gap(&board, nodes[node].spot))
            continue;
        for (int feeder = node + 1; feeder < nodes[node].end; feeder = nodes[feeder].end)
            if (nodes[feeder].spot < 0 ||
                ggi_match3_is_free_to_fall(game, &board, nodes[feeder].spot))
                return true;
    }
    return false;
}

bool ggi_match3_can_fall_straight(const gg_match3 *game) {
    return has_gap_to_fill(game, 0, ggi_match3_flow_of(game).head->lane_start[game->core.width]);
}

/* An offer that is due goes to the first source that gives a tile, so the trees take turns in a
 * random order. */
static void fill_in_random_order(straight_fall *fall, uint32_t lanes) {
    gg_match3 *game = fall->game;
    const int16_t *lane_start = fall->flow.head->lane_start;
    int16_t *roots = ggi_match3_fall_room_of(game).roots;
    int count = 0;
    game->position.gapped_lanes |= lanes;
    for (; lanes; lanes &= lanes - 1) {
        int lane = ggi_lowest_bit(lanes);
        for (int root = lane_start[lane]; root < lane_start[lane + 1];
             root = fall->flow.nodes[root].end)
            if (has_gap_to_fill(game, root, fall->flow.nodes[root].end))
                roots[count++] = (int16_t)root;
    }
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
