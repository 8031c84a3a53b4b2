/* Each row of the table of specials, on an exact board. */
#include "fixture.h"

#define SPECIALS "preset: specials/board:/"

/* The one special that the last call made. */
static void require_made(const gg_match3 *game, int kind, int x, int y) {
    require_equal(count_of(game, GG_EVENT_CHANGE), 1);
    gg_event change = event_of(game, GG_EVENT_CHANGE, 0);
    require(change.kind == kind && change.x == x && change.y == y, "made kind %d at (%d, %d)",
            change.kind, change.x, change.y);
    require_equal(change.value, kind == GG_MATCH3_COLOR_BOMB ? 0 : 1);
}

static void require_blast(const gg_match3 *game, size_t skip, int kind, gg_match3_pair area) {
    gg_event blast = event_of(game, GG_EVENT_BLAST, skip);
    require_equal(blast.kind, kind);
    require(blast.from_x == area.x1 && blast.from_y == area.y1 && blast.x == area.x2 &&
                blast.y == area.y2,
            "the blast is from (%d, %d) to (%d, %d)", blast.from_x, blast.from_y, blast.x, blast.y);
}

static const struct {
    const char *text;
    int kind, x, y;
} cascades[] = {
    {SPECIALS "AAAA~/~~~~~/~~~~~", GG_MATCH3_COLUMN_STRIPE, 1, 0},
    {SPECIALS "A~~/A~~/A~~/A~~", GG_MATCH3_ROW_STRIPE, 0, 1},
    {SPECIALS "AAAAA/~~~~~/~~~~~", GG_MATCH3_COLOR_BOMB, 2, 0},
    {SPECIALS "AAAAAAA/~~~~~~~/~~~~~~~", GG_MATCH3_COLOR_BOMB, 3, 0},
    {SPECIALS "A~~/A~~/AAA", GG_MATCH3_WRAPPED, 0, 2},
    {SPECIALS "AAA/~A~/~A~", GG_MATCH3_WRAPPED, 1, 0},
    {SPECIALS "~A~/AAA/~A~", GG_MATCH3_WRAPPED, 1, 1},
    {SPECIALS "AAAA/~~~A/~~~A", GG_MATCH3_WRAPPED, 3, 0},
    {SPECIALS "AAAAA/~~~~A/~~~~A", GG_MATCH3_COLOR_BOMB, 4, 0},
    {SPECIALS "AAA|AA/~~~~~/~~~~~", GG_MATCH3_COLOR_BOMB, 1, 0},
    {SPECIALS "AAAA/~~~~/~~~~/lock:/11../..../....", GG_MATCH3_COLUMN_STRIPE, 2, 0},
};

START_TEST(a_group_makes_one_special) {
    gg_match3 *game = level(cascades[_i].text);
    require_ok(gg_match3_step(game));
    require_made(game, cascades[_i].kind, cascades[_i].x, cascades[_i].y);
}
END_TEST

START_TEST(a_special_appears_on_the_swapped_cell) {
    gg_match3 *game = level(SPECIALS "BCAD/AABA/CDCB/jelly:/1111/2121/1111");
    uint32_t id = cell_of(game, 2, 0).tile;
    swap_and_step(game, 2, _i, 2, !_i);
    require_made(game, GG_MATCH3_COLUMN_STRIPE, 2, 1);
    require_equal(cell_of(game, 2, 1).kind, GG_MATCH3_COLUMN_STRIPE);
    require_equal(cell_of(game, 2, 1).tile, id);
    ck_assert_str_eq(layers(game, GG_LAYER_JELLY), "1111/1.1./1111");
}
END_TEST

START_TEST(both_swapped_tiles_can_make_one) {
    gg_match3 *game = level(SPECIALS "BBAB/AABA/~~~~");
    swap_and_step(game, 2, 0, 2, 1);
    require_equal(cell_of(game, 2, 0).kind, GG_MATCH3_COLUMN_STRIPE);
    require_equal(cell_of(game, 2, 1).kind, GG_MATCH3_COLUMN_STRIPE);
}
END_TEST

START_TEST(none_is_made_without_the_rule) {
    gg_match3 *game = level("AAAAA/~~~~~/~~~~~");
    require_ok(gg_match3_step(game));
    ck_assert_str_eq(removals(game), "xxxxx/...../.....");
}
END_TEST

START_TEST(a_new_special_is_immune_and_never_replaces_another) {
    gg_match3 *game = level(SPECIALS "~~A-~~/AABA~/~~~~~");
    swap_and_step(game, 2, 0, 2, 1);
    require_made(game, GG_MATCH3_COLUMN_STRIPE, 1, 1);
    ck_assert_str_eq(removals(game), "...../x.xxx/.....");
    require_equal(count_of(game, GG_EVENT_BLAST), 1);
}
END_TEST

static const struct {
    const char *text;
    const char *removed;
} firings[] = {
    {"~~~~~/AA-A~~/~~~~~", "...../xxxxx/....."},
    {"~~~~~/AA|A~~/~~~~~", ".x.../xxx../.x..."},
    {"~~~~~/AA-A#~/~~~~~", "...../xxx.x/....."},
    {"~~~~~/AAA+~~/~~~~~/~~~~~", ".xxx./xx.x./.xxx./....."},
    {"A+AA/~~~/~~~", ".xx/xx./..."},
    {"~~~~/~A++~~/~~~~", "xxx./xxx./xxx."},
};

START_TEST(a_special_clears_its_area) {
    gg_match3 *game = level(firings[_i].text);
    require_ok(gg_match3_step(game));
    ck_assert_str_eq(removals(game), firings[_i].removed);
    require_equal(gg_match3_score(game), 100 * count_of(game, GG_EVENT_REMOVE));
}
END_TEST

START_TEST(a_wrapped_tile_falls_and_fires_again) {
    gg_match3 *game = level("~~~~~/AAA+~~/~~~~~/~~~~~/~~~~~");
    uint32_t id = cell_of(game, 2, 1).tile;
    require_ok(gg_match3_step(game));
    require_blast(game, 0, GG_MATCH3_WRAPPED, (gg_match3_pair){1, 0, 3, 2});
    require_equal(cell_of(game, 2, 2).tile, id);
    require_equal(cell_of(game, 2, 2).kind, GG_MATCH3_WRAPPED_ARMED);
    require_ok(gg_match3_step(game));
    require_blast(game, 0, GG_MATCH3_WRAPPED_ARMED, (gg_match3_pair){1, 1, 3, 3});
    require_equal(event_of(game, GG_EVENT_BLAST, 0).tile, id);
    require_equal(removals(game)[2 * 6 + 2], 'x');
}
END_TEST

START_TEST(a_bomb_clears_the_colour_it_is_swapped_with) {
    gg_match3 *game = level("A~~A/~*A~/~~~A");
    swap_and_step(game, 1 + _i, 1, 2 - _i, 1);
    ck_assert_str_eq(removals(game), "x..x/.xx./...x");
    require_equal(event_of(game, GG_EVENT_BLAST, 0).value, 1);
}
END_TEST

START_TEST(a_struck_bomb_clears_the_commonest_colour) {
    gg_match3 *game = level("*BC/CAB/BCD");
    require_ok(gg_match3_hit(game, 0, 0));
    ck_assert_str_eq(removals(game), "xx./..x/x..");
    game = level("*BC/CAB/BCC");
    require_ok(gg_match3_hit(game, 0, 0));
    ck_assert_str_eq(removals(game), "x.x/x../.xx");
}
END_TEST

START_TEST(a_bomb_and_an_ingredient_do_not_swap) {
    gg_match3 *game = level("*@C/DAB/BCD");
    require_equal(gg_match3_swap(game, 0, 0, 1, 0), GG_REJECTED);
    require_equal(swap_count(game), 1);
}
END_TEST

#define AROUND(pair) "~~~~~~~/~~~~~~~/~~~~~~~/~~" pair "~~~/~~~~~~~/~~~~~~~/~~~~~~~"

static const struct {
    const char *text;
    const char *removed;
} combos[] = {
    {AROUND("A|B|"), "...x.../...x.../...x.../xxxxxxx/...x.../...x.../...x..."},
    {AROUND("A-B+"), "..xxx../..xxx../xxxxxxx/xxxxxxx/xxxxxxx/..xxx../..xxx.."},
    {AROUND("A+B|"), "..xxx../..xxx../xxxxxxx/xxxxxxx/xxxxxxx/..xxx../..xxx.."},
    {AROUND("A+B+"), "......./.xxxxx./.xxxxx./.xxxxx./.xxxxx./.xxxxx./......."},
    {AROUND("**"), "xxxxxxx/xxxxxxx/xxxxxxx/xxxxxxx/xxxxxxx/xxxxxxx/xxxxxxx"},
};

START_TEST(a_combo_fires_around_the_second_cell) {
    gg_match3 *game = level(combos[_i].text);
    uint32_t ids = cell_of(game, 2, 3).tile + cell_of(game, 3, 3).tile;
    swap_and_step(game, 2, 3, 3, 3);
    ck_assert_str_eq(removals(game), combos[_i].removed);
    gg_event blast = event_of(game, GG_EVENT_BLAST, 0);
    require(blast.tile && blast.other && blast.tile + blast.other == ids, "it names other tiles");
}
END_TEST

START_TEST(two_wrapped_tiles_fire_twice) {
    gg_match3 *game = level(AROUND("A+B+"));
    swap_and_step(game, 3, 3, 2, 3);
    require_blast(game, 0, GG_MATCH3_WRAPPED, (gg_match3_pair){0, 1, 4, 5});
    require_ok(gg_match3_step(game));
    require_blast(game, 0, GG_MATCH3_WRAPPED_ARMED, (gg_match3_pair){0, 1, 4, 5});
    require(count_of(game, GG_EVENT_REMOVE) >= 25, "the second blast is smaller");
    gg_match3_step(game);
    require_equal(count_of(game, GG_EVENT_BLAST), 0);
}
END_TEST

START_TEST(a_bomb_and_a_stripe_stripe_the_colour) {
    gg_match3 *game = level("A~~~~/~~~A~/~*A|~~/~~~~~/~~~~A");
    swap_and_step(game, 1, 2, 2, 2);
    require_equal(count_of(game, GG_EVENT_BLAST), 5);
    require_blast(game, 1, GG_MATCH3_ROW_STRIPE, (gg_match3_pair){0, 0, 4, 0});
    require_blast(game, 2, GG_MATCH3_COLUMN_STRIPE, (gg_match3_pair){3, 0, 3, 4});
    require_blast(game, 3, GG_MATCH3_ROW_STRIPE, (gg_match3_pair){0, 2, 4, 2});
    require_blast(game, 4, GG_MATCH3_COLUMN_STRIPE, (gg_match3_pair){4, 0, 4, 4});
    ck_assert_str_eq(removals(game), "xxxxx/...xx/xxxxx/...xx/...xx");
}
END_TEST

START_TEST(a_bomb_and_a_wrapped_tile_clear_two_colours) {
    static const uint32_t refills[] = {6, 7, 6, 7};
    script lines = {.answers = refills, .answer_count = COUNT(refills)};
    gg_match3 *game = hosted_level("colors: 8/board:/A*A+A/BCBD/CBDB", scripted_host(&lines));
    swap_and_step(game, 1, 0, 2, 0);
    ck_assert_str_eq(removals(game), "xxxx/..../....");
    require_equal(gg_match3_state(game), GG_STATE_RESOLVING);
    require_ok(gg_match3_step(game));
    ck_assert_str_eq(removals(game), "..../x.x./.x.x");
}
END_TEST

START_TEST(two_bombs_take_a_layer_of_every_obstacle) {
    gg_match3 *game = level("board:/**~@/~A+~~/?~#~/crate:/..../..../2.../"
                            "lock:/..../...2/..../jelly:/..2./..../.2..");
    swap_and_step(game, 0, 0, 1, 0);
    ck_assert_str_eq(removals(game), "xxx./xxx./.x.x");
    ck_assert_str_eq(layers(game, GG_LAYER_CRATE), "..../..../1...");
    ck_assert_str_eq(layers(game, GG_LAYER_LOCK), "..../...1/....");
    ck_assert_str_eq(layers(game, GG_LAYER_JELLY), "..1./..../.1..");
}
END_TEST

START_TEST(a_combo_that_also_makes_a_line_fires_once) {
    gg_match3 *game = level("~~~~~/AAB-A-~/~~~~~");
    swap_and_step(game, 3, 1, 2, 1);
    require_equal(count_of(game, GG_EVENT_MATCH), 1);
    require_equal(count_of(game, GG_EVENT_BLAST), 2);
    ck_assert_str_eq(removals(game), "..x../xxxxx/..x..");
}
END_TEST

START_TEST(a_chain_fires_each_special_once_and_in_later_beats) {
    gg_match3 *game = level("A-AA~B|/~~~~~/~~~~~/B|~~~B-");
    const uint32_t ids[] = {cell_of(game, 0, 0).tile, cell_of(game, 4, 0).tile,
                            cell_of(game, 4, 3).tile, cell_of(game, 0, 3).tile};
    require_ok(gg_match3_step(game));
    require_equal(count_of(game, GG_EVENT_BLAST), 4);
    for (uint32_t i = 0; i < 4; i++) {
        require_equal(event_of(game, GG_EVENT_BLAST, i).tile, ids[i]);
        require_equal(event_of(game, GG_EVENT_BLAST, i).beat, i + 1);
    }
    ck_assert_str_eq(removals(game), "xxxxx/x...x/x...x/xxxxx");
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, a_group_makes_one_special, 0, COUNT(cascades));
    tcase_add_loop_test(tests, a_special_appears_on_the_swapped_cell, 0, 2);
    tcase_add_test(tests, both_swapped_tiles_can_make_one);
    tcase_add_test(tests, none_is_made_without_the_rule);
    tcase_add_test(tests, a_new_special_is_immune_and_never_replaces_another);
    tcase_add_loop_test(tests, a_special_clears_its_area, 0, COUNT(firings));
    tcase_add_test(tests, a_wrapped_tile_falls_and_fires_again);
    tcase_add_loop_test(tests, a_bomb_clears_the_colour_it_is_swapped_with, 0, 2);
    tcase_add_test(tests, a_struck_bomb_clears_the_commonest_colour);
    tcase_add_test(tests, a_bomb_and_an_ingredient_do_not_swap);
    tcase_add_loop_test(tests, a_combo_fires_around_the_second_cell, 0, COUNT(combos));
    tcase_add_test(tests, two_wrapped_tiles_fire_twice);
    tcase_add_test(tests, a_bomb_and_a_stripe_stripe_the_colour);
    tcase_add_test(tests, a_bomb_and_a_wrapped_tile_clear_two_colours);
    tcase_add_test(tests, two_bombs_take_a_layer_of_every_obstacle);
    tcase_add_test(tests, a_combo_that_also_makes_a_line_fires_once);
    tcase_add_test(tests, a_chain_fires_each_special_once_and_in_later_beats);
}
