#include "goals.h"

#include "level.h"

/* Every goal that rules can set has a slot: its kind, or one of those from GG_MATCH3_GOAL_COLOR up.
 * This is the rule of that slot, which is 0 if the goal is not set. */
static int64_t rule_of(const gg_match3_rules *rules, int slot) {
    switch (slot) {
    case GG_MATCH3_GOAL_SCORE:
        return rules->goal_score;
    case GG_MATCH3_GOAL_JELLY:
        return rules->goal_jelly;
    case GG_MATCH3_GOAL_CRATES:
        return rules->goal_crates;
    case GG_MATCH3_GOAL_INGREDIENTS:
        return rules->goal_ingredients;
    default:
        return rules->goal_colors[slot - GG_MATCH3_GOAL_COLOR];
    }
}

static int64_t left_of(const gg_match3 *game, const ggi_match3_position *position, int slot) {
    int64_t goal_score = game->rules.goal_score;
    switch (slot) {
    case GG_MATCH3_GOAL_SCORE:
        return position->score < goal_score ? goal_score - position->score : 0;
    case GG_MATCH3_GOAL_JELLY:
        return position->jelly_left;
    case GG_MATCH3_GOAL_CRATES:
        return position->crates_left;
    case GG_MATCH3_GOAL_INGREDIENTS:
        return position->ingredients_left;
    default:
        return position->colors_left[slot - GG_MATCH3_GOAL_COLOR];
    }
}

static int64_t target_of(const gg_match3 *game, int slot) {
    if (slot != GG_MATCH3_GOAL_JELLY && slot != GG_MATCH3_GOAL_CRATES)
        return rule_of(&game->rules, slot);
    ggi_match3_grid start = ggi_match3_start_board(game);
    return ggi_match3_count_layers(&start,
                                   slot == GG_MATCH3_GOAL_JELLY ? start.jelly : start.crate);
}

uint32_t ggi_match3_goals_left(const gg_match3 *game, const ggi_match3_position *position,
                               int64_t left[GGI_MATCH3_MAX_GOALS]) {
    uint32_t count = 0;
    for (int slot = 0; slot < GGI_MATCH3_MAX_GOALS; slot++)
        if (rule_of(&game->rules, slot))
            left[count++] = left_of(game, position, slot);
    return count;
}

bool ggi_match3_has_goals(const gg_match3_rules *rules) {
    int64_t any = 0;
    for (int slot = 0; slot < GGI_MATCH3_MAX_GOALS; slot++)
        any |= rule_of(rules, slot);
    return any != 0;
}

/* A game may be created with a goal for jelly or crates that its board is still to be given. Having
 * none to clear does not win it before the first move. */
bool ggi_match3_goals_are_met(const gg_match3 *game) {
    const ggi_match3_position *position = &game->position;
    if (!ggi_match3_has_goals(&game->rules))
        return false;
    for (int slot = 0; slot < GGI_MATCH3_MAX_GOALS; slot++)
        if (rule_of(&game->rules, slot) &&
            (left_of(game, position, slot) || (!position->moves_made && !target_of(game, slot))))
            return false;
    return true;
}

uint32_t ggi_match3_list_goals(const gg_match3 *game, gg_match3_goal *goals) {
    uint32_t count = 0;
    for (int slot = 0; slot < GGI_MATCH3_MAX_GOALS; slot++) {
        if (!rule_of(&game->rules, slot))
            continue;
        int color = slot < GG_MATCH3_GOAL_COLOR ? 0 : slot - GG_MATCH3_GOAL_COLOR + 1;
        goals[count++] = (gg_match3_goal){.kind = color ? GG_MATCH3_GOAL_COLOR : slot,
                                          .color = color,
                                          .target = target_of(game, slot),
                                          .left = left_of(game, &game->position, slot)};
    }
    return count;
}
