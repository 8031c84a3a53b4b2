#include "goals.h"

#include "cells.h"

static const struct {
    uint8_t deed;
    bool counts_down;
} goal_kinds[] = {[GG_MATCH3_GOAL_SCORE] = {GGI_MATCH3_NO_DEED, false},
                  [GG_MATCH3_GOAL_JELLY] = {GGI_MATCH3_TAKES_LAYERS, false},
                  [GG_MATCH3_GOAL_CRATES] = {GGI_MATCH3_TAKES_LAYERS, false},
                  [GG_MATCH3_GOAL_INGREDIENTS] = {GGI_MATCH3_BREAKS, true},
                  [GG_MATCH3_GOAL_COLOR] = {GGI_MATCH3_CLEARS_COLOR, true},
                  [GG_MATCH3_GOAL_PIECES] = {GGI_MATCH3_BREAKS, true},
                  [GG_MATCH3_GOAL_ALL] = {GGI_MATCH3_BREAKS, false},
                  [GG_MATCH3_GOAL_FILL] = {GGI_MATCH3_LAYS, false},
                  [GG_MATCH3_GOAL_LAYERS] = {GGI_MATCH3_TAKES_LAYERS, true},
                  [GG_MATCH3_GOAL_FIRED] = {GGI_MATCH3_FIRES, true}};

int ggi_match3_deed_counted_by(int kind) {
    return goal_kinds[kind].deed;
}

bool ggi_match3_counts_down(int kind) {
    return goal_kinds[kind].counts_down;
}

bool ggi_match3_is_about_a_piece(int kind) {
    int deed = goal_kinds[kind].deed;
    return deed == GGI_MATCH3_TAKES_LAYERS || deed == GGI_MATCH3_BREAKS || deed == GGI_MATCH3_LAYS;
}

int64_t ggi_match3_goal_left(const gg_match3 *game, const ggi_match3_position *position, int goal) {
    ggi_match3_aim aim = game->level.goals[goal];
    switch (aim.kind) {
    case GG_MATCH3_GOAL_SCORE:
        return position->score < game->rules.goal_score ? game->rules.goal_score - position->score
                                                        : 0;
    case GG_MATCH3_GOAL_JELLY:
        return position->jelly_left;
    case GG_MATCH3_GOAL_CRATES:
        return position->crates_left;
    case GG_MATCH3_GOAL_ALL:
        return position->on_board[aim.subject];
    case GG_MATCH3_GOAL_FILL:
        return position->open_cells - position->on_board[aim.subject];
    default:
        return position->goals_left[goal];
    }
}

gg_match3_goal ggi_match3_name_goal(const gg_match3 *game, int goal) {
    ggi_match3_aim aim = game->level.goals[goal];
    gg_match3_goal named = {.kind = aim.kind};
    if (aim.kind == GG_MATCH3_GOAL_COLOR) {
        named.color = aim.subject;
    } else if (aim.kind == GG_MATCH3_GOAL_FIRED) {
        named.special = aim.subject;
        named.partner = aim.partner;
    } else if (aim.kind >= GG_MATCH3_GOAL_PIECES) {
        named.piece = aim.subject;
    }
    return named;
}

/* What one cell of the start board adds to a goal that reads the board. */
static int needed_at(const gg_match3 *game, const ggi_match3_grid *start, int spot,
                     ggi_match3_aim aim) {
    int slot = ggi_match3_slot_of(game, aim.subject);
    bool is_here = ggi_match3_piece_at(start, spot, slot) == aim.subject;
    if (aim.kind == GG_MATCH3_GOAL_FILL)
        return !is_here && start->terrain[spot] == GG_MATCH3_OPEN && ggi_match3_is_cell(game, spot);
    if (aim.kind == GG_MATCH3_GOAL_ALL)
        return is_here && ggi_match3_corner_of(game, start, spot, slot) == spot;
    return is_here ? *ggi_match3_count_at(start, spot, slot) : 0;
}

int64_t ggi_match3_goal_target(const gg_match3 *game, int goal) {
    ggi_match3_aim aim = game->level.goals[goal];
    if (aim.kind == GG_MATCH3_GOAL_SCORE)
        return game->rules.goal_score;
    if (ggi_match3_counts_down(aim.kind))
        return aim.target;
    ggi_match3_grid start = ggi_match3_start_board(game);
    int64_t target = 0;
    for (int spot = 0; spot < start.spots; spot++)
        target += needed_at(game, &start, spot, aim);
    return target;
}

/* A game may be created with a goal for jelly or crates that its board is still to be given. Having
 * none to clear does not win it before the first move. */
bool ggi_match3_goals_are_met(const gg_match3 *game) {
    const ggi_match3_position *position = &game->position;
    for (int goal = 0; goal < game->level.goal_count; goal++)
        if (ggi_match3_goal_left(game, position, goal) ||
            (!position->moves_made && !ggi_match3_goal_target(game, goal)))
            return false;
    return game->level.goal_count > 0;
}
