#include "chart.h"

#include "scratch.h"
#include "slides.h"

#include <string.h>

/* The first spot in a direction that is no hole, which may be off the board. With `passes_walls`
 * it is no wall either. */
static int first_beyond(const gg_match3 *game, int spot, int direction, bool passes_walls) {
    int step = ggi_match3_step_towards(game->shape.stride, direction);
    do
        spot += step;
    while (ggi_match3_is_cell(game, spot) &&
           (ggi_match3_charted_terrain(game, spot) == GG_MATCH3_HOLE ||
            (passes_walls && !ggi_match3_is_open(game, spot))));
    return spot;
}

/* The open cell that an open one's flow leads to. A portal into a wall or a hole leads nowhere. */
static int downstream_of(const gg_match3 *game, int spot, bool passes_walls) {
    ggi_match3_route route = ggi_match3_route_at(game, spot);
    int next = route.portal != GGI_MATCH3_NOWHERE
                   ? route.portal
                   : first_beyond(game, spot, route.gravity, passes_walls);
    return ggi_match3_is_open(game, next) ? next : GGI_MATCH3_NOWHERE;
}

int ggi_match3_downstream_of(const gg_match3 *game, int spot) {
    return downstream_of(game, spot, false);
}

/* By default tiles enter where a flow begins, unless a wall stands behind that cell. */
static bool is_source(const gg_match3 *game, int spot, bool is_fed) {
    ggi_match3_route route = ggi_match3_route_at(game, spot);
    if (game->level.lists_sources)
        return route.source != GGI_MATCH3_NO_SOURCE;
    int behind = first_beyond(game, spot, route.gravity ^ 2, false);
    return !is_fed && (!ggi_match3_is_cell(game, behind) || ggi_match3_is_open(game, behind));
}

static void link_cells(gg_match3 *game, const ggi_match3_flow *flow, uint8_t *is_fed) {
    memset(is_fed, 0, (size_t)game->shape.spots);
    for (int spot = 0; spot < game->shape.spots; spot++) {
        flow->next[spot] = GGI_MATCH3_NOWHERE;
        if (!ggi_match3_is_open(game, spot))
            continue;
        ggi_match3_route route = ggi_match3_route_at(game, spot);
        int onward = downstream_of(game, spot, true);
        if (onward != GGI_MATCH3_NOWHERE)
            is_fed[onward] = true;
        flow->next[spot] = (int16_t)downstream_of(game, spot, false);
        if (game->level.lists_exits ? route.is_exit : onward == GGI_MATCH3_NOWHERE)
            flow->roles[spot] |= GGI_MATCH3_IS_EXIT;
        if (route.portal != GGI_MATCH3_NOWHERE)
            flow->roles[spot] |= GGI_MATCH3_JUMPS;
    }
    for (int spot = 0; spot < game->shape.spots; spot++)
        if (ggi_match3_is_open(game, spot) && is_source(game, spot, is_fed[spot]))
            flow->roles[spot] |= GGI_MATCH3_IS_SOURCE;
}

static void end_flow_at(const gg_match3 *game, const ggi_match3_flow *flow, int spot) {
    flow->next[spot] = GGI_MATCH3_NOWHERE;
    if (!game->level.lists_exits)
        flow->roles[spot] |= GGI_MATCH3_IS_EXIT;
}

/* Text refuses a loop with no source, but an edit can close one. It ends where it was found. */
static void cut_loop(const gg_match3 *game, const ggi_match3_flow *flow, int first) {
    bool is_cut = false;
    int spot = first;
    do {
        int next = flow->next[spot];
        if (flow->roles[next] & GGI_MATCH3_IS_SOURCE) {
            end_flow_at(game, flow, spot);
            is_cut = true;
        }
        spot = next;
    } while (spot != first);
    if (!is_cut) {
        flow->head->closed_loop = (int16_t)first;
        end_flow_at(game, flow, first);
    }
}

/* A walk that meets its own trail has found a loop. `trail` tells which walk passed each spot. */
static void cut_loops(const gg_match3 *game, const ggi_match3_flow *flow, int16_t *trail) {
    memset(trail, 0, (size_t)game->shape.spots * sizeof *trail);
    for (int walk = 1; walk <= game->shape.spots; walk++) {
        int spot = walk - 1;
        for (; spot != GGI_MATCH3_NOWHERE && !trail[spot]; spot = flow->next[spot])
            trail[spot] = (int16_t)walk;
        if (spot != GGI_MATCH3_NOWHERE && trail[spot] == walk)
            cut_loop(game, flow, spot);
    }
}

/* The order in which a cell takes from those that feed it. */
enum { BY_PORTAL, FROM_BEHIND, FROM_THE_SIDE };

static int rank_as_feeder(const gg_match3 *game, const ggi_match3_flow *flow, int spot) {
    if (flow->roles[spot] & GGI_MATCH3_JUMPS)
        return BY_PORTAL;
    return ggi_match3_route_at(game, spot).gravity ==
                   ggi_match3_route_at(game, flow->next[spot]).gravity
               ? FROM_BEHIND
               : FROM_THE_SIDE;
}

/* Each feeder goes to the front of its cell's list, so the last in the order is added first. */
static void list_feeders(const gg_match3 *game, const ggi_match3_flow *flow,
                         const ggi_match3_chart_room *room) {
    for (int spot = 0; spot < game->shape.spots; spot++)
        room->first_feeder[spot] = GGI_MATCH3_NOWHERE;
    for (int rank = FROM_THE_SIDE; rank >= BY_PORTAL; rank--) {
        for (int spot = game->shape.spots - 1; spot >= 0; spot--) {
            int next = flow->next[spot];
            if (next == GGI_MATCH3_NOWHERE || rank_as_feeder(game, flow, spot) != rank)
                continue;
            room->next_feeder[spot] = room->first_feeder[next];
            room->first_feeder[next] = (int16_t)spot;
        }
    }
}

/* Walks a tree depth first, and uses up its lists of feeders. Returns the new count of nodes. */
static int list_tree(const gg_match3 *game, const ggi_match3_flow *flow,
                     const ggi_match3_chart_room *room, int root, int count) {
    int lane = ggi_match3_x(game, root);
    room->node_of[root] = (int16_t)count;
    flow->nodes[count++].spot = (int16_t)root;
    for (int spot = root; spot != GGI_MATCH3_NOWHERE;) {
        int feeder = room->first_feeder[spot];
        if (feeder != GGI_MATCH3_NOWHERE) {
            room->first_feeder[spot] = room->next_feeder[feeder];
            flow->head->bent_lanes |= (uint32_t)(rank_as_feeder(game, flow, feeder) != FROM_BEHIND)
                                      << lane;
            room->node_of[feeder] = (int16_t)count;
            flow->nodes[count++].spot = (int16_t)feeder;
            spot = feeder;
            continue;
        }
        if (flow->roles[spot] & GGI_MATCH3_IS_SOURCE) {
            flow->nodes[count] = (ggi_match3_node){(int16_t)~spot, (int16_t)(count + 1)};
            count++;
        }
        flow->nodes[room->node_of[spot]].end = (int16_t)count;
        flow->lane[spot] = (uint8_t)lane;
        spot = flow->next[spot];
    }
    return count;
}

static void list_trees(const gg_match3 *game, const ggi_match3_flow *flow,
                       const ggi_match3_chart_room *room) {
    int count = 0;
    for (int x = 0; x < game->core.width; x++) {
        for (int y = game->core.height - 1; y >= 0; y--) {
            int spot = ggi_match3_spot(game, x, y);
            if (ggi_match3_is_open(game, spot) && flow->next[spot] == GGI_MATCH3_NOWHERE)
                count = list_tree(game, flow, room, spot, count);
        }
        flow->head->lane_start[x + 1] = (int16_t)count;
    }
}

static bool is_charted_for(const ggi_match3_flow *flow, const uint8_t *terrain, size_t spots) {
    unsigned differences = 0;
    for (size_t spot = 0; spot < spots; spot++)
        differences |= flow->roles[spot] ^ terrain[spot];
    return flow->head->is_charted && !(differences & GGI_MATCH3_TERRAIN_BITS);
}

void ggi_match3_chart_flow(gg_match3 *game, const uint8_t *terrain) {
    ggi_match3_flow flow = ggi_match3_flow_of(game);
    size_t spots = (size_t)game->shape.spots;
    if (is_charted_for(&flow, terrain, spots))
        return;
    memset(flow.head, 0, ggi_match3_flow_size(ggi_cell_count(&game->core), spots));
    memcpy(flow.roles, terrain, spots);
    flow.head->closed_loop = GGI_MATCH3_NOWHERE;
    flow.head->is_charted = true;
    ggi_match3_chart_room room = ggi_match3_chart_room_of(game);
    link_cells(game, &flow, room.is_fed);
    cut_loops(game, &flow, room.node_of);
    for (int spot = 0; spot < game->shape.spots; spot++)
        flow.exits[spot / 64] |= flow.roles[spot] & GGI_MATCH3_IS_EXIT ? ggi_match3_bit(spot) : 0;
    list_feeders(game, &flow, &room);
    list_trees(game, &flow, &room);
    ggi_match3_chart_slides(game);
}
