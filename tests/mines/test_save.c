#include "../../src/core/random.h"
#include "../support/saves.h"
#include "boards.h"

#include <string.h>

/* For a board of five cells. */
enum {
    FIRST_CLICK_AT = SAVE_RULES_AT + 4 * 4,
    ORIGIN_AT = SAVE_RULES_AT + 6 * 4,
    CELLS_AT = ORIGIN_AT + 1,
    CLICKS_AT = CELLS_AT + 5
};

enum { AT_START = 8, MINE = 64 };

static const char puzzle[] = "..*.*|view:|?1F??";
static const char unlaid[] = "width: 5|height: 1|mines: 1";
static const char drawn[] = "width: 5|height: 1|mines: 1|first_click: any";

START_TEST(a_save_is_laid_out_as_specified) {
    static const uint8_t body[1 + 5 + 24] = {2, 3, 3 + 3 * 8, 1 + 8 + 64, 0, 64, 1, [14] = 2};
    static snapshot save;
    gg_mines *game = game_from(puzzle, NULL);
    require_ok(gg_mines_flag(game, 3, 0));
    require_ok(gg_mines_flag(game, 3, 0));
    require_ok(gg_mines_reveal(game, 0, 0));
    take_snapshot(game, &save);
    require_equal(save.length, ORIGIN_AT + sizeof body + 16 + SAVE_CRC_LENGTH);
    require_same_bytes(save.bytes, "GGSVMINE\1\0\0", 12);
    require_same_bytes(save.bytes + ORIGIN_AT, body, sizeof body);
    gg_mines_destroy(game);
    require_ok(gg_mines_load(save.bytes, save.length, NULL, &game, NULL));
    require_view(game, "01F??");
    require_equal(gg_mines_remaining(game), 1);
    require_ok(gg_mines_restart(game, 1));
    require_view(game, "?1F??");
    gg_mines_destroy(game);
}
END_TEST

static const struct {
    const char *text;
    size_t offset;
    uint8_t byte;
    const char *cause;
} damages[] = {{puzzle, ORIGIN_AT, 3, "origin"},
               {puzzle, ORIGIN_AT, 0, "origin"},
               {unlaid, ORIGIN_AT, 2, "origin"},
               {unlaid, ORIGIN_AT, 1, "mines of its rules"},
               {puzzle, ORIGIN_AT, 1, "no game starts"},
               {drawn, FIRST_CLICK_AT, GG_MINES_FIRST_SAFE, "before the first click"},
               {puzzle, CELLS_AT, 7, "unknown kind"},
               {puzzle, CELLS_AT, 128, "no game starts"},
               {puzzle, CELLS_AT, GG_MINES_QUESTION *AT_START, "no game starts"},
               {puzzle, CELLS_AT, GG_MINES_OPEN *AT_START, "closed again"},
               {puzzle, CELLS_AT, GG_MINES_QUESTION, "question_marks is off"},
               {puzzle, CELLS_AT, MINE, "mines of its rules"},
               {puzzle, CELLS_AT, GG_MINES_WRONG_FLAG, "gone off"},
               {puzzle, CELLS_AT + 4, GG_MINES_OPEN + MINE, "holds a mine"},
               {"..*.*", CELLS_AT + 4, GG_MINES_EXPLODED + MINE, "does not show"},
               {"..*.*|view:|01???", CELLS_AT + 3, GG_MINES_OPEN, "does not show"},
               {"..*.*|view:|01???", CELLS_AT + 3, GG_MINES_OPEN *(1 + AT_START), "won at the"},
               {unlaid, CELLS_AT, GG_MINES_OPEN, "before the mines are laid"},
               {unlaid, CLICKS_AT, 1, "before the mines are laid"},
               {puzzle, CLICKS_AT + 23, 128, "negative"}};

START_TEST(a_load_checks_every_field) {
    static snapshot save;
    gg_mines *game = game_from(damages[_i].text, NULL);
    gg_error error;
    take_snapshot(game, &save);
    gg_mines_destroy(game);
    save.bytes[damages[_i].offset] = damages[_i].byte;
    seal_save(save.bytes, save.length);
    require_equal(gg_mines_load(save.bytes, save.length, NULL, &game, &error), GG_ERR_FORMAT);
    require(strstr(error.message, damages[_i].cause), "it says: %s", error.message);
}
END_TEST

START_TEST(the_hash_is_as_specified) {
    static const uint64_t numbers[] = {5, 1, 0, 3 + 8, 1 + 128, 16, 128, 2, GG_STATE_PLAYING};
    uint64_t expected = 0;
    for (int i = 0; i < COUNT(numbers); i++)
        expected = ggi_hash(expected, numbers[i]);
    gg_mines *game = game_from(puzzle, NULL);
    require_ok(gg_mines_flag(game, 0, 0));
    ck_assert_uint_ne(gg_mines_hash(game), expected);
    require_ok(gg_mines_flag(game, 0, 0));
    ck_assert_uint_eq(gg_mines_hash(game), expected);
    gg_mines_destroy(game);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, a_save_is_laid_out_as_specified);
    tcase_add_loop_test(tests, a_load_checks_every_field, 0, COUNT(damages));
    tcase_add_test(tests, the_hash_is_as_specified);
}
