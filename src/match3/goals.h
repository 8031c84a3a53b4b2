/* The goals of a game, and how far each has come. */
#ifndef GGI_MATCH3_GOALS_H
#define GGI_MATCH3_GOALS_H

#include "state.h"

enum { GGI_MATCH3_MAX_GOALS = GG_MATCH3_GOAL_COLOR + GGI_MATCH3_MAX_COLORS };

/* Lists what is left of each goal that the game has, in their order, and returns how many. */
uint32_t ggi_match3_goals_left(const gg_match3 *game, const ggi_match3_position *position,
                               int64_t left[GGI_MATCH3_MAX_GOALS]);

/* Describes them likewise. */
uint32_t ggi_match3_list_goals(const gg_match3 *game, gg_match3_goal *goals);

bool ggi_match3_has_goals(const gg_match3_rules *rules);

/* Whether the game has goals and has met them all. */
bool ggi_match3_goals_are_met(const gg_match3 *game);

#endif
