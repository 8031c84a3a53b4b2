/* The goals of a game, and how far each has come. */
#ifndef GGI_MATCH3_GOALS_H
#define GGI_MATCH3_GOALS_H

#include "state.h"

/* What play does that a goal may count. */
enum {
    GGI_MATCH3_NO_DEED,
    GGI_MATCH3_CLEARS_COLOR,
    GGI_MATCH3_TAKES_LAYERS,
    GGI_MATCH3_BREAKS,
    GGI_MATCH3_LAYS,
    GGI_MATCH3_FIRES
};

/* These take a GG_MATCH3_GOAL_ constant. */
int ggi_match3_deed_counted_by(int kind);

/* Whether the goal counts deeds down from its target. The others read the score or the board. */
bool ggi_match3_counts_down(int kind);

/* Whether the goal's subject is a piece. */
bool ggi_match3_is_about_a_piece(int kind);

int64_t ggi_match3_goal_left(const gg_match3 *game, const ggi_match3_position *position, int goal);

/* The goal of that number as a program sees it, but for its target and what is left. */
gg_match3_goal ggi_match3_name_goal(const gg_match3 *game, int goal);

int64_t ggi_match3_goal_target(const gg_match3 *game, int goal);

/* Whether the game has goals and has met them all. */
bool ggi_match3_goals_are_met(const gg_match3 *game);

#endif
