#include "ways.h"

#include "../match3/belts.h"
#include "../match3/slides.h"

/* The cost of each way to go one cell further. */
enum {
    WAY_BY_FALL = 350,
    WAY_HARDNESS = 220, /* the percentage of the next cell's hardness that is added */
    WAY_INTO_A_GAP = 160,
    WAY_BY_SLIDE = 850,
    WAY_BY_BELT = 500,
    WAY_BY_SWAP = 2900,
    SWAP_HARDNESS = 300, /* the percentage of the old cell's, where the swap must make its line */
    WAY_THROUGH_A_LAYER = 210,
    NO_WAY = 100000000
};

/* A round follows any chain of falls to its end, so few boards need as many as this. */
enum { MOST_WAY_ROUNDS = 24 };

typedef struct way_finder {
    const gg_match3 *game;
    ggi_match3_grid board;
    ggi_match3_flow flow;
    ggi_match3_piece_set lasting;
    ggi_match3_maps *maps;
    bool has_improved;
} way_finder;

static void offer_way(way_finder *finder, int from, int to, int32_t cost) {
    ggi_match3_maps *maps = finder->maps;
    if (maps->distance[to] + cost >= maps->distance[from])
        return;
    maps->distance[from] = maps->distance[to] + cost;
    maps->onward[from] = (int16_t)to;
    finder->has_improved = true;
}

/* The cost of making room in a cell. */
static int32_t cost_of_entering(const way_finder *finder, int spot) {
    const ggi_match3_grid *board = &finder->board;
    int layers = board->crate[spot] + board->lock[spot];
    if (!layers && !board->kind[spot])
        return 0;
    if (layers && !ggi_match3_is_carried(finder->game, spot) &&
        finder->lasting & (ggi_match3_only(ggi_match3_piece_at(board, spot, GG_MATCH3_SLOT_BLOCK)) |
                           ggi_match3_only(ggi_match3_piece_at(board, spot, GG_MATCH3_SLOT_COVER))))
        return NO_WAY;
    return finder->maps->hardness[spot] * WAY_HARDNESS / 100 + WAY_THROUGH_A_LAYER * layers;
}

/* Offers the ways that lead into a cell. */
static void offer_ways_into(way_finder *finder, int spot) {
    int stride = finder->board.stride;
    int32_t entering = cost_of_entering(finder, spot);
    if (finder->maps->distance[spot] + entering >= NO_WAY)
        return;
    for (int direction = 0; direction < 4; direction++) {
        int neighbor = spot + ggi_match3_step_towards(stride, direction);
        if (neighbor < 0 || neighbor >= finder->board.spots || !finder->maps->hardness[neighbor])
            continue;
        int32_t leaving = finder->maps->hardness[neighbor] * SWAP_HARDNESS / 100;
        offer_way(finder, neighbor, spot, WAY_BY_SWAP + leaving + entering);
    }
    for (unsigned slides = finder->maps->is_fed[spot] ? 0 : finder->flow.slides[spot]; slides;
         slides &= slides - 1)
        offer_way(finder, spot - ggi_match3_slide_step(stride, ggi_lowest_bit(slides)), spot,
                  WAY_BY_SLIDE + entering);
}

static void improve_ways_at(way_finder *finder, int spot) {
    int next = finder->flow.next[spot];
    if (next != GGI_MATCH3_NOWHERE) {
        int32_t entering = cost_of_entering(finder, next);
        offer_way(finder, spot, next, entering ? WAY_BY_FALL + entering : WAY_INTO_A_GAP);
    }
    if (finder->game->level.summary.has_belts && ggi_match3_is_carried(finder->game, spot))
        offer_way(finder, spot, ggi_match3_next_on_belt(finder->game, spot), WAY_BY_BELT);
    offer_ways_into(finder, spot);
}

/* A cell with no way is only a little worse than the farthest that has one. */
static void measure_longest_ways(way_finder *finder) {
    ggi_match3_maps *maps = finder->maps;
    int32_t farthest = 0;
    maps->longest_distance = 0;
    for (int spot = 0; spot < finder->board.spots; spot++) {
        int32_t distance = maps->distance[spot] < NO_WAY ? maps->distance[spot] : 0;
        farthest = distance > farthest ? distance : farthest;
        if (finder->flow.roles[spot] & GGI_MATCH3_IS_SOURCE && distance > maps->longest_distance)
            maps->longest_distance = distance;
    }
    for (int spot = 0; spot < finder->board.spots; spot++)
        if (maps->distance[spot] == NO_WAY)
            maps->distance[spot] = farthest + 4 * WAY_BY_SWAP;
}

int ggi_match3_map_ways(ggi_match3_appraiser *appraiser, const gg_match3 *game) {
    way_finder finder = {.game = game,
                         .board = ggi_match3_board(game),
                         .flow = ggi_match3_flow_of(game),
                         .lasting = appraiser->prices.lasting,
                         .maps = &appraiser->maps,
                         .has_improved = true};
    for (int spot = 0; spot < finder.board.spots; spot++) {
        finder.maps->distance[spot] = finder.flow.roles[spot] & GGI_MATCH3_IS_EXIT ? 0 : NO_WAY;
        finder.maps->onward[spot] = GGI_MATCH3_NOWHERE;
    }
    int nodes = ggi_match3_node_count(game);
    int round = 0;
    for (; finder.has_improved && round < MOST_WAY_ROUNDS; round++) {
        finder.has_improved = false;
        for (int i = 0; i < nodes; i++) {
            int spot = finder.flow.nodes[round % 2 ? nodes - 1 - i : i].spot;
            if (spot >= 0)
                improve_ways_at(&finder, spot);
        }
    }
    measure_longest_ways(&finder);
    return round * nodes;
}
