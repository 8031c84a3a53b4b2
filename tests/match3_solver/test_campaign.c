/* The levels of examples/levels. */
#include "../../examples/common/level_file.h"
#include "bots.h"

#include <stdlib.h>

#define LEVELS SOURCE_DIR "/examples/levels/"

enum { MOST_LEVELS = 40 };

static char level_names[MOST_LEVELS][100];
static int level_count;

static void read_index(void) {
    FILE *index = fopen(LEVELS "index", "r");
    if (!index)
        return;
    while (level_count < MOST_LEVELS && fscanf(index, "%99s", level_names[level_count]) == 1)
        level_count++;
    fclose(index);
}

/* The text of a level, by its place in the index. The caller frees it. */
static char *text_of_level(int number) {
    char path[1024];
    size_t length;
    snprintf(path, sizeof path, LEVELS "%s", level_names[number]);
    char *text = level_file_read(path, &length);
    require(text, "%s is missing", path);
    return text;
}

static gg_match3 *load_level(int number) {
    char *text = text_of_level(number);
    gg_match3 *game;
    require_ok(gg_match3_from_text(text, strlen(text), 1, NULL, &game, NULL));
    free(text);
    return game;
}

static gg_match3_report playtest_level(int number, int32_t effort, uint32_t games) {
    gg_match3 *game = load_level(number);
    gg_match3_report report = playtest(game, effort, games, 1);
    gg_match3_destroy(game);
    return report;
}

START_TEST(a_level_has_a_title_a_tip_and_three_stars) {
    char *text = text_of_level(_i);
    const char *after_title = text + strcspn(text, ":\n");
    require(after_title > text && strstr(text, "\n\nx_tip: ") == after_title, "%s", text);
    free(text);
    gg_match3 *game = load_level(_i);
    require(rules_of(game).stars[2] > 0, "it lacks a star");
    gg_match3_destroy(game);
}
END_TEST

START_TEST(a_level_has_no_findings) {
    gg_match3 *game = load_level(_i);
    gg_match3_finding first = {0};
    size_t count;
    gg_match3_check(game, &first, 1, &count);
    require(count == 0, "%s", first.message);
    gg_match3_destroy(game);
}
END_TEST

START_TEST(a_level_is_won_by_a_bot) {
    require(playtest_level(_i, 1, 100).wins > 0, "it is never won");
}
END_TEST

START_TEST(the_index_lists_levels) {
    require(level_count >= 8, "there are only %d levels", level_count);
}
END_TEST

void add_tests(TCase *tests) {
    read_index();
    tcase_add_test(tests, the_index_lists_levels);
    tcase_add_loop_test(tests, a_level_has_a_title_a_tip_and_three_stars, 0, level_count);
    tcase_add_loop_test(tests, a_level_has_no_findings, 0, level_count);
    tcase_add_loop_test(tests, a_level_is_won_by_a_bot, 0, level_count);
}
