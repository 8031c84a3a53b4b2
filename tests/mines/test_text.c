#include "../support/subject.h"
#include "boards.h"

#include <string.h>

static void require_text(const gg_mines *game, const char *expected) {
    char text[512];
    size_t length;
    require_ok(gg_mines_to_text(game, text, sizeof text, &length));
    ck_assert_str_eq(text, expected);
}

START_TEST(a_board_sets_the_size_the_mines_and_the_first_click) {
    gg_mines *game = game_from("preset: expert|mines: 7|first_click: no_guess|*..|.*.", NULL);
    require_text(game, "width: 3\nheight: 2\nmines: 2\nfirst_click: any\nboard:\n* . .\n. * .\n");
    gg_mines_destroy(game);
}
END_TEST

START_TEST(marks_before_the_first_reveal_need_no_board) {
    static const char text[] = "width: 4\nheight: 1\nmines: 1\ntopology: hex\nfirst_click: safe\n"
                               "question_marks: yes\nview:\nF Q ? ?\n";
    gg_mines *game = game_from(text, NULL);
    require_text(game, text);
    require_equal(gg_mines_remaining(game), 0);
    require_ok(gg_mines_restart(game, 1));
    require_view(game, "????");
    gg_mines_destroy(game);
}
END_TEST

START_TEST(a_view_is_read_and_a_puzzle_restarts_from_it) {
    static const struct {
        const char *written, *view, *restarted;
        int32_t state, remaining;
    } cases[] = {{".o#f?", "01?F?", "01?F?", GG_STATE_PLAYING, 1},
                 {"0????", "0????", "0????", GG_STATE_PLAYING, 2},
                 {"OO?O?", "01F2F", "?????", GG_STATE_WON, 0},
                 {"F?x??", "W?X?*", "?????", GG_STATE_LOST, 1},
                 {"w1*?X", "W1*?X", "?????", GG_STATE_LOST, 1}};
    for (int i = 0; i < COUNT(cases); i++) {
        char text[64];
        snprintf(text, sizeof text, "..*.*|view:|%s", cases[i].written);
        gg_mines *game = game_from(text, NULL);
        require_view(game, cases[i].view);
        require_equal(gg_mines_state(game), cases[i].state);
        require_equal(gg_mines_remaining(game), cases[i].remaining);
        gg_mines_reveal(game, 4, 0);
        require_ok(gg_mines_restart(game, 9));
        require_view(game, cases[i].restarted);
        require_ok(gg_mines_set_layout(game, (uint8_t[5]){1}, 5));
        require_view(game, "?????");
        gg_mines_destroy(game);
    }
}
END_TEST

START_TEST(text_keeps_the_position_of_any_game) {
    int ends[GG_STATE_OVER] = {0};
    for (uint64_t seed = 0; seed < 400; seed++) {
        static char text[1 << 13];
        dice source = {.seed = seed << 32};
        gg_game *made;
        gg_mines *read;
        size_t length;
        require_ok(subject_mines.create(&source, NULL, &made));
        gg_mines *game = gg_game_as_mines(made);
        for (int actions = roll(&source, 0, 80); actions > 0; actions--)
            subject_mines.act(game, &source);
        require_ok(gg_mines_to_text(game, text, sizeof text, &length));
        require_ok(gg_mines_from_text(text, length, 1, NULL, &read, NULL));
        require(gg_mines_hash(read) == gg_mines_hash(game), "it reads otherwise:\n%s", text);
        require_equal(gg_mines_remaining(read), gg_mines_remaining(game));
        ends[gg_mines_state(read)]++;
        gg_mines_destroy(read);
        gg_mines_destroy(game);
    }
    require(ends[GG_STATE_WON] > 40 && ends[GG_STATE_LOST] > 40 && ends[GG_STATE_PLAYING] > 40,
            "%d games were won and %d lost", ends[GG_STATE_WON], ends[GG_STATE_LOST]);
}
END_TEST

START_TEST(text_may_be_saved_in_many_ways) {
    static const char *const texts[] = {
        "*..\n...\nview:\nF1?\n???",
        "\xEF\xBB\xBFMy puzzle\r\n\r\nBOARD:\r\n  * . .\r\n  . . .\r\nView:\r\nf 1 ?\r\n? ? ?\r\n",
        "view:,,\rF,1,#,\r#,#,#,\r,,\rboard:;;\r*;.;.\r.\t.\t. // the rest\r"};
    gg_mines *game;
    for (int i = 0; i < COUNT(texts); i++) {
        require_ok(gg_mines_from_text(texts[i], strlen(texts[i]), 1, NULL, &game, NULL));
        require_layout(game, "*..|...");
        require_view(game, "F1?|???");
        gg_mines_destroy(game);
    }
}
END_TEST

START_TEST(contradictions_are_refused_at_their_cell) {
    static const struct {
        const char *text;
        int32_t line, column;
        const char *cause;
    } cases[] = {{"*.z", 1, 3, "* or X for a mine"},
                 {"**\n**", 1, 1, "one cell must be safe"},
                 {"width: 3\nheight: 3\nmines: 1", 3, 8, "opening"},
                 {"*..\nview:\n??", 2, 1, "width"},
                 {"*..\nview:\n??9", 3, 3, "F for a flag"},
                 {"*..\nview:\n? 2 ?", 3, 3, "makes that cell a 1"},
                 {"*..\nview:\n?.?", 3, 2, "makes that cell a 1"},
                 {"*..\nview:\nO??", 3, 1, "an open cell holds a mine"},
                 {"*..\nview:\n??Q", 3, 3, "question_marks is off"},
                 {"*..\nview:\n*??", 3, 1, "once a mine has gone off"},
                 {"*..\nview:\n?W?", 3, 2, "once a mine has gone off"},
                 {"*..\nview:\n?X?", 3, 2, "a safe cell shows a mine"},
                 {"**.\nview:\nXW?", 3, 2, "a wrong flag is on a mine"},
                 {"**.\nview:\nXX?", 3, 2, "a second mine"},
                 {"*..\nview:\nX10", 3, 1, "every safe cell is open"},
                 {"mines: 1\nfirst_click: any\nview:\n?1?", 4, 2, "without a board"}};
    for (int i = 0; i < COUNT(cases); i++) {
        gg_mines *game;
        gg_error error;
        require_equal(gg_mines_from_text(cases[i].text, SIZE_MAX, 1, NULL, &game, &error),
                      GG_ERR_FORMAT);
        require(error.line == cases[i].line && error.column == cases[i].column &&
                    strstr(error.message, cases[i].cause),
                "case %d gives %d:%d: %s", i, error.line, error.column, error.message);
    }
}
END_TEST

START_TEST(the_largest_board_reads_back) {
    static char text[5 << 20];
    gg_mines *game = game_under(rules_of(1024, 1024, 200000, 0, GG_MINES_FIRST_OPENING), 1, NULL);
    gg_mines *read;
    size_t length;
    require_ok(gg_mines_reveal(game, 5, 5));
    require_ok(gg_mines_to_text(game, text, sizeof text, &length));
    require_ok(gg_mines_from_text(text, length, 1, NULL, &read, NULL));
    require(gg_mines_hash(read) == gg_mines_hash(game), "it reads otherwise");
    gg_mines_destroy(read);
    gg_mines_destroy(game);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, a_board_sets_the_size_the_mines_and_the_first_click);
    tcase_add_test(tests, marks_before_the_first_reveal_need_no_board);
    tcase_add_test(tests, a_view_is_read_and_a_puzzle_restarts_from_it);
    tcase_add_test(tests, text_keeps_the_position_of_any_game);
    tcase_add_test(tests, text_may_be_saved_in_many_ways);
    tcase_add_test(tests, contradictions_are_refused_at_their_cell);
    tcase_add_test(tests, the_largest_board_reads_back);
}
