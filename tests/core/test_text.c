/* The text reader and writer, seen through 2048. */
#include "../harness/harness.h"

#include <string.h>

static const char clean[] = "width: 3\nheight: 2\nbase: 2\ndouble_percent: 10\nstart_tiles: 2\n"
                            "target: 64\nstop_at_target: yes\nboard:\n2  .  16\n#  4  .\n";

static void require_reads_as_clean(const char *text, size_t length) {
    gg_2048 *game;
    gg_error error;
    require(gg_2048_from_text(text, length, 1, NULL, &game, &error) == GG_OK, "%s", error.message);
    char written[sizeof clean];
    require_ok(gg_2048_to_text(game, written, sizeof written, &length));
    require_equal(length, sizeof clean);
    ck_assert_str_eq(written, clean);
    gg_2048_destroy(game);
}

static const char *const as_saved[] = {
    clean,
    "\xEF\xBB\xBFtarget: 64\r\nstop_at_target: 1\r\nboard:\r\n2 0 16\r\n# 4 0\r\n",
    "target: 64\rstop_at_target: on\rboard:\r2 . 16\r# 4 .",
    "TARGET:64\nStop_At_Target : TRUE\nBoard:\n2\t.\t16\n#\t4\t.\n",
    "\n\n  target: 64  \n\n\tstop_at_target: yes\nboard:\n\n   2 . 16\n\n   # 4 .\n\n\n",
    "Puzzle 7,,\n,,\ntarget:,64,\nstop_at_target: yes,,\nboard:,,\n2,0,16,\n#,4,0,\n,,\n",
    "target: 64;;\nstop_at_target:;yes;\nboard:;;\n2; 0; 16\n#; 4; 0\n",
    "2048\nA caf\xC3\xA9 puzzle\ntarget: 64\nstop_at_target: yes\n2 . 16\n# 4 .\n",
    "// note: a comment\ntarget: 64 // why: so\n2 . 16//top\n// gap\n# 4 .\nstop_at_target: yes",
    "2 . 16\n# 4 .\ntarget: 64\nstop_at_target: yes\npreset: Classic\n",
};

START_TEST(text_reads_however_it_was_saved) {
    require_reads_as_clean(as_saved[_i], strlen(as_saved[_i]));
}
END_TEST

START_TEST(utf16_reads_in_either_byte_order) {
    char text[2 * sizeof clean] = {0};
    text[_i] = (char)0xFF;
    text[1 - _i] = (char)0xFE;
    for (size_t i = 0; clean[i]; i++)
        text[2 + 2 * i + (size_t)_i] = clean[i];
    require_reads_as_clean(text, sizeof text);
}
END_TEST

START_TEST(text_ends_at_its_length_or_a_nul) {
    char text[sizeof clean + 4] = {0};
    memcpy(text, clean, sizeof clean);
    memset(text + sizeof clean, '!', 4);
    require_reads_as_clean(text, SIZE_MAX);
    text[sizeof clean - 1] = '!';
    require_reads_as_clean(text, sizeof clean - 1);
}
END_TEST

static const struct {
    const char *text;
    int32_t line, column;
    const char *message;
} faults[] = {
    {"", 1, 1, "the text is empty"},
    {"// nothing\n", 1, 1, "the text is empty"},
    {"2 2\n2 x\n", 2, 3, "cannot read 'x' in the board grid; a cell is a tile's number"},
    {"2 2\r\n\r\n2 -1\r\n", 3, 3, "cannot read '-1'"},
    {"2 2\n2 \xC2\xB7\n", 2, 3, "cannot read '\\xC2\\xB7' (U+00B7)"},
    {"2 2\n2 99999999999999999999\n", 2, 3, "cannot read"},
    {"2 2\n 2 6\n", 2, 4, "6 is no tile; a tile is the base, 2, doubled"},
    {"2 2\n2 2 2\n", 2, 1, "this row has 3 cells, but the first row of the board grid has 2"},
    {"2,,4\n2,,4\n", 1, 2, "a cell of the board grid is blank"},
    {"2 2\n", 1, 1, "height is 1; it must be from 2 to 16"},
    {". . . . . . . . . . . . . . . . .\n", 1, 1, "width is 17; it must be from 2 to 16"},
    {"Title\n2 2\n2 2\n", 1, 1, "cannot read 'Title'"},
    {"Title\n2 2\n2 2\ntarget: 8\n", 1, 1, "cannot read 'Title'"},
    {"Level: one\nboard:\n2 2\n2 2\n", 1, 1, "unknown key 'Level'; use preset width height base"},
    {"base: 2\nboard\n2 2\n2 2\n", 2, 1, "the key board needs a colon"},
    {"base: 2\nBase: 3\n", 2, 1, "Base is given twice; the first is on line 1"},
    {"base:\n", 1, 6, "base has no value"},
    {"base: two\n", 1, 7, "base is 'two'; it must be a whole number from 1 to 255"},
    {"base: 4294967298\n", 1, 7, "base is 4294967298; it must be from 1 to 255"},
    {"target: 2,048\n", 1, 11, "target takes one value"},
    {"stop_at_target: maybe\n", 1, 17, "stop_at_target is 'maybe'; it must be one of no, yes"},
    {"preset: modern\n", 1, 9, "preset is 'modern'; it must be one of classic"},
    {"width: 3\nboard:\n2 2\n2 2\n", 2, 1, "the board grid has a width of 2, but the width is 3"},
    {"board: 2 2\n2 2\n", 1, 8, "start on the line below"},
    {"board:\nbase: 2\n", 1, 1, "the board grid has no rows"},
    {"board:\n2 2\n2 2\nbase: 2\n4 4\n", 5, 1, "'4 4' belongs to no grid"},
    {"\nstart_tiles: 5\n. .\n. .\n", 2, 14, "start_tiles is 5; the board has room for 4"},
};

START_TEST(a_fault_has_a_line_a_column_and_a_cause) {
    gg_2048 *game;
    gg_error error;
    const char *text = faults[_i].text;
    require_equal(gg_2048_from_text(text, strlen(text), 1, NULL, &game, &error), GG_ERR_FORMAT);
    ck_assert_ptr_null(game);
    require(strstr(error.message, faults[_i].message), "the message is: %s", error.message);
    require_equal(error.status, GG_ERR_FORMAT);
    require_equal(error.line, faults[_i].line);
    require_equal(error.column, faults[_i].column);
    require_equal(gg_2048_from_text(text, strlen(text), 1, NULL, &game, NULL), GG_ERR_FORMAT);
}
END_TEST

START_TEST(a_short_buffer_holds_no_half_text) {
    gg_2048 *game;
    char text[sizeof clean];
    size_t length;
    require_ok(gg_2048_from_text(clean, sizeof clean, 1, NULL, &game, NULL));
    memset(text, '!', sizeof text);
    require_equal(gg_2048_to_text(game, text, sizeof text - 1, &length), GG_ERR_BUFFER);
    require_equal(length, sizeof clean);
    ck_assert_str_eq(text, "");
    require_equal(text[sizeof text - 1], '!');
    gg_2048_destroy(game);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, text_reads_however_it_was_saved, 0, COUNT(as_saved));
    tcase_add_loop_test(tests, utf16_reads_in_either_byte_order, 0, 2);
    tcase_add_test(tests, text_ends_at_its_length_or_a_nul);
    tcase_add_loop_test(tests, a_fault_has_a_line_a_column_and_a_cause, 0, COUNT(faults));
    tcase_add_test(tests, a_short_buffer_holds_no_half_text);
}
