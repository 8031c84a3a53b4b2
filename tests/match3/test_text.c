/* Level text: what it reads, what it writes, and what it refuses. */
#include "fixture.h"

#include <string.h>

static const char *text_of(const gg_match3 *game) {
    static char text[4096];
    size_t length;
    require_ok(gg_match3_to_text(game, text, sizeof text, &length));
    return text;
}

static const char everything[] = "width: 5\nheight: 3\ncolors: 7\nspecials: yes\nmove_limit: 20\n"
                                 "time_limit_ms: 9000\nscoring: by_group\n"
                                 "tile_points: 1, 2, 3, 4, 5\ncascade_percent: 50\n"
                                 "goal_score: 5000000000\ngoal_jelly: yes\ngoal_crates: yes\n"
                                 "goal_ingredients: 1\ngoal_colors: A 20, G 15\n"
                                 "board:\n"
                                 "A   B-  C|  D+  @\n"
                                 "E++ *   #   _   G\n"
                                 ".   .   A   B   C\n"
                                 "crate:\n. . . . .\n. . . . .\n3 . . . .\n"
                                 "jelly:\n1 2 . . .\n. . . . .\n9 1 . . .\n"
                                 "lock:\n. . . . .\n. . . . 2\n. . . . .\n"
                                 "tag:\n"
                                 ".     .     .     .     .\n"
                                 ".     .     [255] [10]  .\n"
                                 ".     .     .     .     7\n";

START_TEST(every_feature_reads_and_writes) {
    gg_match3 *game = level(everything);
    ck_assert_str_eq(text_of(game), everything);
    ck_assert_str_eq(letters(game), "ABCD@/E*#_G/=.ABC");
    for (int32_t x = 0; x < 4; x++)
        require_equal(cell_of(game, x, 0).kind, GG_MATCH3_PLAIN + x);
    require_equal(cell_of(game, 0, 1).kind, GG_MATCH3_WRAPPED_ARMED);
    require_equal(cell_of(game, 2, 1).terrain, GG_MATCH3_WALL);
    require_equal(cell_of(game, 2, 1).tag, 255);
    require_equal(cell_of(game, 4, 1).lock, 2);
}
END_TEST

static const char *const spellings[] = {
    "move_limit: 9\nboard:\nA B- C\n? # ?\nB A A\njelly:\n1 0 0\n0 0 0\n0 0 2\n",
    "move_limit:9\nboard:\nAB-C\n?#?\nBAA\njelly:\n1..\n.#.\n..2",
    ("\xEF\xBB\xBFMy level\r\n\r\nMOVE_LIMIT: 9\r\nBoard:\r\n  a,b-,c,\r\n  ?,#,?,\r\n  b,a,a,\r\n"
     "Jelly:\r\n1;0;0\r\n0;0;0\r\n0;0;2\r\n"),
    "Jelly garden\rjelly:\r1\t.\t.\r.\t.\t.\r.\t.\t2\rboard:\rAB-C\r?#?\rBAA\rmove_limit: 9\r",
};

START_TEST(the_way_a_level_is_typed_changes_nothing) {
    uint64_t expected = gg_match3_hash(level(spellings[0]));
    require(gg_match3_hash(level(spellings[_i])) == expected, "it reads otherwise");
}
END_TEST

START_TEST(a_bare_grid_sets_the_size_and_enough_colours) {
    gg_match3_rules rules = rules_of(level("ABCD/BCDA/CDAH"));
    require(rules.width == 4 && rules.height == 3 && rules.colors == 8, "it has other rules");
    require_equal(rules_of(level("ABC/BCA/CAB")).colors, 6);
}
END_TEST

START_TEST(restart_deals_only_the_question_marks) {
    gg_match3 *game = level("A?+? ?/?#? ?/????");
    unsigned colors_seen = 0;
    for (uint64_t seed = 0; seed < 60; seed++) {
        require_ok(gg_match3_restart(game, seed));
        require_equal(cell_of(game, 0, 0).color, 1);
        require_equal(cell_of(game, 1, 0).kind, GG_MATCH3_WRAPPED);
        colors_seen |= 1u << cell_of(game, 1, 0).color;
    }
    require_equal(colors_seen, 0x7E);
}
END_TEST

static const struct {
    const char *text;
    int line, column;
    const char *cause;
} refusals[] = {
    {"ABC\nBZA\nCAB", 2, 2, "cannot read 'ZA' in the board grid; a cell is A to H"},
    {"ABC\nB -A\nCAB", 2, 3, "cannot read '-A'"},
    {"ABC\nBC\nCAB", 2, 1, "this row has 2 cells"},
    {"colors: 3\nboard:\nABC\nB D A\nCAB", 4, 3, "no colour D: with 3 colors the tiles are A to C"},
    {"colors: 9", 1, 9, "from 3 to 8"},
    {"move_limit: 5\ngoal_jelly: yes", 2, 13, "no jelly"},
    {"goal_jelly: yes\njelly:\n...\n...\n...", 1, 13, "no jelly"},
    {"goal_crates: yes", 1, 14, "no crate"},
    {"goal_ingredients: 2\nboard:\n?@?\n???\n???", 1, 19, "is 2, but the board has 1"},
    {"goal_colors: H 5", 1, 14, "asks for H"},
    {"move_limit: 5\nboard:\n??#\n?_?\n#??", 2, 1, "no room for a line of three"},
    {"board:\n???\n?#?\n???\njelly:\n...\n.1.\n...", 7, 2, "a wall or a hole cannot hold"},
    {"board:\n???\n?A?\n???\ncrate:\n...\n.1.\n...", 7, 2, "a crate fills its cell"},
    {"lock:\n...\n..1\n...\ncrate:\n...\n..1\n...", 3, 3, "a lock needs a tile"},
    {"jelly:\n...\n.[256].\n...", 3, 2, "up to 255 in brackets"},
    {"jelly:\n...\n..[12\n...", 3, 3, "up to 255 in brackets"},
    {"board:\n???\n???\n???\njelly:\n....\n....\n....", 5, 1, "has a width of 4"},
    {"walled_off: no\nboard:\n??#\n?_?\n#??", 2, 1, "no room for a line of three"},
    {"walled_off: yes\ngoal_jelly: yes\nboard:\n??#\n?_?\n#??", 2, 13, "no jelly"},
    {"walled_off: maybe", 1, 13, "one of no, yes"},
    {"moves: 20", 1, 1, "goal_colors board crate jelly lock tag"},
};

START_TEST(a_level_that_cannot_work_is_refused_with_place_and_cause) {
    const char *text = refusals[_i].text;
    gg_match3 *game;
    gg_error error;
    require_equal(gg_match3_from_text(text, strlen(text), 1, NULL, &game, &error), GG_ERR_FORMAT);
    require(strstr(error.message, refusals[_i].cause), "the cause is: %s", error.message);
    require_equal(error.line, refusals[_i].line);
    require_equal(error.column, refusals[_i].column);
}
END_TEST

START_TEST(the_text_of_a_game_leaves_out_what_its_goals_have_used_up) {
    gg_match3 *game = level("goal_jelly: yes/goal_crates: yes/goal_ingredients: 2/"
                            "board:/AAA?/~~~@/@~~~/jelly:/1.../..../..../crate:/...1/..../....");
    require_ok(gg_match3_step(game));
    gg_match3_rules rules = rules_of(level(text_of(game)));
    require(!rules.goal_jelly && !rules.goal_crates, "a goal that was met is still set");
    require_equal(rules.goal_ingredients, 1);
}
END_TEST

START_TEST(a_board_that_edits_left_without_a_line_reads_back) {
    gg_match3 *game = level("AABA/####/####");
    ck_assert_ptr_null(strstr(text_of(game), "walled_off"));
    require_ok(gg_match3_set_cell(game, 2, 0, &(gg_match3_cell){.terrain = GG_MATCH3_WALL}));
    ck_assert_ptr_nonnull(strstr(text_of(game), "\nwalled_off: yes\n"));
    gg_match3 *read = level(text_of(game));
    ck_assert_str_eq(letters(read), "AA#A/####/####");
    require_ok(gg_match3_settle(read));
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, a_board_that_edits_left_without_a_line_reads_back);
    tcase_add_test(tests, every_feature_reads_and_writes);
    tcase_add_loop_test(tests, the_way_a_level_is_typed_changes_nothing, 1, COUNT(spellings));
    tcase_add_test(tests, a_bare_grid_sets_the_size_and_enough_colours);
    tcase_add_test(tests, restart_deals_only_the_question_marks);
    tcase_add_loop_test(tests, a_level_that_cannot_work_is_refused_with_place_and_cause, 0,
                        COUNT(refusals));
    tcase_add_test(tests, the_text_of_a_game_leaves_out_what_its_goals_have_used_up);
}
