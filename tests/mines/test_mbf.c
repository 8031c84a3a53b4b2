#include "boards.h"

#include <string.h>

START_TEST(a_file_is_read_in_any_order_and_written_in_reading_order) {
    static const uint8_t file[] = {3, 2, 0, 2, 0, 1, 2, 0};
    static const uint8_t sorted[] = {3, 2, 0, 2, 2, 0, 0, 1};
    uint8_t written[sizeof file];
    size_t length;
    gg_mines *game;
    require_ok(gg_mines_from_mbf(file, sizeof file, NULL, &game, NULL));
    require_equal(gg_mines_events(game, &length)->type, GG_EVENT_RESET);
    require_ok(gg_mines_restart(game, 5));
    require_layout(game, "..*|*..");
    require_ok(gg_mines_to_mbf(game, NULL, 0, &length));
    require_equal(length, sizeof file);
    require_equal(gg_mines_to_mbf(game, written, sizeof file - 1, &length), GG_ERR_BUFFER);
    require_ok(gg_mines_to_mbf(game, written, sizeof file, &length));
    require_same_bytes(written, sorted, sizeof sorted);
    gg_mines_destroy(game);
}
END_TEST

START_TEST(the_fullest_board_reads_back) {
    static uint8_t file[4 + 2 * 65024];
    gg_mines *game = game_under(rules_of(255, 255, 65024, 0, GG_MINES_FIRST_ANY), 1, NULL);
    gg_mines *read;
    size_t length;
    require_ok(gg_mines_to_mbf(game, file, sizeof file, &length));
    require_same_bytes(file, "\xFF\xFF\xFE\x00", 4);
    require_ok(gg_mines_from_mbf(file, length, NULL, &read, NULL));
    ck_assert_uint_eq(gg_mines_hash(read), gg_mines_hash(game));
    gg_mines_destroy(read);
    gg_mines_destroy(game);
}
END_TEST

START_TEST(a_bad_file_is_refused_with_the_cause) {
    static const struct {
        uint8_t bytes[8];
        size_t length;
        const char *cause;
    } cases[] = {{{0}, 0, "too short"},
                 {{3, 2, 0}, 3, "too short"},
                 {{3, 2, 0, 2, 0, 0, 1}, 7, "too short"},
                 {{3, 2, 0, 1, 0, 0, 1}, 7, "too long"},
                 {{0, 2, 0, 0}, 4, "from 1 to 255"},
                 {{2, 0, 0, 0}, 4, "from 1 to 255"},
                 {{1, 1, 0, 1, 0, 0}, 6, "one cell must be safe"},
                 {{3, 2, 0, 1, 3, 0}, 6, "(3, 0), is off the board"},
                 {{3, 2, 0, 1, 0, 2}, 6, "(0, 2), is off the board"},
                 {{3, 2, 0, 2, 1, 1, 1, 1}, 8, "byte 6, (1, 1), is repeated"}};
    heap memory = {0};
    gg_host host = heap_host(&memory);
    gg_mines *game;
    gg_error error;
    for (int i = 0; i < COUNT(cases); i++) {
        require_equal(gg_mines_from_mbf(cases[i].bytes, cases[i].length, &host, &game, &error),
                      GG_ERR_FORMAT);
        require(!game && error.status == GG_ERR_FORMAT && strstr(error.message, cases[i].cause),
                "case %d says: %s", i, error.message);
    }
    require_equal(gg_mines_from_mbf(NULL, 4, NULL, &game, NULL), GG_ERR_ARGUMENT);
    require_equal(gg_mines_from_mbf("\1\1\0", 4, NULL, NULL, NULL), GG_ERR_ARGUMENT);
    for (size_t request = 1; request <= 2; request++) {
        memory.fail_at = memory.requests + request;
        require_equal(gg_mines_from_mbf("\1\1\0", 4, &host, &game, NULL), GG_ERR_MEMORY);
    }
    require_equal(memory.live_bytes, 0);
}
END_TEST

START_TEST(only_a_laid_square_board_that_fits_is_written) {
    const gg_mines_rules rules[] = {rules_of(9, 9, 1, GG_MINES_SQUARE, GG_MINES_FIRST_SAFE),
                                    rules_of(256, 1, 1, 0, 0), rules_of(1, 256, 1, 0, 0),
                                    rules_of(9, 9, 1, GG_MINES_TORUS, 0),
                                    rules_of(9, 9, 1, GG_MINES_HEX, 0)};
    size_t length;
    for (int i = 0; i < COUNT(rules); i++) {
        gg_mines *game = game_under(rules[i], 1, NULL);
        require_equal(gg_mines_to_mbf(game, NULL, 0, &length), i ? GG_ERR_LIMIT : GG_REJECTED);
        require_equal(gg_mines_to_mbf(game, NULL, 0, NULL), GG_ERR_ARGUMENT);
        gg_mines_destroy(game);
    }
    require_equal(gg_mines_to_mbf(NULL, NULL, 0, &length), GG_ERR_ARGUMENT);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, a_file_is_read_in_any_order_and_written_in_reading_order);
    tcase_add_test(tests, the_fullest_board_reads_back);
    tcase_add_test(tests, a_bad_file_is_refused_with_the_cause);
    tcase_add_test(tests, only_a_laid_square_board_that_fits_is_written);
}
