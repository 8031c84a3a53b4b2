#include "stars.h"

#include <inttypes.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

enum { STARS = 3 };

/* The percentile of the scores at which each star is suggested. */
static const unsigned star_percentiles[STARS] = {10, 50, 90};

static bool has_goals(const gg_match3 *game) {
    gg_match3_progress progress;
    gg_match3_get_progress(game, &progress, sizeof progress);
    return progress.goal_count > 0;
}

void list_score(score_list *list, const gg_match3 *game) {
    if (gg_match3_state(game) == GG_STATE_WON || !has_goals(game))
        list->scores[list->count++] = gg_match3_score(game);
}

static int compare_scores(const void *first, const void *second) {
    int64_t one = *(const int64_t *)first;
    int64_t other = *(const int64_t *)second;
    return (one > other) - (one < other);
}

static int64_t round_down_to_two_digits(int64_t score) {
    int64_t unit = 1;
    while (score / unit >= 100)
        unit *= 10;
    return score / unit * unit;
}

/* Stars must rise, so where the scores lie close together it suggests fewer. */
static void suggest_stars(score_list *list, const char *games) {
    qsort(list->scores, list->count, sizeof *list->scores, compare_scores);
    int64_t last = 0;
    for (int star = 0; star < STARS; star++) {
        size_t rank = (list->count * star_percentiles[star] + 99) / 100;
        int64_t score = round_down_to_two_digits(list->scores[rank - 1]);
        if (score <= last)
            continue;
        if (last == 0)
            printf("  To grade these %s, set stars:", games);
        printf(" %" PRId64, score);
        last = score;
    }
    if (last > 0)
        putchar('\n');
}

void print_stars(const gg_match3 *level, const gg_match3_report *report, score_list *list) {
    if (list->count == 0)
        return;
    const char *games = has_goals(level) ? "wins" : "games";
    const uint32_t *earned = has_goals(level) ? report->stars_won : report->stars;
    gg_match3_rules rules;
    gg_match3_get_rules(level, &rules, sizeof rules);
    if (rules.stars[0]) {
        printf("  Stars of the %s:", games);
        for (int stars = 0; stars == 0 || (stars <= STARS && rules.stars[stars - 1]); stars++)
            printf("%s %d in %.1f%%", stars ? "," : "", stars,
                   100.0 * earned[stars] / (double)list->count);
        puts(".");
    }
    suggest_stars(list, games);
}
