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

START_TEST(so_is_that_of_pieces_in_mid_move) {
    gg_match3 *game =
        level_with("piece fuse: tile colored count=9 turn=count/board:/ABC/DEF/BCA", ".../..f/...");
    require_ok(gg_match3_spend(game));
    enum { STAGE = 1, FIRST_CELL = 5 + 47 + 1 };
    static const int64_t size_and_cells[] = {3,     3,     0x101, 0x102, 0x103, 0x104,
                                             0x105, 0x106, 0x102, 0x103, 0x101};
    static const int64_t rest[] = {
        0, 1, -1, -1, 0, -1, -1, 0, -1, GG_STATE_RESOLVING, STAGE, 2, FIRST_CELL + 5, 0x09000500};
    uint64_t hash = 0;
    for (int i = 0; i < COUNT(size_and_cells); i++)
        hash = ggi_hash(hash, (uint64_t)size_and_cells[i]);
    for (int i = 0; i < COUNT(rest); i++)
        hash = ggi_hash(hash, (uint64_t)rest[i]);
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

typedef struct damage {
    size_t offset;
    uint8_t byte;
    const char *cause;
} damage;

static void require_refused(snapshot *save, damage done) {
    gg_match3 *game;
    gg_error error;
    save->bytes[done.offset] = done.byte;
    seal_save(save->bytes, save->length);
    require_equal(gg_match3_load(save->bytes, save->length, NULL, &game, &error), GG_ERR_FORMAT);
    require(strstr(error.message, done.cause), "the cause is: %s", error.message);
}

static const damage damages[] = {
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
    require_refused(save_after_a_swap(), damages[_i]);
}
END_TEST

/* Where version 2 keeps the fields of the level below. */
enum {
    LEVEL = START + 3 * 8 + 8 * 4,
    CHOICES = LEVEL + 1,
    PIECE_NAME = CHOICES + 2 + 2 + 1,
    PIECE_SLOT = PIECE_NAME + 1 + 3,
    PIECE_EFFECTS = PIECE_SLOT + 7 + 6,
    FIRST_SOURCE = PIECE_EFFECTS + 5 + 4 + 1,
    ROUTES = FIRST_SOURCE + 2 + 10,
    GOALS = ROUTES + 12 * 7,
    WIDE_BOARD = GOALS + 1 + 7 + 12 * 11,
    GOALS_LEFT = WIDE_BOARD + 12 * 11 + 5 * 8,
    MOVE_END = GOALS_LEFT + 16 * 4 + 10,
    ARRIVALS = MOVE_END + 14 + 47 * 2
};

static const damage newer_damages[] = {
    {LEVEL, 8, "unknown parts"},
    {CHOICES + 1, 1, "too many choices"},
    {CHOICES + 2, 9, "piece"},
    {PIECE_NAME + 1, '7', "name"},
    {PIECE_SLOT, 4, "slot"},
    {PIECE_SLOT + 4, 0, "count"},
    {PIECE_EFFECTS, 5, "too many effects"},
    {PIECE_EFFECTS + 1, 99, "no such effect"},
    {FIRST_SOURCE, 'S', "impossible letter"},
    {FIRST_SOURCE + 2, 200, "choice"},
    {ROUTES, 12, "leads nowhere"},
    {ROUTES + 2, 2, "no loop"},
    {ROUTES + 4, 4, "impossible gravity"},
    {ROUTES + 5, 1, "impossible gravity, source"},
    {GOALS + 2, 9, "no such piece"},
    {WIDE_BOARD + 8, 9, "piece"},
    {GOALS_LEFT, 3, "more is left"},
    {MOVE_END, 3, "end of its move"},
    {MOVE_END + 3, GG_STATE_WON, "state does not fit"},
    {MOVE_END + 4, 1, "end of its move"},
    {MOVE_END + 6, 32, "end of its move"},
    {ARRIVALS, 1, "end of its move"},
};

START_TEST(and_every_field_of_version_2) {
    static snapshot save;
    gg_match3 *game = level("goal_pieces: egg 2/piece egg: tile broken=leave:egg/source s: egg/"
                            "belt: 0,0 1,0/board:/AABA/~~~~/~~~~");
    require_ok(gg_match3_swap(game, 2, 0, 3, 0));
    take_snapshot(game, &save);
    require_equal(save.length, ARRIVALS + 12 + 16 + 8 + 12 * 4 + 4);
    require_refused(&save, newer_damages[_i]);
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
    tcase_add_test(tests, so_is_that_of_pieces_in_mid_move);
    tcase_add_loop_test(tests, a_load_checks_every_field, 0, COUNT(damages));
    tcase_add_loop_test(tests, and_every_field_of_version_2, 0, COUNT(newer_damages));
    tcase_add_test(tests, the_score_stops_at_the_top);
    tcase_add_test(tests, a_game_that_a_dead_board_ended_stays_ended);
}
