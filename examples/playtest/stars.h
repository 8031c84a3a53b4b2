/* The stars that a level's games earn, and scores to suggest for them. Only the games that count
 * are looked at: those that were won, or all of them if the level has no goal. */
#ifndef EXAMPLES_PLAYTEST_STARS_H
#define EXAMPLES_PLAYTEST_STARS_H

#include <gridgames/match3_solver.h>

typedef struct score_list {
    int64_t *scores; /* with room for every game */
    size_t count;
} score_list;

/* Adds the score of a finished game, if that game counts. */
void list_score(score_list *list, const gg_match3 *game);

/* Prints how the level's own stars fell, if it has any, and the suggestion. It sorts the list. */
void print_stars(const gg_match3 *level, const gg_match3_report *report, score_list *list);

#endif
