/* Reading a match-3 game. */
#include "../core/sized.h"
#include "fast_board.h"
#include "flow.h"
#include "goals.h"
#include "outcome.h"
#include "view.h"

int32_t gg_match3_state(const gg_match3 *game) {
    return game ? ggi_match3_state(game, &game->position) : GG_STATE_INVALID;
}

int64_t gg_match3_score(const gg_match3 *game) {
    return game ? game->position.score : 0;
}

gg_status gg_match3_get_progress(const gg_match3 *game, gg_match3_progress *progress, size_t size) {
    if (!game)
        return GG_ERR_ARGUMENT;
    const ggi_match3_position *position = &game->position;
    gg_match3_progress ours = {.goal_count = game->level.goal_count,
                               .moves_made = position->moves_made,
                               .moves_left = position->moves_left,
                               .time_left_ms = ggi_match3_time_left(game, position),
                               .stars = ggi_match3_stars_for(&game->rules, position->score),
                               .in_finale = position->stage == GGI_MATCH3_FINALE};
    for (int goal = 0; goal < game->level.goal_count; goal++) {
        ours.goals[goal] = ggi_match3_name_goal(game, goal);
        ours.goals[goal].target = ggi_match3_goal_target(game, goal);
        ours.goals[goal].left = ggi_match3_goal_left(game, position, goal);
    }
    return ggi_sized_write(progress, size, &ours, sizeof ours);
}

gg_status gg_match3_get_board(const gg_match3 *game, gg_match3_cell *cells, size_t count) {
    gg_status status = ggi_check_board_output((const ggi_game *)game, cells, count);
    if (status == GG_OK)
        ggi_match3_copy_cells(game, cells);
    return status;
}

gg_status gg_match3_get_cell(const gg_match3 *game, int32_t x, int32_t y, gg_match3_cell *cell) {
    if (!game || !cell || !ggi_on_board(&game->core, x, y))
        return GG_ERR_ARGUMENT;
    *cell = ggi_match3_cell_in(game, &game->position, ggi_match3_spot(game, x, y));
    return GG_OK;
}

static void locate_spot(const gg_match3 *game, int spot, int16_t *x, int16_t *y) {
    *x = (int16_t)(spot == GGI_MATCH3_NOWHERE ? -1 : ggi_match3_x(game, spot));
    *y = (int16_t)(spot == GGI_MATCH3_NOWHERE ? -1 : ggi_match3_y(game, spot));
}

static uint8_t letter_of_source(const gg_match3 *game, int spot) {
    int source = ggi_match3_source_at(game, spot) - GGI_MATCH3_FIRST_SOURCE;
    return (uint8_t)(source < 0 ? '+' : ggi_match3_definitions_of(game)->sources[source].letter);
}

static gg_match3_route public_route(const gg_match3 *game, int spot) {
    ggi_match3_flow flow = ggi_match3_flow_of(game);
    ggi_match3_route given = ggi_match3_route_at(game, spot);
    gg_match3_route route = {
        .gravity = given.gravity,
        .source = flow.roles[spot] & GGI_MATCH3_IS_SOURCE ? letter_of_source(game, spot) : 0,
        .is_exit = (flow.roles[spot] & GGI_MATCH3_IS_EXIT) != 0};
    locate_spot(game, flow.next[spot], &route.next_x, &route.next_y);
    locate_spot(game, given.portal, &route.portal_x, &route.portal_y);
    locate_spot(game, given.belt, &route.belt_x, &route.belt_y);
    return route;
}

gg_status gg_match3_get_routes(const gg_match3 *game, gg_match3_route *routes, size_t count) {
    gg_status status = ggi_check_board_output((const ggi_game *)game, routes, count);
    for (size_t cell = 0; status == GG_OK && cell < ggi_cell_count(&game->core); cell++)
        routes[cell] = public_route(game, ggi_match3_spot_of(game, cell));
    return status;
}
