/* The hash and the save, against the manual's description of each. */
#include "../../src/core/random.h"
#include "../support/saves.h"
#include "fixture.h"

#include <string.h>

START_TEST(the_hash_is_the_manuals) {
    gg_match3 *game = level("move_limit: 7/goal_colors: B 9/board:/A+B+C/D#E/FA?/"
                            "crate:/.../.../..2/jelly:/.../.../3../lock:/.../..4/.../"
                            "tag:/.../.5./...");
    require_ok(gg_match3_swap(game, 1, 0, 0, 0));
    static const int64_t size_and_cells[] = {3,         3,     0x402,           0x401,
                                             0x103,     0x104, 0x5000000020000, 0x400000105,
                                             0x3000106, 0x101, 0x20000000000};
    static const int64_t counters[] = {0, 1, 6, -1, 0, 1, 0, 0, -1, GG_STATE_RESOLVING, 9};
    uint64_t hash = 0;
    for (int i = 0; i < COUNT(size_and_cells); i++)
        hash = ggi_hash(hash, (uint64_t)size_and_cells[i]);
    for (int i = 0; i < COUNT(counters); i++)
        hash = ggi_hash(hash, (uint64_t)counters[i]);
    ck_assert_uint_eq(gg_match3_hash(game), hash);
}
END_TEST

/* Where the save of a board of 12 cells keeps its fields. */
enum {
    START = SAVE_RULES_AT + 24 * 4 + 8,
    BOARD = START + 12 * 7,
    SCORE = BOARD + 12 * 7,
    MOVES_MADE = SCORE + 8,
    MOVES_LEFT = MOVES_MADE + 8,
    TIME_GRANTED = MOVES_LEFT + 8,
    TIME_SPENT = TIME_GRANTED + 8,
    COLORS_LEFT = TIME_SPENT + 8,
    INGREDIENTS_LEFT = COLORS_LEFT + 8 * 4,
    STEPS = INGREDIENTS_LEFT + 4,
    SWAPPED = STEPS + 2,
    ECHO_CELL = SWAPPED + 4,
    ECHO_KIND = ECHO_CELL + 2,
    PHASE = ECHO_KIND + 1
};

static snapshot *save_after_a_swap(void) {
    static snapshot save;
    gg_match3 *game = level("AABA/~~~~/~~~~");
    require_ok(gg_match3_swap(game, 2, 0, 3, 0));
    take_snapshot(game, &save);
    return &save;
}

static const struct {
    size_t offset;
    uint8_t byte;
    const char *cause;
} damages[] = {
    {START, 7, "a colour that it cannot have"},
    {BOARD, 0, "a tile has no colour"},
    {BOARD + 1, 9, "unknown terrain or kind"},
    {BOARD + 1, GG_MATCH3_SEEKER, "what its format cannot"},
    {BOARD + 2, GG_MATCH3_WALL, "a wall or a hole cannot hold"},
    {BOARD + 5, 1, "a crate fills its cell"},
    {SCORE + 7, 0x80, "negative"},
    {MOVES_MADE + 7, 0x80, "negative"},
    {MOVES_LEFT, 0, "move limit"},
    {TIME_GRANTED, 1, "time limit"},
    {TIME_SPENT, 1, "time limit"},
    {COLORS_LEFT + 7 * 4, 1, "more is left"},
    {INGREDIENTS_LEFT, 1, "more is left"},
    {STEPS + 1, 2, "cascade is impossible"},
    {SWAPPED, 12, "off the board"},
    {SWAPPED, 4, "cascade is impossible"},
    {ECHO_CELL, 0, "off the board"},
    {ECHO_KIND, GG_MATCH3_COLOR_BOMB, "cascade is impossible"},
    {PHASE, 0, "state does not fit"},
};

START_TEST(a_load_checks_every_field) {
    snapshot *save = save_after_a_swap();
    gg_match3 *game;
    gg_error error;
    save->bytes[damages[_i].offset] = damages[_i].byte;
    seal_save(save->bytes, save->length);
    require_equal(gg_match3_load(save->bytes, save->length, NULL, &game, &error), GG_ERR_FORMAT);
    require(strstr(error.message, damages[_i].cause), "the cause is: %s", error.message);
}
END_TEST

START_TEST(the_score_stops_at_the_top) {
    snapshot *save = save_after_a_swap();
    gg_match3 *game;
    put_uint32(save->bytes + SCORE, UINT32_MAX - 5);
    put_uint32(save->bytes + SCORE + 4, INT32_MAX);
    seal_save(save->bytes, save->length);
    require_ok(gg_match3_load(save->bytes, save->length, NULL, &game, NULL));
    require_ok(gg_match3_step(game));
    require_equal(gg_match3_score(game), INT64_MAX);
    require_equal(event_of(game, GG_EVENT_SCORE, 0).value, 5);
    gg_match3_destroy(game);
}
END_TEST

START_TEST(a_game_that_a_dead_board_ended_stays_ended) {
    static snapshot save;
    gg_match3 *game = level("ABC/###/BCA");
    require_ok(gg_match3_step(game));
    take_snapshot(game, &save);
    require_ok(gg_match3_load(save.bytes, save.length, NULL, &game, NULL));
    require_equal(gg_match3_state(game), GG_STATE_OVER);
    gg_match3_destroy(game);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, the_hash_is_the_manuals);
    tcase_add_loop_test(tests, a_load_checks_every_field, 0, COUNT(damages));
    tcase_add_test(tests, the_score_stops_at_the_top);
    tcase_add_test(tests, a_game_that_a_dead_board_ended_stays_ended);
}
