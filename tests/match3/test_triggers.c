/* Each trigger and effect, and the order of a move's end, on an exact board. */
#include "fixture.h"

/* A first row with a legal swap, which keeps the board from being shuffled. */
#define LIVE "board:/AABA~/"

static const char *tiles(const gg_match3 *game) {
    return names(game, GG_MATCH3_SLOT_TILE);
}

static size_t count_in(const char *drawn, char wanted) {
    size_t count = 0;
    for (; *drawn; drawn++)
        count += *drawn == wanted;
    return count;
}

/* What a coloured tile of colour B leaves when it is hit. */
static const struct {
    const char *thing;
    uint8_t kind, color, crate, jelly, count;
} leftovers[] = {
    {"A", GG_MATCH3_PLAIN, .color = 1},
    {"plain", GG_MATCH3_PLAIN, .color = 2},
    {"row_stripe", GG_MATCH3_ROW_STRIPE, .color = 2},
    {"column_stripe", GG_MATCH3_COLUMN_STRIPE, .color = 2},
    {"wrapped", GG_MATCH3_WRAPPED, .color = 2},
    {"seeker", GG_MATCH3_SEEKER, .color = 2},
    {"bomb", GG_MATCH3_COLOR_BOMB, .color = 0},
    {"ingredient", GG_MATCH3_INGREDIENT, .color = 0},
    {"mystery[4]", GG_MATCH3_PLAIN, .color = 2, .count = 4},
    {"crate[3]", GG_MATCH3_EMPTY, .crate = 3},
    {"jelly[2]", GG_MATCH3_EMPTY, .jelly = 2},
    {"lock", GG_MATCH3_EMPTY, .color = 0},
};

START_TEST(leave_puts_a_thing_where_the_piece_broke_if_it_can_lie_there) {
    char text[200];
    sprintf(text, "piece mystery: tile colored broken=leave:%s/" LIVE "~~B~~/~~~~~",
            leftovers[_i].thing);
    gg_match3 *game = level_with(text, "...../..m../.....");
    hit(game, 2, 1);
    gg_match3_cell cell = cell_of(game, 2, 1);
    require_equal(cell.kind, leftovers[_i].kind);
    require_equal(cell.color, leftovers[_i].color);
    require_equal(cell.crate, leftovers[_i].crate);
    require_equal(cell.jelly, leftovers[_i].jelly);
    require_equal(cell.count, leftovers[_i].count);
    require_equal(cell.lock, 0);
}
END_TEST

START_TEST(leave_draws_a_choice_for_each_cell_and_then_a_stripe_and_a_colour) {
    static const uint32_t answers[] = {1, 0, 1, 4};
    script lines = {.answers = answers, .answer_count = COUNT(answers)};
    gg_match3 *game = hosted_level_with(
        "piece cake: block size=2x1 hurt=blast broken=leave:stripe\\bomb/" LIVE "~??~~/~~~~~",
        "...../.cc../.....", scripted_host(&lines));
    hit(game, 2, 1);
    require_picture(marks(game), "...../.*|../.....");
    require_picture(letters(game), "AABAC/E*EDE/CDEFC");
    static const uint32_t bounds[] = {2, 2, 2, 6};
    require_equal(lines.draws, COUNT(bounds));
    require_same_bytes(lines.bounds, bounds, sizeof bounds);
}
END_TEST

START_TEST(what_an_effect_places_is_immune_in_that_step) {
    gg_match3 *game = level_with("goal_pieces: mailbox 9/"
                                 "piece mailbox: block hurt=blast broken=leave:mailbox+hit:3x3+"
                                 "hit:mailbox/" LIVE "~~~~~/~~~~?",
                                 "...../...../....m");
    hit(game, 4, 2);
    require_picture(tiles(game), "...../...../....m");
    require_equal(progress_of(game).goals[0].left, 8);
    hit(game, 4, 2);
    require_equal(progress_of(game).goals[0].left, 7);
}
END_TEST

START_TEST(put_takes_one_uncovered_plain_tile_beside_that_is_on_no_belt) {
    gg_match3 *game =
        level("piece moss: block turn=put:moss/belt: 2,3 0,3/" LIVE "~~B~~/~A-?B~/C~C~~/"
              "pieces:/. . . . ./. . lock . ./. . moss . ./. . . . .");
    pass_move(game);
    require_picture(tiles(game), "...../...../..mm./.....");
    require_equal(gg_match3_score(game), 0);
}
END_TEST

START_TEST(put_with_a_number_takes_the_nearest_anywhere) {
    gg_match3 *game = level_with("piece mixer: block turn=put:lock*4/" LIVE "~~~~~/~~~~#/~~~#?",
                                 "...../...../...../....m");
    pass_move(game);
    const char *locks = layers(game, GG_LAYER_LOCK);
    require_equal(count_in(locks, '1'), 4);
    require(cell_of(game, 4, 1).lock && cell_of(game, 3, 2).lock && cell_of(game, 2, 3).lock,
            "%s leaves out one of the three nearest", locks);
    require_equal(cell_of(game, 4, 0).lock + cell_of(game, 3, 1).lock + cell_of(game, 2, 2).lock +
                      cell_of(game, 1, 3).lock,
                  1);
}
END_TEST

START_TEST(a_tile_that_is_put_keeps_the_colour_and_the_id_of_the_one_that_it_follows) {
    gg_match3 *game =
        level_with("piece well: block turn=put:wrapped/" LIVE "~~~~B/~~~#?", "...../...../....w");
    gg_match3_cell before = cell_of(game, 4, 1);
    pass_move(game);
    gg_match3_cell after = cell_of(game, 4, 1);
    require(after.kind == GG_MATCH3_WRAPPED && after.color == 2 && after.tile == before.tile,
            "the tile has not just changed its kind");
}
END_TEST

START_TEST(hit_with_a_name_takes_a_layer_from_each_for_each_trigger) {
    gg_match3 *game = level("piece key: tile colored broken=hit:chest/piece chest: cover/"
                            "board:/AAA~/~~~~/~~~~/"
                            "pieces:/key . key ./. . . ./chest[3] . chest chest[2]");
    require_ok(gg_match3_step(game));
    require_picture(counts(game), "..../..../1...");
    require_equal(count_of(game, GG_EVENT_TRIGGER), 2);
}
END_TEST

START_TEST(hit_with_a_name_reaches_under_a_cover_which_breaks_with_what_it_holds) {
    gg_match3 *game = level("goal_pieces: cage 2/piece key: tile colored broken=hit:crate/"
                            "piece cage: cover count=3 points=1000/" LIVE "~~~~~/?~~~?/"
                            "pieces:/key . . . ./. . . . ./crate+cage . . . crate[2]+cage");
    hit(game, 0, 0);
    require_picture(counts(game), "...../...../....3");
    require_equal(cell_of(game, 4, 2).crate, 1);
    require_equal(progress_of(game).goals[0].left, 1);
    require_equal(gg_match3_score(game), 3100);
}
END_TEST

static const struct {
    const char *area, *struck;
} areas[] = {
    {"1x1", "...../...../...../...../....."}, {"3x3", "...../.xxx./.x.x./.xxx./....."},
    {"5x1", "...../...../xx.xx/...../....."}, {"1x3", "...../..x../...../..x../....."},
    {"all", "xxxxx/xxxxx/xx.xx/xxxxx/xxxxx"},
};

START_TEST(hit_with_an_area_strikes_around_the_piece) {
    char text[200];
    sprintf(text, "piece keg: block hurt=blast broken=hit:%s/" LIVE "~~~~~/~~?~~/~~~~~/~~~~~",
            areas[_i].area);
    gg_match3 *game = level_with(text, "...../...../..k../...../.....");
    hit(game, 2, 2);
    require_picture(removals(game), areas[_i].struck);
}
END_TEST

START_TEST(the_area_of_a_large_block_surrounds_all_of_it) {
    gg_match3 *game = level_with("piece cake: block size=2x2 hurt=blast broken=hit:3x3/" LIVE
                                 "~~~~~/~~??~/~~??~/~~~~~",
                                 "...../...../..cc./..cc./.....");
    hit(game, 3, 3);
    require_picture(removals(game), "...../.xxxx/.x..x/.x..x/.xxxx");
}
END_TEST

START_TEST(seek_strikes_different_cells_that_the_goals_want) {
    gg_match3 *game =
        level("goal_jelly: yes/piece rocket: block hurt=blast broken=seek:2/" LIVE "~~~~~/~~~~?/"
              "pieces:/. . . . ./jelly[3] . . . ./. . jelly[3] . rocket");
    hit(game, 4, 2);
    require_picture(layers(game, GG_LAYER_JELLY), "...../2..../..2..");
    require_equal(count_of(game, GG_EVENT_SEEK), 2);
}
END_TEST

START_TEST(seek_with_a_special_fires_it_there) {
    gg_match3 *game =
        level("goal_jelly: yes/piece rocket: block hurt=blast broken=seek:1:column_stripe/" LIVE
              "~~~~~/~~~~?/pieces:/. . . . ./. jelly . . ./. . . . rocket");
    hit(game, 4, 2);
    require_picture(removals(game), ".x.../.x.../.x...");
}
END_TEST

START_TEST(moves_and_time_add_to_the_limits_that_the_game_has) {
    gg_match3 *game = level_with(
        "move_limit: 1/piece bonus: tile colored broken=moves:2+time:500/" LIVE "~~~~~/~~~~~",
        "b..../...../.....");
    swap_and_step(game, 2, 0, 3, 0);
    require_equal(progress_of(game).moves_left, 2);
    require_equal(progress_of(game).time_left_ms, -1);
    game = level_with("time_limit_ms: 100/piece bonus: tile colored broken=time:70000/" LIVE
                      "~~~~~/~~~~~",
                      "b..../...../.....");
    require_ok(gg_match3_tick(game, 40));
    hit(game, 0, 0);
    require_equal(progress_of(game).time_left_ms, 70060);
}
END_TEST

START_TEST(recolor_draws_another_of_the_dealt_colours) {
    gg_match3 *game =
        level_with("deal_colors: A B/piece newt: tile colored turn=recolor/" LIVE "~~~~~/~~~~A",
                   "...../...../....n");
    for (int move = 1; move <= 4; move++) {
        pass_move(game);
        require_equal(cell_of(game, 4, 2).color, 1 + move % 2);
    }
}
END_TEST

START_TEST(a_countdown_loses_the_game_at_zero_and_leaves_a_plain_tile) {
    gg_match3 *game =
        level_with("goal_pieces: fuse 1/move_limit: 9/"
                   "piece fuse: tile colored count=2 turn=count zero=lose/" LIVE "~~~~~/~~~~B",
                   "...../...../....f");
    pass_move(game);
    require_picture(counts(game), "...../...../....1");
    require_equal(gg_match3_state(game), GG_STATE_PLAYING);
    pass_move(game);
    require_equal(gg_match3_state(game), GG_STATE_LOST);
    require_picture(tiles(game), "...../...../.....");
    require_equal(cell_of(game, 4, 2).color, 2);
    require_equal(progress_of(game).goals[0].left, 1);
    require_equal(gg_match3_extend(game, 5, 0), GG_REJECTED);
    require_ok(gg_match3_undo(game));
    require_equal(gg_match3_state(game), GG_STATE_PLAYING);
}
END_TEST

START_TEST(a_piece_that_counts_to_zero_goes_unbroken_and_can_leave_another) {
    gg_match3 *game = level_with("move_limit: 9/piece egg: block turn=count zero=leave:crate[2] "
                                 "broken=moves:50 points=9/" LIVE "~~~~~/~~~~?",
                                 "...../...../....e");
    pass_move(game);
    require_picture(counts(game), "...../...../....2");
    require_equal(progress_of(game).moves_left, 8);
    require_equal(gg_match3_score(game), 0);
}
END_TEST

START_TEST(a_move_that_wins_is_not_lost) {
    gg_match3 *game =
        level_with("goal_colors: A 3/piece trap: tile colored broken=lose/" LIVE "~~~~~/~~~~~",
                   "t..../...../.....");
    require_ok(gg_match3_swap(game, 2, 0, 3, 0));
    require_ok(gg_match3_settle(game));
    require_equal(gg_match3_state(game), GG_STATE_WON);
}
END_TEST

START_TEST(a_won_game_skips_the_end_of_its_move) {
    gg_match3 *game =
        level_with("goal_colors: A 3/piece fuse: block turn=count zero=lose/" LIVE "~~~~~/~~~~?",
                   "...../...../....f");
    require_ok(gg_match3_swap(game, 2, 0, 3, 0));
    require_ok(gg_match3_settle(game));
    require_equal(gg_match3_state(game), GG_STATE_WON);
    require_picture(tiles(game), "...../...../....f");
}
END_TEST

START_TEST(a_tile_with_the_trigger_swapped_swaps_with_any_loose_tile_and_breaks) {
    gg_match3 *game = level("goal_pieces: rocket 5/piece rocket: tile count=3 swapped=hit:1x3/"
                            "board:/~~~~/~?@~/~~~~/pieces:/. lock . ./. rocket . ./. . . .");
    require_equal(swap_count(game), 3);
    require_equal(gg_match3_swap(game, 1, 1, 1, 0), GG_REJECTED);
    swap_and_step(game, 1, 1, 2, 1);
    require_picture(removals(game), "..x./..x./..x.");
    require_equal(progress_of(game).goals[0].left, 4);
}
END_TEST

START_TEST(swapped_may_stand_alone_and_broken_follows_it) {
    gg_match3 *game =
        level_with("piece egg: tile swapped broken=leave:bomb/board:/~~~/~~~/?~~", ".../.../e..");
    swap_and_step(game, 0, 2, 1, 2);
    require_picture(marks(game), ".../.../.*.");
}
END_TEST

START_TEST(every_fires_on_each_nth_move_of_the_game) {
    gg_match3 *game = level_with(
        "piece clock: block count=9 every=3 turn=count/" LIVE "~~~~~/~~~~?", "...../...../....c");
    for (int move = 1; move <= 7; move++) {
        pass_move(game);
        require_equal(cell_of(game, 4, 2).crate, 9 - move / 3);
    }
}
END_TEST

START_TEST(a_booster_is_no_move) {
    gg_match3 *game = level_with("piece clock: block count=9 turn=count/" LIVE "~~~~~/~~~~?",
                                 "...../...../....c");
    hit(game, 4, 0);
    require_ok(gg_match3_settle(game));
    require_ok(gg_match3_shuffle(game));
    require_equal(cell_of(game, 4, 2).crate, 9);
}
END_TEST

START_TEST(unhurt_fires_for_one_piece_that_can_act) {
    gg_match3 *game = level_with("piece moss: block hurt=blast unhurt=put:moss/" LIVE "###~#/?#??#",
                                 "...../...../m.mm.");
    pass_move(game);
    require_picture(tiles(game), "...../...m./m.mm.");
    require_equal(count_of(game, GG_EVENT_TRIGGER), 1);
    require_equal(event_of(game, GG_EVENT_TRIGGER, 0).x, 3);
}
END_TEST

START_TEST(unhurt_passes_over_a_piece_that_has_no_room_to_leave_its_thing) {
    gg_match3 *game = level("piece mud: floor unhurt=leave:crate/" LIVE "~~~~~/?~~~~/"
                            "pieces:/. . . . ./. . . . ./mud+crate . . . mud");
    for (uint64_t seed = 0; seed < 20; seed++) {
        require_ok(gg_match3_restart(game, seed));
        pass_move(game);
        require_equal(cell_of(game, 4, 2).crate, 1);
    }
}
END_TEST

START_TEST(unhurt_rests_in_a_move_that_hurts_any_piece_of_its_name) {
    gg_match3 *game =
        level_with("piece moss: block count=2 hurt=beside unhurt=put:moss/" LIVE "?~~~~/~~~~?",
                   "...../m..../....m");
    require_ok(gg_match3_swap(game, 2, 0, 3, 0));
    require_ok(gg_match3_settle(game));
    require_equal(count_in(tiles(game), 'm'), 2);
    pass_move(game);
    require_equal(count_in(tiles(game), 'm'), 3);
}
END_TEST

START_TEST(a_piece_that_arrived_in_this_move_waits_for_the_next) {
    gg_match3 *game = level_with("piece well: block every=2 unhurt=put:fuse/"
                                 "piece fuse: tile colored count=5 turn=count/" LIVE "~~~~~/~~~#?",
                                 "...../...../....w");
    pass_move(game);
    pass_move(game);
    require_picture(counts(game), "...../....5/....1");
    pass_move(game);
    require_picture(counts(game), "...../....4/....1");
}
END_TEST

START_TEST(a_covered_piece_acts_only_if_it_can_match) {
    gg_match3 *game =
        level("piece fuse: tile colored count=5 turn=count/"
              "piece clock: block count=5 turn=count/piece cage: cover/" LIVE "~~~~~/B~A~?/"
              "pieces:/. . . . ./. . . . ./fuse+lock . fuse+cage . clock+lock");
    pass_move(game);
    require_equal(cell_of(game, 0, 2).count, 4);
    require_equal(cell_of(game, 2, 2).count, 5);
    require_equal(cell_of(game, 4, 2).crate, 5);
}
END_TEST

START_TEST(a_move_ends_with_belts_and_then_unhurt_and_then_turn) {
    gg_match3 *game = level_with("belt: 0,2 1,2/piece clock: block count=9 turn=count/"
                                 "piece gong: block count=9 unhurt=count/" LIVE "~~~~~/~~.??",
                                 "...../...../..ccg");
    require_ok(gg_match3_spend(game));
    require_ok(gg_match3_step(game));
    require_equal(count_of(game, GG_EVENT_MOVE), 2);
    require_equal(count_of(game, GG_EVENT_TRIGGER), 0);
    require_ok(gg_match3_step(game));
    static const int columns[] = {4, 2, 3};
    for (size_t i = 0; i < 3; i++)
        require_equal(event_of(game, GG_EVENT_TRIGGER, i).x, columns[i]);
    require_equal(gg_match3_state(game), GG_STATE_PLAYING);
}
END_TEST

START_TEST(triggers_that_feed_each_other_stop_at_the_cap_on_a_cascade) {
    gg_match3 *game =
        level_with("piece echo: tile colored broken=leave:echo/board:/~~~/~~~/AAA", ".../.../eee");
    int steps = 0;
    for (; count_in(tiles(game), 'e'); steps++)
        require_ok(gg_match3_step(game));
    require_equal(steps, 256);
    require_equal(count_of(game, GG_EVENT_TRIGGER), 0);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, leave_puts_a_thing_where_the_piece_broke_if_it_can_lie_there, 0,
                        COUNT(leftovers));
    tcase_add_test(tests, leave_draws_a_choice_for_each_cell_and_then_a_stripe_and_a_colour);
    tcase_add_test(tests, what_an_effect_places_is_immune_in_that_step);
    tcase_add_test(tests, put_takes_one_uncovered_plain_tile_beside_that_is_on_no_belt);
    tcase_add_test(tests, put_with_a_number_takes_the_nearest_anywhere);
    tcase_add_test(tests,
                   a_tile_that_is_put_keeps_the_colour_and_the_id_of_the_one_that_it_follows);
    tcase_add_test(tests, hit_with_a_name_takes_a_layer_from_each_for_each_trigger);
    tcase_add_test(tests, hit_with_a_name_reaches_under_a_cover_which_breaks_with_what_it_holds);
    tcase_add_loop_test(tests, hit_with_an_area_strikes_around_the_piece, 0, COUNT(areas));
    tcase_add_test(tests, the_area_of_a_large_block_surrounds_all_of_it);
    tcase_add_test(tests, seek_strikes_different_cells_that_the_goals_want);
    tcase_add_test(tests, seek_with_a_special_fires_it_there);
    tcase_add_test(tests, moves_and_time_add_to_the_limits_that_the_game_has);
    tcase_add_test(tests, recolor_draws_another_of_the_dealt_colours);
    tcase_add_test(tests, a_countdown_loses_the_game_at_zero_and_leaves_a_plain_tile);
    tcase_add_test(tests, a_piece_that_counts_to_zero_goes_unbroken_and_can_leave_another);
    tcase_add_test(tests, a_move_that_wins_is_not_lost);
    tcase_add_test(tests, a_won_game_skips_the_end_of_its_move);
    tcase_add_test(tests, a_tile_with_the_trigger_swapped_swaps_with_any_loose_tile_and_breaks);
    tcase_add_test(tests, swapped_may_stand_alone_and_broken_follows_it);
    tcase_add_test(tests, every_fires_on_each_nth_move_of_the_game);
    tcase_add_test(tests, a_booster_is_no_move);
    tcase_add_test(tests, unhurt_fires_for_one_piece_that_can_act);
    tcase_add_test(tests, unhurt_passes_over_a_piece_that_has_no_room_to_leave_its_thing);
    tcase_add_test(tests, unhurt_rests_in_a_move_that_hurts_any_piece_of_its_name);
    tcase_add_test(tests, a_piece_that_arrived_in_this_move_waits_for_the_next);
    tcase_add_test(tests, a_covered_piece_acts_only_if_it_can_match);
    tcase_add_test(tests, a_move_ends_with_belts_and_then_unhurt_and_then_turn);
    tcase_add_test(tests, triggers_that_feed_each_other_stop_at_the_cap_on_a_cascade);
}
