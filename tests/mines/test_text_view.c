/* A position with no layout, from text. */
#include "boards.h"

typedef struct position {
    gg_mines_rules rules;
    gg_mines_cell view[100];
    size_t count;
    gg_error error;
} position;

static gg_status read_view(const char *text, position *read) {
    char lines[200];
    snprintf(lines, sizeof lines, "%s", text);
    for (char *bar = lines; (bar = strchr(bar, '|'));)
        *bar = '\n';
    return gg_mines_view_from_text(lines, sizeof lines, &read->rules, sizeof read->rules,
                                   read->view, COUNT(read->view), &read->count, &read->error);
}

static const struct {
    const char *text;
    const char *cells;
    int32_t width, mines, extra_lives;
} positions[] = {{"mines: 3|view:|23?1|????|2???", "23?1????2???", 4, 3, 0},
                 {"mines: 3|23?1|????|2???", "23?1????2???", 4, 3, 0},
                 {"A coin toss|1 ?|1 ?|mines: 1", "1?1?", 2, 1, 0},
                 {"\xEF\xBB\xBFmines,2\r|view:,,\r|.,1,#\r|.,1,f\r|", "01?01F", 3, 2, 0},
                 {"mines: 2|view:|S1Q?", "S1Q?", 4, 2, 1},
                 {"mines: 2|view:|X1W*", "X1W*", 4, 2, 0},
                 {"mines: 8|view:|???|?8?|???", "????8????", 3, 8, 0},
                 {"topology: hex|mines: 1|view:|1 ?| ? ?", "1???", 2, 1, 0},
                 {"width: 2|height: 2|mines: 1", "????", 2, 1, 0},
                 {"board:|*..*|view:|?O??", "?1??", 4, 2, 0}};

START_TEST(reads_the_position) {
    position read;
    require(read_view(positions[_i].text, &read) == GG_OK, "%s", read.error.message);
    char letters[COUNT(read.view) + 1] = "";
    for (size_t i = 0; i < read.count; i++)
        letters[i] = (char)("?FQ0*XWS"[read.view[i].kind] + read.view[i].adjacent);
    ck_assert_str_eq(letters, positions[_i].cells);
    require_equal(read.rules.width, positions[_i].width);
    require_equal(read.rules.width * read.rules.height, read.count);
    require_equal(read.rules.mines, positions[_i].mines);
    require_equal(read.rules.extra_lives, positions[_i].extra_lives);
    gg_mines_destroy(game_under(read.rules, 1, NULL));
}
END_TEST

static const struct {
    const char *text;
    int32_t line, column;
    const char *cause;
} faults[] = {{"view:|1?|??", 1, 1, "how many mines"},
              {"mines: 1|view:|?O?", 3, 2, "needs its number"},
              {"mines: 1|view:|??|?4", 4, 2, "that many neighbours"},
              {"mines: 1|view:|??9", 3, 3, "'9'"},
              {"mines: 1|view:|???|??", 4, 1, "cells"},
              {"mines: 4|view:|1?|??", 1, 8, "room for 3"},
              {"mines: 1|view:|SS?", 3, 2, "than the board has"},
              {"mines: 1|extra_lives: 0|view:|S??", 4, 1, "extra_lives allows"},
              {"mines: 1|question_marks: no|view:|Q??", 4, 1, "question_marks is off"},
              {"board:|*..|view:|?2?", 4, 2, "makes that cell a 1"}};

START_TEST(refuses_a_mistake_at_its_place) {
    position read;
    require_equal(read_view(faults[_i].text, &read), GG_ERR_FORMAT);
    require(strstr(read.error.message, faults[_i].cause) && read.error.line == faults[_i].line &&
                read.error.column == faults[_i].column,
            "it says %d:%d: %s", read.error.line, read.error.column, read.error.message);
}
END_TEST

START_TEST(follows_the_rules_for_buffers) {
    static const char text[] = "mines: 1\nview:\n1??";
    position read = {0};
    size_t size = sizeof read.rules;
    require_ok(
        gg_mines_view_from_text(text, SIZE_MAX, &read.rules, size, NULL, 0, &read.count, NULL));
    require(read.count == 3 && read.rules.width == 3, "the length or the rules are missing");
    require_equal(
        gg_mines_view_from_text(text, SIZE_MAX, &read.rules, size, read.view, 2, &read.count, NULL),
        GG_ERR_BUFFER);
    require(read.count == 3 && read.view[0].kind == 0, "a short buffer gets the length alone");
    require_equal(gg_mines_view_from_text(text, SIZE_MAX, NULL, size, NULL, 0, &read.count, NULL),
                  GG_ERR_ARGUMENT);
    require_equal(gg_mines_view_from_text(text, SIZE_MAX, &read.rules, size, NULL, 0, NULL, NULL),
                  GG_ERR_ARGUMENT);
    require_equal(gg_mines_view_from_text(NULL, 0, &read.rules, size, NULL, 0, &read.count, NULL),
                  GG_ERR_ARGUMENT);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, reads_the_position, 0, COUNT(positions));
    tcase_add_loop_test(tests, refuses_a_mistake_at_its_place, 0, COUNT(faults));
    tcase_add_test(tests, follows_the_rules_for_buffers);
}
