/* Squares, the seekers that they make, and specials that are tapped, on exact boards. */
#include "fixture.h"

static const struct {
    const char *rows;
    int shape, tiles;
    const char *made;
} squares[] = {
    {"AA~~/AA~~", GG_MATCH3_SHAPE_SQUARE, 4, ">"},
    {"AA~~/AAA~", GG_MATCH3_SHAPE_SQUARE, 5, ">"},
    {"AAA~/AAA~", GG_MATCH3_SHAPE_SQUARE, 6, ">"},
    {"AA~~/AAAA", GG_MATCH3_SHAPE_FOUR, 6, "|"},
};

START_TEST(a_square_makes_a_seeker_unless_its_group_makes_something_else) {
    char text[100];
    sprintf(text, "squares: yes/specials: yes/board:/~~~~/%s", squares[_i].rows);
    gg_match3 *game = level(text);
    require_ok(gg_match3_step(game));
    require_equal(count_of(game, GG_EVENT_MATCH), 1);
    require_equal(event_of(game, GG_EVENT_MATCH, 0).kind, squares[_i].shape);
    require_equal(event_of(game, GG_EVENT_MATCH, 0).value, squares[_i].tiles);
    require(strstr(marks(game), squares[_i].made), "it has made %s", marks(game));
}
END_TEST

START_TEST(a_swap_that_makes_a_square_is_legal_only_under_the_rule) {
    require_equal(swap_count(level("board:/~~~/AA~/ABA")), 2);
    gg_match3 *game = level("squares: yes/board:/~~~/AA~/ABA");
    require_equal(swap_count(game), 3);
    swap_and_step(game, 2, 2, 1, 2);
    require_picture(removals(game), ".../xx./xx.");
}
END_TEST

/* The seeker at the bottom right has one best target, at (1, 1). */
static const char *const targets[] = {
    "goal_jelly: yes/board:/AABA/~~~~/~~?B>/pieces:/. . . ./. jelly . ./. . crate .",
    "goal_crates: yes/board:/AABA/~?~~/~~~B>/pieces:/. . . ./. crate . ./lock . jelly .",
    "goal_jelly: yes/board:/AABA/~~~~/~~~B>/pieces:/. . . ./. jelly . ./jelly+lock . . .",
    "goal_jelly: yes/board:/AABA/~~~~/~~~B>/pieces:/. . . ./. jelly+lock . ./lock . . .",
    "goal_colors: H 1/board:/AABA/~H~~/~~?B>/pieces:/. . . ./. . . ./. . crate .",
    "goal_ingredients: 1/board:/A@AA/~~A~/~#~B>",
    ("piece fuse: tile colored turn=count zero=lose/board:/AABA/~~~~/~~?B>/"
     "pieces:/. . . ./. fuse . ./. . crate ."),
    "goal_ingredients: 1/board:/A@AA/~?A~/~~~B>/crate:/..../.1../....",
    ("piece key: tile colored broken=hit:lock/board:/AABA/~~~~/~~?B>/"
     "pieces:/. . . ./. key . ./. . crate ."),
    "piece rock: block/board:/AABA/~?~~/~~?B>/pieces:/. . . ./. crate . ./. . rock .",
};

START_TEST(a_seeker_strikes_the_cell_that_does_most_for_the_goals) {
    gg_match3 *game = level(targets[_i]);
    for (uint64_t seed = 0; seed < 10; seed++) {
        require_ok(gg_match3_restart(game, seed));
        hit(game, 3, 2);
        gg_event flight = event_of(game, GG_EVENT_SEEK, 0);
        require(flight.from_x == 3 && flight.from_y == 2 && flight.x == 1 && flight.y == 1,
                "it flies to (%d, %d)", flight.x, flight.y);
    }
}
END_TEST

static const struct {
    const char *pair, *struck;
    size_t flights;
} seeker_combos[] = {
    {"A>B-", "...../xxxxx/...../xx...", 1},
    {"B|A>", "...x./...x./...x./xx.x.", 1},
    {"A>B+", "..xxx/..xxx/..xxx/xx...", 1},
};

START_TEST(a_seeker_carries_the_special_that_it_is_swapped_with) {
    char text[200];
    sprintf(text, "goal_jelly: yes/board:/~~~~~/~~~~~/~~~~~/%s~~~/jelly:/...../...1./...../.....",
            seeker_combos[_i].pair);
    gg_match3 *game = level(text);
    swap_and_step(game, 0, 3, 1, 3);
    require_picture(removals(game), seeker_combos[_i].struck);
    require_equal(count_of(game, GG_EVENT_SEEK), seeker_combos[_i].flights);
}
END_TEST

START_TEST(two_seekers_strike_three_cells) {
    gg_match3 *game = level("goal_jelly: yes/board:/~~~~/~~~~/A>B>~~/jelly:/2..2/..../...2");
    swap_and_step(game, 0, 2, 1, 2);
    require_picture(layers(game, GG_LAYER_JELLY), "1..1/..../...1");
}
END_TEST

START_TEST(a_bomb_turns_the_colour_of_a_seeker_to_seekers) {
    gg_match3 *game = level("board:/A~~A/~~~~/*A>~~");
    swap_and_step(game, 0, 2, 1, 2);
    require_equal(count_of(game, GG_EVENT_SEEK), 3);
}
END_TEST

START_TEST(under_taps_a_match_makes_a_special_with_no_colour) {
    gg_match3 *game = level("specials: tap/board:/~~~~/~~~~/AAAA");
    require_ok(gg_match3_step(game));
    require_picture(marks(game), "..../..../.|..");
    require_equal(cell_of(game, 1, 2).color, 0);
}
END_TEST

static const struct {
    const char *special, *struck;
} taps[] = {
    {"?-", "......./......./......./xxxxxxx/......./......./......."},
    {"?|", "...x.../...x.../...x.../...x.../...x.../...x.../...x..."},
    {"?+", "......./.xxxxx./.xxxxx./.xxxxx./.xxxxx./.xxxxx./......."},
    {"*", "x...x../..x...x/x...x../..xx..x/x...x../..x...x/x...x.."},
};

START_TEST(a_tap_is_a_move_that_fires_the_special_once) {
    char text[200];
    sprintf(text, "specials: tap/board:/~~~~~~~/~~~~~~~/~~~~~~~/~~~%s~~~/~~~~~~~/~~~~~~~/~~~~~~~",
            taps[_i].special);
    gg_match3 *game = level(text);
    swap_and_step(game, 3, 3, 3, 3);
    require_picture(removals(game), taps[_i].struck);
    require_equal(progress_of(game).moves_made, 1);
    require(!strchr(marks(game), '!'), "a wrapped tile has survived");
}
END_TEST

START_TEST(a_special_that_is_tapped_fires_where_it_is_swapped_to) {
    gg_match3 *game = level("specials: tap/board:/~~~/~?-~/~~~");
    swap_and_step(game, 1, 1, 1, 0);
    require_picture(removals(game), "xxx/.../...");
}
END_TEST

START_TEST(a_cells_tap_is_listed_after_its_swaps) {
    static const gg_match3_pair expected[] = {{0, 0, 1, 0}, {0, 0, 0, 1}, {0, 0, 0, 0}};
    gg_match3_pair swaps[8];
    size_t count;
    gg_match3 *game = level("specials: tap/board:/?-~~/~~~/~~?-/lock:/.../.../..1");
    require_ok(gg_match3_legal_swaps(game, swaps, COUNT(swaps), &count));
    require_equal(count, COUNT(expected));
    require_same_bytes(swaps, expected, sizeof expected);
    require_equal(gg_match3_swap(game, 1, 1, 1, 1), GG_REJECTED);
    require_equal(gg_match3_swap(level("A-ABA/~~~~/~~~~"), 0, 0, 0, 0), GG_REJECTED);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, a_square_makes_a_seeker_unless_its_group_makes_something_else, 0,
                        COUNT(squares));
    tcase_add_test(tests, a_swap_that_makes_a_square_is_legal_only_under_the_rule);
    tcase_add_loop_test(tests, a_seeker_strikes_the_cell_that_does_most_for_the_goals, 0,
                        COUNT(targets));
    tcase_add_loop_test(tests, a_seeker_carries_the_special_that_it_is_swapped_with, 0,
                        COUNT(seeker_combos));
    tcase_add_test(tests, two_seekers_strike_three_cells);
    tcase_add_test(tests, a_bomb_turns_the_colour_of_a_seeker_to_seekers);
    tcase_add_test(tests, under_taps_a_match_makes_a_special_with_no_colour);
    tcase_add_loop_test(tests, a_tap_is_a_move_that_fires_the_special_once, 0, COUNT(taps));
    tcase_add_test(tests, a_special_that_is_tapped_fires_where_it_is_swapped_to);
    tcase_add_test(tests, a_cells_tap_is_listed_after_its_swaps);
}
