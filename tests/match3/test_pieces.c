/* Each slot and property of a piece, on an exact board. */
#include "fixture.h"

/* What is left of a count of 3 after one step, or - where the piece cannot lie. */
static const struct {
    const char *definition;
    const char *after_match_beside_blast;
} hurts[] = {
    {"block", "-33"},
    {"block hurt=beside", "-23"},
    {"block hurt=blast", "-32"},
    {"block hurt=beside+blast", "-22"},
    {"block hurt=beside only=A", "-23"},
    {"block hurt=beside only=B", "-33"},
    {"block hurt=beside+blast only=B", "-32"},
    {"tile", "-33"},
    {"tile hurt=beside", "-23"},
    {"tile hurt=blast", "-32"},
    {"tile colored", ".3."},
    {"tile colored hurt=beside", ".2."},
    {"cover", "-33"},
    {"cover hurt=match", "232"},
    {"cover hurt=beside", "-22"},
    {"cover hurt=blast", "-32"},
    {"cover hurt=match+beside+blast", "222"},
    {"cover hurt=beside only=B", "-32"},
    {"floor", "232"},
    {"floor only=A", "233"},
    {"floor only=B", "333"},
    {"floor only=B hurt=blast", "332"},
    {"floor spreads", "333"},
};

START_TEST(a_piece_is_hurt_by_what_it_lists) {
    static const struct {
        const char *last_row, *pieces;
    } scenes[] = {{"AAA~~", "p...."}, {"AAA?~", "...p."}, {"A-AA~?", "....p"}};
    for (int i = 0; i < COUNT(scenes); i++) {
        char text[200];
        char pieces[20];
        char expected = hurts[_i].after_match_beside_blast[i];
        if (expected == '-')
            continue;
        sprintf(text, "piece probe: %s count=3/board:/~~~~~/~~~~~/%s", hurts[_i].definition,
                scenes[i].last_row);
        sprintf(pieces, "...../...../%s", scenes[i].pieces);
        gg_match3 *game = level_with(text, pieces);
        require_ok(gg_match3_step(game));
        char left = counts(game)[strchr(pieces, 'p') - pieces];
        require(left == expected, "%s has %c left in %s", hurts[_i].definition, left,
                scenes[i].last_row);
    }
}
END_TEST

START_TEST(a_cell_is_hit_once_in_a_step) {
    gg_match3 *game = level_with("piece box: block count=3 hurt=beside+blast/"
                                 "board:/~~~~/BBB~/AA-A?/",
                                 "..../..../...b");
    require_ok(gg_match3_step(game));
    require_picture(counts(game), "..../..../...2");
}
END_TEST

START_TEST(a_tile_piece_falls_and_a_block_stops_tiles) {
    gg_match3 *game =
        level_with("piece gem: tile/piece box: block/board:/?~B/~~?/AAA", "g../..b/...");
    require_ok(gg_match3_step(game));
    require_picture(names(game, GG_MATCH3_SLOT_TILE), ".../g.b/...");
    require_picture(survivors(game), "++B/@+=/EFD");
}
END_TEST

START_TEST(a_tile_piece_swaps_only_to_make_a_match) {
    gg_match3 *game = level_with("piece gem: tile/board:/AA?A/~~~~/~~~~", "..g./..../....");
    require_equal(gg_match3_swap(game, 2, 0, 2, 1), GG_REJECTED);
    swap_and_step(game, 2, 0, 3, 0);
    require_picture(names(game, GG_MATCH3_SLOT_TILE), "...g/..../....");
}
END_TEST

START_TEST(a_heavy_tile_falls_but_is_neither_swapped_nor_shuffled) {
    gg_match3 *game = level_with("piece anvil: tile heavy/board:/AA?A/~~~~/BBAB", "..a./..../....");
    require_equal(gg_match3_swap(game, 2, 0, 3, 0), GG_REJECTED);
    require_equal(gg_match3_exchange(game, 2, 0, 0, 2), GG_REJECTED);
    swap_and_step(game, 2, 2, 3, 2);
    require_picture(names(game, GG_MATCH3_SLOT_TILE), "..../..a./....");
    game = level_with("piece anvil: tile heavy/board:/AA?A/~~~~/BBAB", "..a./..../....");
    for (int i = 0; i < 20; i++) {
        require_ok(gg_match3_shuffle(game));
        require_picture(names(game, GG_MATCH3_SLOT_TILE), "..a./..../....");
    }
}
END_TEST

START_TEST(a_colored_piece_matches_and_counts_once_whatever_its_count) {
    gg_match3 *game = level_with("goal_colors: A 9/goal_layers: fuse 9/goal_pieces: fuse 9/"
                                 "piece fuse: tile colored count=7 points=5/board:/AAA/~~~/~~~",
                                 ".f./.../...");
    require_ok(gg_match3_step(game));
    require_picture(removals(game), "xxx/.../...");
    require_equal(gg_match3_score(game), 3 * 100 + 5);
    require_equal(progress_of(game).goals[0].left, 6);
    require_equal(progress_of(game).goals[1].left, 8);
    require_equal(progress_of(game).goals[2].left, 8);
}
END_TEST

START_TEST(a_special_takes_the_place_of_a_piece_that_leaves_nothing) {
    gg_match3 *game = level_with("specials: yes/goal_pieces: key 9/piece key: tile colored/"
                                 "board:/~~~~/~~A~/AABA",
                                 "..../..k./kk.k");
    swap_and_step(game, 2, 1, 2, 2);
    require_picture(marks(game), "..../..../..|.");
    require_equal(cell_of(game, 2, 2).color, 1);
    require_equal(progress_of(game).goals[0].left, 5);
    require_equal(gg_match3_score(game), 400);
    game =
        level_with("specials: yes/piece egg: tile colored broken=leave:bomb/board:/~~~~/~~~~/AAAA",
                   "..../..../eee.");
    require_ok(gg_match3_step(game));
    require_picture(marks(game), "..../..../***|");
}
END_TEST

START_TEST(a_cover_holds_its_tile_which_matches_only_if_the_cover_lists_it) {
    gg_match3 *game =
        level_with("piece cage: cover hurt=blast/board:/AAAB/~~~~/BBAB", ".c../..../....");
    require_equal(gg_match3_state(game), GG_STATE_PLAYING);
    require_equal(gg_match3_exchange(game, 1, 0, 1, 1), GG_REJECTED);
    hit(game, 1, 0);
    require_picture(letters(game), "AAAB/EFCD/BBAB");
    require_ok(gg_match3_step(game));
    require_picture(removals(game), "xxx./..../....");
}
END_TEST

START_TEST(a_cover_takes_the_hits_of_what_it_holds) {
    gg_match3 *game = level("piece ice: cover count=2 hurt=match/piece chest: cover/"
                            "board:/~~~~~/~~~~~/?AAA?/"
                            "pieces:/. . . . ./. . . . ./crate[4]+ice . . . crate[4]+chest");
    require_ok(gg_match3_step(game));
    require_picture(layers(game, GG_LAYER_LOCK), "...../...../1...1");
    require_picture(layers(game, GG_LAYER_CRATE), "...../...../4...4");
}
END_TEST

START_TEST(a_line_under_covers_for_another_colour_still_ends) {
    gg_match3 *game =
        level_with("piece ice: cover count=2 hurt=match only=B/board:/AAA/~~~/~~~", "iii/.../...");
    require_ok(gg_match3_step(game));
    require_picture(counts(game), "111/.../...");
}
END_TEST

START_TEST(a_block_or_cover_shields_the_floor) {
    gg_match3 *game = level("piece grass: floor/board:/~~~~/~~~~/AAA?/"
                            "pieces:/. . . ./. . . ./grass grass+lock grass grass+crate");
    require_ok(gg_match3_step(game));
    require_picture(names(game, GG_MATCH3_SLOT_FLOOR), "..../..../.g.g");
}
END_TEST

START_TEST(a_floor_is_hit_when_the_piece_on_it_breaks_and_not_before) {
    gg_match3 *game = level("piece swirl: tile count=2 hurt=blast/board:/AABA/~~~~/?~~~/"
                            "pieces:/. . . ./. . . ./jelly+swirl . . .");
    hit(game, 0, 2);
    require_picture(layers(game, GG_LAYER_JELLY), "..../..../1...");
    hit(game, 0, 2);
    require_picture(layers(game, GG_LAYER_JELLY), "..../..../....");
}
END_TEST

START_TEST(a_blast_hits_the_floor_of_an_empty_cell_only_if_that_lists_blasts) {
    gg_match3 *game = level_with("piece grass: floor/piece weed: floor hurt=blast/"
                                 "board:/AABA/~###/A-#..",
                                 "..../..../..gw");
    hit(game, 0, 2);
    require_picture(names(game, GG_MATCH3_SLOT_FLOOR), "..../..../..g.");
}
END_TEST

START_TEST(a_stripe_hits_a_piece_that_stops_blasts_and_goes_no_further) {
    gg_match3 *game = level_with("piece swirl: tile count=2 hurt=blast stops_blast/"
                                 "board:/AABA~~~/~?~A-~?~/~~~~~~~",
                                 "......./.s...s./.......");
    hit(game, 3, 1);
    require_picture(removals(game), "......./..xxx../.......");
    require_picture(counts(game), "......./.1...1./.......");
    gg_event blast = event_of(game, GG_EVENT_BLAST, 1);
    require(blast.from_x == 1 && blast.x == 5, "the blast is shown past the swirls");
}
END_TEST

START_TEST(a_piece_stops_blasts_for_the_whole_step_in_which_it_breaks) {
    gg_match3 *game = level_with("piece swirl: tile hurt=beside stops_blast/"
                                 "board:/~~~~~~/~~~~~~/AA-A?~~",
                                 "....../....../...s..");
    require_ok(gg_match3_step(game));
    require_picture(removals(game), "....../....../xxxx..");
}
END_TEST

START_TEST(each_line_of_a_combo_is_stopped_by_itself) {
    gg_match3 *game = level_with("piece swirl: tile stops_blast/"
                                 "board:/~~~~~/~A-B+?~/~~~~~/~~?~~/~~~~~",
                                 "...../...s./...../..s../.....");
    swap_and_step(game, 1, 1, 2, 1);
    require_picture(removals(game), "xxxxx/xxx../xxxxx/.x.x./.x.x.");
}
END_TEST

START_TEST(a_floor_spreads_under_a_match_that_touches_it) {
    gg_match3 *game =
        level_with("piece jam: floor spreads/board:/BBB~/~~~~/AAA~", "..../..../j...");
    require_ok(gg_match3_step(game));
    require_picture(names(game, GG_MATCH3_SLOT_FLOOR), "..../..../jjj.");
}
END_TEST

START_TEST(a_floor_spreads_under_the_tiles_of_a_blast_that_touches_it) {
    gg_match3 *game = level("piece jam: floor spreads/board:/AABA~/~~~~~/A-~?~~/"
                            "pieces:/. . . . ./. . . . ./. jelly[2] crate jam .");
    hit(game, 0, 2);
    require_picture(names(game, GG_MATCH3_SLOT_FLOOR), "...../...../...jj");
}
END_TEST

START_TEST(a_floor_under_a_block_does_not_spread) {
    gg_match3 *game = level("piece jam: floor spreads/board:/AABA/~~~~/A-~?~/"
                            "pieces:/. . . ./. . . ./. . crate+jam .");
    hit(game, 0, 2);
    require_picture(names(game, GG_MATCH3_SLOT_FLOOR), "..../..../..j.");
}
END_TEST

START_TEST(each_cell_of_a_large_block_takes_a_hit_from_one_count) {
    gg_match3 *game = level_with("goal_pieces: cake all/goal_layers: cake 9/"
                                 "piece cake: block size=2x2 count=3 hurt=beside+blast points=7/"
                                 "board:/BBAB/??~~/??~~/AAA~",
                                 "..../cc../cc../....");
    require_equal(progress_of(game).goals[0].left, 1);
    require_ok(gg_match3_step(game));
    require_picture(counts(game), "..../11../11../....");
    require_equal(gg_match3_score(game), 3 * 100 + 2 * 7);
    require_equal(progress_of(game).goals[1].left, 7);
}
END_TEST

START_TEST(a_large_block_breaks_whole_and_only_once) {
    gg_match3 *game = level_with("goal_pieces: cake 5/piece cake: block size=2x2 hurt=blast/"
                                 "board:/AABA/??A-~/??~~",
                                 "..../cc../cc..");
    hit(game, 2, 1);
    require_picture(letters(game), "AABA/..../..EF");
    require_equal(progress_of(game).goals[0].left, 4);
}
END_TEST

START_TEST(points_are_for_each_layer_and_do_not_grow_with_the_cascade) {
    gg_match3 *game =
        level("tile_points: 0 0 0 0 0/cascade_percent: 100/"
              "layer_points: jelly 1000, crate 20, lock 300/"
              "piece box: block count=2 hurt=beside points=4/board:/~~~~~/~~~~~/?AAA?/"
              "pieces:/. . . . ./. . . . ./box jelly[2] lock . crate[2]");
    require_ok(gg_match3_step(game));
    require_equal(gg_match3_score(game), 1324);
}
END_TEST

START_TEST(a_delivered_piece_is_broken_on_its_exit_whatever_its_count) {
    gg_match3 *game =
        level_with("goal_pieces: acorn 2/piece acorn: tile delivered count=3 points=5/"
                   "board:/AABA/?~~~/~~~?",
                   "..../a.../...a");
    require_ok(gg_match3_step(game));
    require_picture(removals(game), "..../..../...x");
    require_equal(progress_of(game).goals[0].left, 1);
    require_equal(gg_match3_score(game), 15);
}
END_TEST

START_TEST(pieces_are_numbered_after_the_built_in_ones) {
    gg_match3 *game = level("piece Cake: block size=2x3 count=8 hurt=blast broken=hit:all");
    gg_match3_piece piece;
    require_equal(gg_match3_piece_count(game), 5);
    require_equal(gg_match3_find_piece(game, "cAKE"), 5);
    require_equal(gg_match3_find_piece(game, "lock"), GG_MATCH3_PIECE_LOCK);
    require_equal(gg_match3_find_piece(game, "cak"), 0);
    require_equal(gg_match3_find_piece(game, NULL), 0);
    require_ok(gg_match3_get_piece(game, 5, &piece, sizeof piece));
    require_picture(piece.name, "Cake");
    require(piece.slot == GG_MATCH3_SLOT_BLOCK && piece.width == 2 && piece.height == 3 &&
                piece.count == 8 && piece.triggers == 1 << GG_MATCH3_TRIGGER_BROKEN,
            "the cake is described wrongly");
    require_equal(gg_match3_get_piece(game, 0, &piece, sizeof piece), GG_ERR_ARGUMENT);
    require_equal(gg_match3_get_piece(game, 6, &piece, sizeof piece), GG_ERR_ARGUMENT);
}
END_TEST

START_TEST(cells_and_events_show_a_piece_as_an_older_view_can_draw_it) {
    gg_match3 *game = level_with("piece gem: tile count=2 hurt=blast/piece key: tile colored/"
                                 "board:/AABA/?B@~/~~~~",
                                 "..../gk../....");
    require_equal(cell_of(game, 0, 1).kind, GG_MATCH3_INGREDIENT);
    require_equal(cell_of(game, 1, 1).kind, GG_MATCH3_PLAIN);
    require_equal(cell_of(game, 1, 1).piece, 6);
    require_equal(cell_of(game, 2, 1).piece, 0);
    hit(game, 0, 1);
    gg_event change = event_of(game, GG_EVENT_CHANGE, 0);
    require(change.piece == 5 && change.other == 1, "the change names no piece or count");
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, a_piece_is_hurt_by_what_it_lists, 0, COUNT(hurts));
    tcase_add_test(tests, a_cell_is_hit_once_in_a_step);
    tcase_add_test(tests, a_tile_piece_falls_and_a_block_stops_tiles);
    tcase_add_test(tests, a_tile_piece_swaps_only_to_make_a_match);
    tcase_add_test(tests, a_heavy_tile_falls_but_is_neither_swapped_nor_shuffled);
    tcase_add_test(tests, a_colored_piece_matches_and_counts_once_whatever_its_count);
    tcase_add_test(tests, a_special_takes_the_place_of_a_piece_that_leaves_nothing);
    tcase_add_test(tests, a_cover_holds_its_tile_which_matches_only_if_the_cover_lists_it);
    tcase_add_test(tests, a_cover_takes_the_hits_of_what_it_holds);
    tcase_add_test(tests, a_line_under_covers_for_another_colour_still_ends);
    tcase_add_test(tests, a_block_or_cover_shields_the_floor);
    tcase_add_test(tests, a_floor_is_hit_when_the_piece_on_it_breaks_and_not_before);
    tcase_add_test(tests, a_blast_hits_the_floor_of_an_empty_cell_only_if_that_lists_blasts);
    tcase_add_test(tests, a_stripe_hits_a_piece_that_stops_blasts_and_goes_no_further);
    tcase_add_test(tests, a_piece_stops_blasts_for_the_whole_step_in_which_it_breaks);
    tcase_add_test(tests, each_line_of_a_combo_is_stopped_by_itself);
    tcase_add_test(tests, a_floor_spreads_under_a_match_that_touches_it);
    tcase_add_test(tests, a_floor_spreads_under_the_tiles_of_a_blast_that_touches_it);
    tcase_add_test(tests, a_floor_under_a_block_does_not_spread);
    tcase_add_test(tests, each_cell_of_a_large_block_takes_a_hit_from_one_count);
    tcase_add_test(tests, a_large_block_breaks_whole_and_only_once);
    tcase_add_test(tests, points_are_for_each_layer_and_do_not_grow_with_the_cascade);
    tcase_add_test(tests, a_delivered_piece_is_broken_on_its_exit_whatever_its_count);
    tcase_add_test(tests, pieces_are_numbered_after_the_built_in_ones);
    tcase_add_test(tests, cells_and_events_show_a_piece_as_an_older_view_can_draw_it);
}
