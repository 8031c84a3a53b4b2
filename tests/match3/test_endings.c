/* The goals for pieces and specials, the stars, and the ways to end, on exact boards. */
#include "fixture.h"

static void swap_and_settle(gg_match3 *game, int32_t x1, int32_t y1, int32_t x2, int32_t y2) {
    require_ok(gg_match3_swap(game, x1, y1, x2, y2));
    require_ok(gg_match3_settle(game));
}

static const struct {
    const char *goal;
    int kind, target, left;
} piece_goals[] = {
    {"goal_pieces: box 5", GG_MATCH3_GOAL_PIECES, 5, 4},
    {"goal_pieces: box all", GG_MATCH3_GOAL_ALL, 3, 2},
    {"goal_pieces: jam fill", GG_MATCH3_GOAL_FILL, 16, 14},
    {"goal_layers: box 5", GG_MATCH3_GOAL_LAYERS, 5, 3},
    {"goal_layers: box 1", GG_MATCH3_GOAL_LAYERS, 1, 0},
    {"goal_pieces: crate 2", GG_MATCH3_GOAL_PIECES, 2, 1},
    {"goal_pieces: jelly all", GG_MATCH3_GOAL_ALL, 1, 1},
    {"goal_crates: yes", GG_MATCH3_GOAL_CRATES, 1, 0},
    {"goal_jelly: yes", GG_MATCH3_GOAL_JELLY, 2, 2},
};

START_TEST(a_goal_counts_its_own_piece) {
    char text[400];
    sprintf(text,
            "%s/piece box: block hurt=beside/piece jam: floor spreads/"
            "board:/?~~~~#/~?~?~~/~?AAA?/"
            "pieces:/box . . . . ./jelly[2] . . crate . ./. box jam . . box[2]",
            piece_goals[_i].goal);
    gg_match3 *game = level(text);
    require_ok(gg_match3_step(game));
    gg_match3_goal goal = progress_of(game).goals[0];
    require_equal(goal.kind, piece_goals[_i].kind);
    require_equal(goal.target, piece_goals[_i].target);
    require_equal(goal.left, piece_goals[_i].left);
}
END_TEST

START_TEST(a_goal_to_leave_none_grows_with_what_is_put) {
    gg_match3 *game = level_with("goal_pieces: moss all/piece moss: block unhurt=put:moss/"
                                 "board:/AABA~/~~~~~/~~~~?",
                                 "...../...../....m");
    pass_move(game);
    gg_event goal = event_of(game, GG_EVENT_GOAL, 0);
    require(goal.value == 2 && goal.kind == GG_MATCH3_GOAL_ALL && goal.piece == 5, "wrong goal");
}
END_TEST

START_TEST(each_removal_that_counts_names_its_goal) {
    gg_match3 *game =
        level("goal_jelly: yes/goal_colors: A 2/board:/AAA/~~~/~~~/jelly:/..1/.../..1");
    uint32_t first = cell_of(game, 0, 0).tile;
    require_ok(gg_match3_step(game));
    require_equal(count_of(game, GG_EVENT_COLLECT), 3);
    gg_event tile = event_of(game, GG_EVENT_COLLECT, 0);
    gg_event layer = event_of(game, GG_EVENT_COLLECT, 2);
    require(tile.tile == first && tile.other == 1 && tile.value == 1, "the tile counts wrongly");
    require(layer.tile == 0 && layer.other == 0 && layer.x == 2, "the jelly counts wrongly");
}
END_TEST

/* How far one swap of the two tiles in the middle brings each of the goals below. */
static const struct {
    const char *pair;
    const char *counted;
} firings[] = {
    {"A-B|", "2000100"}, {"A-B+", "1100010"}, {"A+*", "0110001"},
    {"A+B+", "0200000"}, {"A>B>", "0002000"}, {"*A", "0010000"},
};

START_TEST(a_combo_counts_as_itself_and_as_each_half) {
    char text[400];
    sprintf(text,
            "goal_fired: stripe 9, wrapped 9, bomb 9, seeker 9, stripe+stripe 9, wrapped+stripe 9, "
            "wrapped+bomb 9/board:/~~~~/~%s~/~~~~",
            firings[_i].pair);
    gg_match3 *game = level(text);
    swap_and_settle(game, 1, 1, 2, 1);
    char counted[8] = {0};
    for (int goal = 0; goal < 7; goal++)
        counted[goal] = (char)('0' + 9 - progress_of(game).goals[goal].left);
    require_picture(counted, firings[_i].counted);
}
END_TEST

START_TEST(a_wrapped_tile_counts_once_for_its_two_blasts) {
    gg_match3 *game = level("goal_fired: wrapped 9/board:/AABA/~~~~/~~~B+");
    hit(game, 3, 2);
    require_ok(gg_match3_settle(game));
    require_equal(progress_of(game).goals[0].left, 8);
}
END_TEST

START_TEST(stars_follow_the_score_and_decide_nothing) {
    gg_match3 *game = level("stars: 100 200 300/board:/AABA/~~~~/~~~~");
    for (int stars = 1; stars <= 3; stars++) {
        hit(game, stars, 2);
        require_equal(progress_of(game).stars, stars);
        gg_event counter = event_of(game, GG_EVENT_COUNTER, 0);
        require(counter.kind == GG_COUNTER_STARS && counter.value == stars, "no star is shown");
    }
    require_equal(gg_match3_state(game), GG_STATE_RESOLVING);
}
END_TEST

START_TEST(playing_on_judges_the_goals_only_when_the_limit_runs_out) {
    gg_match3 *game = level("play_on: yes/move_limit: 2/goal_colors: A 3/board:/AABA/~~~~/BBAB");
    swap_and_settle(game, 2, 0, 3, 0);
    require_equal(gg_match3_state(game), GG_STATE_PLAYING);
    pass_move(game);
    require_equal(gg_match3_state(game), GG_STATE_WON);

    game = level("play_on: yes/time_limit_ms: 50/goal_colors: A 3/board:/AABA/~~~~/BBAB");
    swap_and_settle(game, 2, 0, 3, 0);
    require_ok(gg_match3_tick(game, 50));
    require_equal(gg_match3_state(game), GG_STATE_WON);

    game = level("play_on: yes/move_limit: 1/goal_colors: A 99/board:/AABA/~~~~/BBAB");
    pass_move(game);
    require_equal(gg_match3_state(game), GG_STATE_LOST);
}
END_TEST

START_TEST(playing_on_with_a_finale_fires_the_specials_before_it_judges) {
    gg_match3 *game =
        level("play_on: yes/finale: yes/move_limit: 1/goal_score: 400/board:/AABA/~~~~/B-~~~");
    pass_move(game);
    require_equal(gg_match3_state(game), GG_STATE_WON);
}
END_TEST

START_TEST(triggers_fire_among_those_specials_and_may_win_or_add_moves) {
    gg_match3 *game = level_with("play_on: yes/finale: yes/move_limit: 1/goal_pieces: chest all/"
                                 "piece key: tile colored broken=hit:chest/piece chest: cover/"
                                 "board:/AABA/~~~~/B-~~~",
                                 "..../...c/.k..");
    pass_move(game);
    require_equal(gg_match3_state(game), GG_STATE_WON);
    game = level_with("play_on: yes/finale: yes/move_limit: 1/goal_score: 99999/"
                      "piece more: tile colored broken=moves:3/board:/AABA/~~~~/B-~~~",
                      "..../..../.m..");
    pass_move(game);
    require_equal(gg_match3_state(game), GG_STATE_PLAYING);
    require_equal(progress_of(game).moves_left, 3);
}
END_TEST

START_TEST(a_finale_fires_the_specials_and_a_stripe_for_each_move_left) {
    gg_match3 *game = level("finale: yes/move_limit: 7/goal_colors: A 1/"
                            "board:/AABA~~/~~~~~~/~~~~~~/~~~~~B+");
    hit(game, 0, 0);
    require_ok(gg_match3_step(game));
    require_equal(count_of(game, GG_EVENT_FINALE), 1);
    require(progress_of(game).in_finale && gg_match3_state(game) == GG_STATE_RESOLVING,
            "no finale");
    require_ok(gg_match3_step(game));
    require_equal(event_of(game, GG_EVENT_BLAST, 0).kind, GG_MATCH3_WRAPPED);
    require_equal(progress_of(game).moves_left, 7);
    require_ok(gg_match3_settle(game));
    int stripes = 0;
    for (size_t i = 0; i < count_of(game, GG_EVENT_BLAST); i++)
        stripes += event_of(game, GG_EVENT_BLAST, i).kind != GG_MATCH3_WRAPPED_ARMED;
    require_equal(stripes, 7);
    require_equal(progress_of(game).moves_left, 0);
    require_equal(gg_match3_state(game), GG_STATE_WON);
}
END_TEST

START_TEST(the_win_of_a_finale_is_final) {
    gg_match3 *game = level_with("finale: yes/move_limit: 40/goal_pieces: gem all/"
                                 "piece gem: tile hurt=blast/source s: gem every=1/"
                                 "piece trap: block hurt=blast broken=lose+leave:gem/"
                                 "board:/AABA_?/~~~~_#/????_#/sources:/ssss.+/....../......",
                                 ".....g/....../tttt..");
    hit(game, 5, 0);
    require_ok(gg_match3_spend(game));
    require_ok(gg_match3_step(game));
    require_equal(gg_match3_hit(game, 0, 0), GG_REJECTED);
    require_equal(gg_match3_end(game, GG_STATE_LOST), GG_REJECTED);
    require_equal(gg_match3_extend(game, 1, 0), GG_REJECTED);
    require_ok(gg_match3_settle(game));
    require_equal(count_of(game, GG_EVENT_TRIGGER), 0);
    require_picture(names(game, GG_MATCH3_SLOT_TILE), "....../....../......");
    require_equal(gg_match3_state(game), GG_STATE_WON);
}
END_TEST

START_TEST(a_finale_ends_however_many_moves_are_left) {
    gg_match3 *game = level("finale: yes/move_limit: 2000000000/board:/AABA/~~~~/~~~~");
    require_ok(gg_match3_end(game, GG_STATE_WON));
    int steps = 0;
    while (gg_match3_step(game) == GG_OK)
        steps++;
    require(steps <= 512 + 256, "it took %d steps", steps);
    require_equal(gg_match3_state(game), GG_STATE_WON);
}
END_TEST

START_TEST(a_caller_can_end_a_game_and_undo_that) {
    for (int32_t state = GG_STATE_WON; state <= GG_STATE_OVER; state++) {
        gg_match3 *game = level("AABA/~~~~/~~~~");
        require_ok(gg_match3_end(game, state));
        gg_match3 *loaded = reloaded(game);
        require_equal(gg_match3_state(loaded), state);
        gg_match3_destroy(loaded);
        require_equal(gg_match3_swap(game, 2, 0, 3, 0), GG_REJECTED);
        require_ok(gg_match3_undo(game));
        require_playable(game);
        require_equal(gg_match3_end(game, GG_STATE_PLAYING), GG_ERR_ARGUMENT);
    }
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, a_goal_counts_its_own_piece, 0, COUNT(piece_goals));
    tcase_add_test(tests, a_goal_to_leave_none_grows_with_what_is_put);
    tcase_add_test(tests, each_removal_that_counts_names_its_goal);
    tcase_add_loop_test(tests, a_combo_counts_as_itself_and_as_each_half, 0, COUNT(firings));
    tcase_add_test(tests, a_wrapped_tile_counts_once_for_its_two_blasts);
    tcase_add_test(tests, stars_follow_the_score_and_decide_nothing);
    tcase_add_test(tests, playing_on_judges_the_goals_only_when_the_limit_runs_out);
    tcase_add_test(tests, playing_on_with_a_finale_fires_the_specials_before_it_judges);
    tcase_add_test(tests, triggers_fire_among_those_specials_and_may_win_or_add_moves);
    tcase_add_test(tests, a_finale_fires_the_specials_and_a_stripe_for_each_move_left);
    tcase_add_test(tests, the_win_of_a_finale_is_final);
    tcase_add_test(tests, a_finale_ends_however_many_moves_are_left);
    tcase_add_test(tests, a_caller_can_end_a_game_and_undo_that);
}
