/* No tile may slide to a cell from which it could come back, or it might never rest. Cells that can
 * reach each other form a circuit, and Tarjan's search finds the circuits in one pass. */
#include "slides.h"

#include "scratch.h"

#include <string.h>

/* The ways out of a cell: its fall, and its two slides. */
enum { WAY_OF_FALL = 2, WAYS_OUT };

/* In `visit`, once the cell's circuit is known. It is above every visit, so it lowers no reach. */
enum { IN_A_CIRCUIT = INT16_MAX };

typedef struct circuit_search {
    const gg_match3 *game;
    ggi_match3_circuit_room room;
    int visits, depth, undecided;
} circuit_search;

static int slide_out(const gg_match3 *game, int spot, int way) {
    return ggi_match3_route_at(game, spot).gravity + 4 * way;
}

static int follow_way(const gg_match3 *game, int spot, int way) {
    if (way == WAY_OF_FALL)
        return ggi_match3_flow_of(game).next[spot];
    int next = spot + ggi_match3_slide_step(game->shape.stride, slide_out(game, spot, way));
    return ggi_match3_is_open(game, next) ? next : GGI_MATCH3_NOWHERE;
}

static void enter_cell(circuit_search *search, int spot) {
    const ggi_match3_circuit_room *room = &search->room;
    room->visit[spot] = room->reach[spot] = (int16_t)++search->visits;
    room->ways_tried[spot] = 0;
    room->path[search->depth++] = (int16_t)spot;
    room->undecided[search->undecided++] = (int16_t)spot;
}

/* A cell that reaches no earlier one closes a circuit, whose cells all keep its number as reach. */
static void leave_cell(circuit_search *search) {
    const ggi_match3_circuit_room *room = &search->room;
    int spot = room->path[--search->depth];
    int16_t reach = room->reach[spot];
    if (reach < room->visit[spot]) {
        int16_t *before = &room->reach[room->path[search->depth - 1]];
        if (reach < *before)
            *before = reach;
        return;
    }
    while (room->visit[spot] != IN_A_CIRCUIT) {
        int member = room->undecided[--search->undecided];
        room->visit[member] = IN_A_CIRCUIT;
        room->reach[member] = reach;
    }
}

static void search_from(circuit_search *search, int first) {
    const ggi_match3_circuit_room *room = &search->room;
    for (enter_cell(search, first); search->depth > 0;) {
        int spot = room->path[search->depth - 1];
        if (room->ways_tried[spot] == WAYS_OUT) {
            leave_cell(search);
            continue;
        }
        int next = follow_way(search->game, spot, room->ways_tried[spot]++);
        if (next == GGI_MATCH3_NOWHERE)
            continue;
        if (!room->visit[next])
            enter_cell(search, next);
        else if (room->visit[next] < room->reach[spot])
            room->reach[spot] = room->visit[next];
    }
}

void ggi_match3_chart_slides(gg_match3 *game) {
    circuit_search search = {.game = game, .room = ggi_match3_circuit_room_of(game)};
    const int16_t *circuit = search.room.reach;
    memset(search.room.visit, 0, (size_t)game->shape.spots * sizeof *search.room.visit);
    for (int spot = 0; spot < game->shape.spots; spot++) {
        if (!ggi_match3_is_open(game, spot))
            continue;
        if (!search.room.visit[spot])
            search_from(&search, spot);
        for (int way = 0; way < WAY_OF_FALL; way++) {
            int gap = follow_way(game, spot, way);
            if (gap != GGI_MATCH3_NOWHERE && circuit[gap] != circuit[spot])
                ggi_match3_flow_of(game).slides[gap] |= (uint8_t)(1 << slide_out(game, spot, way));
        }
    }
}
