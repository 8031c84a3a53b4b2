#include "fall_view.h"

#include "flow.h"
#include "scratch.h"
#include "view.h"

/* A flow can be a thousand cells long. Tiles that are still on their way after this many beats jump
 * to their cells, which keeps the list of events in bounds. */
enum { LONGEST_JOURNEY = 32 };

static bool is_in_bent_lane(const gg_match3 *game, int spot) {
    return game->level.is_described &&
           ggi_match3_flow_of(game).head->bent_lanes & ggi_match3_lane_bit(game, spot);
}

/* A tile that has not entered yet is shown at the complement of its source. */
static void add_traveller(ggi_match3_fall_view *view, int end, int shown_at, int delay) {
    ggi_match3_fall_room room = ggi_match3_fall_room_of(view->game);
    room.travellers[view->travellers++] = (int16_t)end;
    room.shown_at[end] = (int16_t)shown_at;
    room.delay[end] = (int16_t)delay;
}

static void show_leg(gg_match3 *game, uint16_t type, uint32_t beat, int end, int from, int to) {
    ggi_match3_show_move(game, (ggi_match3_motion){type, GG_MOTION_FALL, beat},
                         *ggi_match3_id(game, end), from, to);
}

/* Shows the tile that is on `end` coming to `to`, from that many cells behind its source. */
static void show_spawn(gg_match3 *game, uint32_t beat, int end, int to, int source, int behind) {
    int gravity = ggi_match3_route_at(game, source).gravity;
    gg_event *spawn = ggi_match3_show_tile(game, GG_EVENT_SPAWN, (ggi_match3_cue){beat, 0}, end);
    if (!spawn)
        return;
    spawn->x = (int16_t)ggi_match3_x(game, to);
    spawn->y = (int16_t)ggi_match3_y(game, to);
    spawn->from_x = (int16_t)(ggi_match3_x(game, source) - behind * ggi_match3_dx(gravity));
    spawn->from_y = (int16_t)(ggi_match3_y(game, source) - behind * ggi_match3_dy(gravity));
}

void ggi_match3_show_fall(ggi_match3_fall_view *view, int from, int end) {
    if (is_in_bent_lane(view->game, end))
        add_traveller(view, end, from, 0);
    else
        show_leg(view->game, GG_EVENT_MOVE, view->beat, end, from, end);
}

void ggi_match3_show_entry(ggi_match3_fall_view *view, int source, int end) {
    gg_match3 *game = view->game;
    view->queued = source == view->last_source ? view->queued + 1 : 1;
    view->last_source = source;
    *ggi_match3_id(game, end) = ggi_tiles_issue(&game->core);
    if (is_in_bent_lane(game, end))
        add_traveller(view, end, ~source, view->queued - 1);
    else
        show_spawn(game, view->beat, end, end, source, view->queued);
}

/* Shows one beat of the journey of the tile that is on `end`, and returns where it then is. */
static int advance_traveller(const ggi_match3_fall_view *view, int end, int round) {
    gg_match3 *game = view->game;
    ggi_match3_flow flow = ggi_match3_flow_of(game);
    ggi_match3_fall_room room = ggi_match3_fall_room_of(game);
    uint32_t beat = view->beat + (uint32_t)round;
    bool is_late = round == LONGEST_JOURNEY;
    int from = room.shown_at[end];
    if (from < 0 && round < room.delay[end] && !is_late)
        return from;
    if (from < 0) {
        int to = is_late ? end : ~from;
        show_spawn(game, beat, end, to, to, !is_late);
        return to;
    }
    int to = is_late ? end : flow.next[from];
    show_leg(game, is_late || flow.roles[from] & GGI_MATCH3_JUMPS ? GG_EVENT_JUMP : GG_EVENT_MOVE,
             beat, end, from, to);
    return to;
}

void ggi_match3_show_journeys(ggi_match3_fall_view *view) {
    ggi_match3_fall_room room = ggi_match3_fall_room_of(view->game);
    for (int round = 0; view->travellers; round++) {
        int on_their_way = 0;
        for (int i = 0; i < view->travellers; i++) {
            int16_t end = room.travellers[i];
            room.shown_at[end] = (int16_t)advance_traveller(view, end, round);
            if (room.shown_at[end] != end)
                room.travellers[on_their_way++] = end;
        }
        view->travellers = on_their_way;
    }
}
