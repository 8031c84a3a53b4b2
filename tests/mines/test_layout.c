#include "boards.h"

#include <string.h>

START_TEST(presets_are_the_classic_three) {
    static const int32_t sizes[][3] = {{9, 9, 10}, {16, 16, 40}, {30, 16, 99}};
    gg_mines_rules rules;
    for (int preset = 0; preset < COUNT(sizes); preset++) {
        const int32_t *size = sizes[preset];
        gg_mines_rules expected =
            rules_of(size[0], size[1], size[2], GG_MINES_SQUARE, GG_MINES_FIRST_OPENING);
        require_ok(gg_mines_rules_init(&rules, sizeof rules, preset));
        require_same_bytes(&rules, &expected, sizeof rules);
    }
    require_equal(gg_mines_rules_init(&rules, sizeof rules, COUNT(sizes)), GG_ERR_ARGUMENT);
}
END_TEST

START_TEST(bad_rules_are_refused_with_the_cause) {
    const struct {
        gg_mines_rules rules;
        const char *cause;
    } cases[] = {{rules_of(0, 9, 0, 0, 0), "width is 0; it must be from 1 to 1024"},
                 {rules_of(9, 1025, 0, 0, 0), "height is 1025"},
                 {rules_of(9, 9, -1, 0, 0), "mines is -1"},
                 {rules_of(9, 9, 0, 3, 0), "topology is 3"},
                 {rules_of(9, 9, 0, 0, 4), "first_click is 4"},
                 {rules_of(9, 9, 81, 0, 0), "room for 80, as one cell must be safe"},
                 {rules_of(3, 3, 1, 0, GG_MINES_FIRST_OPENING), "an opening of up to 9 cells"}};
    for (int i = 0; i < COUNT(cases); i++) {
        gg_mines *game;
        gg_error error;
        require_equal(gg_mines_create(&cases[i].rules, 1, NULL, &game, &error), GG_ERR_ARGUMENT);
        require(strstr(error.message, cases[i].cause), "case %d says: %s", i, error.message);
    }
}
END_TEST

/* The sites are cells 3, 7, 8, 9, 10 and 11. The second draw repeats the first. */
START_TEST(the_draws_are_as_specified) {
    script lines = {.answers = (uint32_t[]){1, 1, 0}, .answer_count = 3};
    gg_host host = scripted_host(&lines);
    gg_mines *game = game_under(rules_of(4, 3, 3, 0, GG_MINES_FIRST_OPENING), 1, &host);
    require_equal(lines.draws, 0);
    require_ok(gg_mines_reveal(game, 1, 0));
    require_layout(game, "...*|...*|..*.");
    require_ok(gg_mines_undo(game));
    require_ok(gg_mines_redo(game));
    require_layout(game, "...*|...*|..*.");
    require_equal(lines.draws, 3);
    for (uint32_t i = 0; i < 3; i++)
        require_equal(lines.bounds[i], 4 + i);
    gg_mines_destroy(game);
}
END_TEST

START_TEST(every_allowed_layout_is_equally_likely) {
    /* Three mines on 4 by 3, clicked at (0, 1). */
    static const struct {
        int32_t topology, first_click;
        uint32_t clearing;
        size_t layouts;
    } cases[] = {{GG_MINES_SQUARE, GG_MINES_FIRST_ANY, 0, 220},
                 {GG_MINES_TORUS, GG_MINES_FIRST_SAFE, 0x010, 165},
                 {GG_MINES_HEX, GG_MINES_FIRST_OPENING, 0x333, 20}};
    gg_mines *game =
        game_under(rules_of(4, 3, 3, cases[_i].topology, cases[_i].first_click), 1, NULL);
    long counts[1 << 12] = {0};
    for (uint64_t seed = 0; seed < 50000; seed++) {
        uint8_t is_mine[12];
        uint32_t mask = 0;
        require_ok(gg_mines_restart(game, seed));
        require_ok(gg_mines_reveal(game, 0, 1));
        require_ok(gg_mines_get_layout(game, is_mine, 12));
        for (int cell = 0; cell < 12; cell++)
            mask |= (uint32_t)is_mine[cell] << cell;
        require_equal(mask & cases[_i].clearing, 0);
        counts[mask]++;
    }
    size_t layouts = 0;
    for (int mask = 0; mask < COUNT(counts); mask++)
        if (counts[mask])
            counts[layouts++] = counts[mask];
    require_equal(layouts, cases[_i].layouts);
    require_uniform(counts, layouts);
    gg_mines_destroy(game);
}
END_TEST

START_TEST(the_densest_board_takes_one_draw_a_mine) {
    enum { CELLS = 1024 * 1024 };
    script zeros = {0};
    gg_host host = scripted_host(&zeros);
    host.flags = GG_HOST_HEADLESS;
    gg_mines *game = game_under(rules_of(1024, 1024, CELLS - 1, 0, GG_MINES_FIRST_SAFE), 1, &host);
    require_ok(gg_mines_reveal(game, 500, 500));
    require_equal(gg_mines_state(game), GG_STATE_WON);
    require_equal(zeros.draws, CELLS - 1);
    gg_mines_destroy(game);
}
END_TEST

/* One mine is recorded by itself, and more with the whole layout. */
START_TEST(undoing_the_first_reveal_unlays_the_mines_and_keeps_the_marks) {
    gg_mines_rules rules = rules_of(20, 20, _i % 2 ? 1 : 80, 0, GG_MINES_FIRST_SAFE + _i / 2);
    gg_mines *game = game_under(rules, 7, NULL);
    uint8_t is_mine[400];
    gg_mines_cell cell;
    require_ok(gg_mines_flag(game, 1, 1));
    require_equal(gg_mines_reveal(game, 1, 1), GG_REJECTED);
    require_equal(gg_mines_get_layout(game, is_mine, 400), GG_REJECTED);
    uint64_t unlaid = gg_mines_hash(game);
    require_ok(gg_mines_reveal(game, 0, 0));
    require_ok(gg_mines_get_cell(game, 1, 1, &cell));
    require_equal(cell.kind, GG_MINES_FLAG);
    uint64_t laid = gg_mines_hash(game);
    require_ok(gg_mines_undo(game));
    require_equal(gg_mines_get_layout(game, is_mine, 400), GG_REJECTED);
    require(gg_mines_hash(game) == unlaid, "undo left something behind");
    require_ok(gg_mines_reveal(game, 0, 0));
    require(gg_mines_hash(game) == laid, "undo let the mines be drawn anew");
    gg_mines_destroy(game);
}
END_TEST

START_TEST(a_restart_lays_drawn_mines_anew_and_keeps_given_ones) {
    gg_mines *game = game_under(rules_of(9, 9, 10, 0, GG_MINES_FIRST_ANY), 1, NULL);
    uint64_t first = gg_mines_hash(game);
    require_ok(gg_mines_restart(game, 2));
    require(gg_mines_hash(game) != first, "the mines stayed");
    require_ok(gg_mines_restart(game, 1));
    require(gg_mines_hash(game) == first, "one seed gave two layouts");
    gg_mines_destroy(game);
    game = game_under(rules_of(6, 1, 3, 0, GG_MINES_FIRST_NO_GUESS), 1, NULL);
    require_ok(gg_mines_flag(game, 1, 0));
    require_ok(gg_mines_set_layout(game, (uint8_t[]){255, 0, 0, 0, 1, 0}, 6));
    gg_mines_rules rules;
    require_ok(gg_mines_get_rules(game, &rules, sizeof rules));
    require(rules.mines == 2 && rules.first_click == GG_MINES_FIRST_ANY, "the rules stayed");
    require_equal(gg_mines_undo_count(game), 0);
    require_ok(gg_mines_reveal(game, 0, 0));
    require_view(game, "X???*?");
    require_ok(gg_mines_restart(game, 5));
    require_view(game, "??????");
    require_layout(game, "*...*.");
    gg_mines_destroy(game);
}
END_TEST

START_TEST(a_bad_layout_changes_nothing) {
    gg_mines *game = game_from("*..", NULL);
    uint8_t is_mine[] = {1, 1, 1, 0};
    require_equal(gg_mines_set_layout(game, is_mine, 3), GG_ERR_ARGUMENT);
    require_equal(gg_mines_set_layout(game, is_mine, 4), GG_ERR_ARGUMENT);
    require_equal(gg_mines_set_layout(game, NULL, 3), GG_ERR_ARGUMENT);
    require_equal(gg_mines_set_layout(NULL, is_mine, 3), GG_ERR_ARGUMENT);
    require_equal(gg_mines_get_layout(game, is_mine, 2), GG_ERR_BUFFER);
    require_layout(game, "*..");
    gg_mines_destroy(game);
}
END_TEST

START_TEST(a_refused_layout_has_a_cause) {
    static const uint8_t is_mine[] = {1, 1, 0};
    gg_mines *game = game_from(".*", NULL);
    gg_error error;
    require_equal(gg_mines_validate_layout(game, is_mine, 3, &error), GG_ERR_ARGUMENT);
    ck_assert_str_eq(error.message, "the layout has 3 cells, but a 2 by 1 board has 2");
    require_equal(gg_mines_validate_layout(game, is_mine, 2, &error), GG_ERR_ARGUMENT);
    ck_assert_str_eq(error.message, "every cell is a mine; one must be safe");
    require_equal(gg_mines_validate_layout(game, NULL, 2, NULL), GG_ERR_ARGUMENT);
    require_equal(gg_mines_validate_layout(NULL, is_mine, 2, NULL), GG_ERR_ARGUMENT);
    require_ok(gg_mines_validate_layout(game, is_mine + 1, 2, &error));
    ck_assert_str_eq(error.message, "");
    require_layout(game, ".*");
    gg_mines_destroy(game);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, a_refused_layout_has_a_cause);
    tcase_add_test(tests, presets_are_the_classic_three);
    tcase_add_test(tests, bad_rules_are_refused_with_the_cause);
    tcase_add_test(tests, the_draws_are_as_specified);
    tcase_add_loop_test(tests, every_allowed_layout_is_equally_likely, 0, 3);
    tcase_add_test(tests, the_densest_board_takes_one_draw_a_mine);
    tcase_add_loop_test(tests, undoing_the_first_reveal_unlays_the_mines_and_keeps_the_marks, 0, 6);
    tcase_add_test(tests, a_restart_lays_drawn_mines_anew_and_keeps_given_ones);
    tcase_add_test(tests, a_bad_layout_changes_nothing);
}
