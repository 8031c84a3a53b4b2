/* Each row of the table of boards and goals, on an exact board. */
#include "fixture.h"

START_TEST(holes_and_walls_break_lines) {
    require_playable(level("AA_AA/BB#BB/CDCDC/AABAD"));
}
END_TEST

static const struct {
    const char *text;
    const char *fallen;
} falls[] = {
    {"BCD/E_F/AAA", "+++/B_D/ECF"},
    {"B_D/E_F/AAA", "+_+/B_D/E+F"},
    {"BCD/E#F/AAA", "+C+/+#D/EBF"},
    {"BCD/_#F/AAA", "+C+/_#+/BDF"},
    {"BCD/###/AAA", "BCD/###/..."},
    {"#B#/#C#/AAA", "#+#/#+#/BC+"},
    {"board:/BCD/EFB/AAA/lock:/.../.1./...", "+C+/+FD/EBB"},
    {"board:/BCD/E?F/AAA/crate:/.../.2./...", "+C+/+=D/EBF"},
    {"board:/BCD/E?F/AAA/crate:/.../.1./...", "+++/B+D/ECF"},
};

START_TEST(tiles_fall_straight_and_then_slide) {
    gg_match3 *game = level(falls[_i].text);
    require_ok(gg_match3_step(game));
    ck_assert_str_eq(survivors(game), falls[_i].fallen);
}
END_TEST

START_TEST(a_slide_is_a_move_of_its_own_in_a_later_beat) {
    gg_match3 *game = level("BCD/.#F/..A");
    require_ok(gg_match3_step(game));
    gg_event straight = event_of(game, GG_EVENT_MOVE, 0);
    gg_event slide = event_of(game, GG_EVENT_MOVE, 1);
    require(straight.x == 0 && straight.y == 2, "the first move is no straight fall");
    require(slide.from_x == 0 && slide.from_y == 1 && slide.x == 1 && slide.y == 2, "no slide");
    require(slide.beat > straight.beat, "the slide does not wait for the fall");
}
END_TEST

START_TEST(new_tiles_queue_above_the_board_in_the_order_drawn) {
    static const uint32_t refills[] = {0, 1, 2, 3, 4};
    script lines = {.answers = refills, .answer_count = COUNT(refills)};
    gg_match3 *game = hosted_level("AAA/ABC/ACB", scripted_host(&lines));
    require_ok(gg_match3_step(game));
    ck_assert_str_eq(letters(game), "CDE/BBC/ACB");
    require_equal(lines.draws, 5);
    static const int entry_rows[] = {-1, -2, -3, -1, -1};
    for (size_t i = 0; i < 5; i++) {
        require_equal(lines.bounds[i], 6);
        require_equal(event_of(game, GG_EVENT_SPAWN, i).from_y, entry_rows[i]);
    }
}
END_TEST

START_TEST(matches_wait_for_the_board_to_stop_falling) {
    gg_match3 *game = level("AAA/B.C/CDB");
    require_ok(gg_match3_step(game));
    require_equal(count_of(game, GG_EVENT_MATCH), 0);
    ck_assert_str_eq(survivors(game), "A+A/BAC/CDB");
}
END_TEST

START_TEST(jelly_loses_one_layer_a_step) {
    gg_match3 *game = level("board:/A-AA~/A~~~/A~~~/jelly:/3212/1.1./2...");
    require_ok(gg_match3_step(game));
    ck_assert_str_eq(layers(game, GG_LAYER_JELLY), "21.1/..1./1...");
}
END_TEST

START_TEST(a_locked_tile_matches_but_stays) {
    gg_match3 *game = level("board:/~~~~/AA-BA/~~~~/lock:/..../.2../..../jelly:/..../111./....");
    uint32_t id = cell_of(game, 1, 1).tile;
    swap_and_step(game, 3, 1, 2, 1);
    ck_assert_str_eq(removals(game), "..../x.x./....");
    ck_assert_str_eq(layers(game, GG_LAYER_LOCK), "..../.1../....");
    ck_assert_str_eq(layers(game, GG_LAYER_JELLY), "..../.1../....");
    require_equal(cell_of(game, 1, 1).tile, id);
    require_equal(count_of(game, GG_EVENT_BLAST), 0);
}
END_TEST

START_TEST(a_locked_tile_does_not_swap) {
    gg_match3 *game = level("board:/AABA/~~~~/BBAB/lock:/...1/..../....");
    require_equal(gg_match3_swap(game, 2, 0, 3, 0), GG_REJECTED);
    require_equal(count_of(game, GG_EVENT_MOVE), 0);
    require_ok(gg_match3_hit(game, 3, 0));
    require_equal(gg_match3_state(game), GG_STATE_PLAYING);
    require_ok(gg_match3_swap(game, 2, 0, 3, 0));
}
END_TEST

START_TEST(a_crate_loses_one_layer_a_step) {
    gg_match3 *game = level("board:/AAA-? ?/A?~?~/A~~~~/crate:/...33/.3.3./.....");
    require_ok(gg_match3_step(game));
    ck_assert_str_eq(layers(game, GG_LAYER_CRATE), "...22/.2.3./.....");
}
END_TEST

START_TEST(a_blast_beside_a_crate_leaves_it) {
    gg_match3 *game = level("board:/AAA-~~/~~~~?/~~~~~/crate:/...../....1/.....");
    require_ok(gg_match3_step(game));
    require_equal(cell_of(game, 4, 1).crate, 1);
}
END_TEST

START_TEST(an_ingredient_survives_swaps_and_blasts) {
    gg_match3 *game = level("AA-@A~/~~~~~/~~~~~");
    require_equal(gg_match3_hit(game, 2, 0), GG_REJECTED);
    swap_and_step(game, 2, 0, 3, 0);
    ck_assert_str_eq(survivors(game), "+++@+/EFCDE/CDEFC");
}
END_TEST

START_TEST(an_ingredient_is_collected_at_the_lowest_open_cell) {
    gg_match3 *game = level("goal_ingredients: 1/board:/~@~/AAA/~_~/~#~");
    uint32_t id = cell_of(game, 1, 0).tile;
    require_ok(gg_match3_step(game));
    require_equal(cell_of(game, 1, 1).tile, id);
    require_equal(gg_match3_state(game), GG_STATE_RESOLVING);
    require_ok(gg_match3_step(game));
    require_equal(event_of(game, GG_EVENT_REMOVE, 0).tile, id);
    require_equal(event_of(game, GG_EVENT_GOAL, 0).value, 0);
    gg_match3_settle(game);
    require_equal(gg_match3_state(game), GG_STATE_WON);
}
END_TEST

START_TEST(an_ingredient_does_not_slide_out_of_its_exit) {
    gg_match3 *game = level("goal_ingredients: 1/board:/@#BCD/#.#DC/##_BD");
    require_ok(gg_match3_settle(game));
    require_equal(progress_of(game).goals[0].left, 0);
}
END_TEST

static void require_goal(gg_match3_goal goal, int kind, int color, int target, int left) {
    require(goal.kind == kind && goal.color == color && goal.target == target && goal.left == left,
            "goal of kind %d, colour %d has %d of %d left", goal.kind, goal.color, (int)goal.left,
            (int)goal.target);
}

START_TEST(progress_lists_every_goal) {
    gg_match3 *game = level("goal_score: 1000/goal_jelly: yes/goal_crates: yes/goal_ingredients: 1/"
                            "goal_colors: A 2, C 5/board:/AAA?/~~~@/~~~~/"
                            "crate:/...3/..../..../jelly:/21../..../...1");
    require_equal(count_of(game, GG_EVENT_GOAL), 6);
    require_ok(gg_match3_step(game));
    gg_match3_progress progress = progress_of(game);
    require_equal(progress.goal_count, 6);
    require_goal(progress.goals[0], GG_MATCH3_GOAL_SCORE, 0, 1000, 700);
    require_goal(progress.goals[1], GG_MATCH3_GOAL_JELLY, 0, 4, 2);
    require_goal(progress.goals[2], GG_MATCH3_GOAL_CRATES, 0, 3, 2);
    require_goal(progress.goals[3], GG_MATCH3_GOAL_INGREDIENTS, 0, 1, 1);
    require_goal(progress.goals[4], GG_MATCH3_GOAL_COLOR, 1, 2, 0);
    require_goal(progress.goals[5], GG_MATCH3_GOAL_COLOR, 3, 5, 5);
}
END_TEST

START_TEST(goals_are_judged_at_rest_and_the_last_move_can_win) {
    static const uint32_t refills[] = {5, 5, 5, 0, 1, 0};
    script lines = {.answers = refills, .answer_count = COUNT(refills)};
    gg_match3 *game =
        hosted_level("move_limit: 1/goal_colors: A 3/board:/AABA/~~~~/~~~~", scripted_host(&lines));
    swap_and_step(game, 3, 0, 2, 0);
    require_equal(progress_of(game).goals[0].left, 0);
    require_equal(gg_match3_state(game), GG_STATE_RESOLVING);
    require_ok(gg_match3_step(game));
    require_equal(gg_match3_state(game), GG_STATE_WON);
    require_equal(gg_match3_score(game), 600);
    require_equal(gg_match3_extend(game, 1, 0), GG_REJECTED);
}
END_TEST

START_TEST(a_goal_that_waits_for_its_board_is_not_won) {
    gg_match3_rules rules = rules_of(level("width: 4/height: 4"));
    gg_match3_cell cells[16] = {{0}};
    gg_match3 *game;
    rules.goal_jelly = 1;
    require_ok(gg_match3_create(&rules, 1, NULL, &game, NULL));
    require_playable(game);
    require_equal(gg_match3_set_board(game, cells, 16), GG_ERR_ARGUMENT);
    cells[0].jelly = 1;
    require_ok(gg_match3_set_board(game, cells, 16));
    require_ok(gg_match3_hit(game, 0, 0));
    require_ok(gg_match3_settle(game));
    require_equal(gg_match3_state(game), GG_STATE_WON);
    gg_match3_destroy(game);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, holes_and_walls_break_lines);
    tcase_add_loop_test(tests, tiles_fall_straight_and_then_slide, 0, COUNT(falls));
    tcase_add_test(tests, a_slide_is_a_move_of_its_own_in_a_later_beat);
    tcase_add_test(tests, new_tiles_queue_above_the_board_in_the_order_drawn);
    tcase_add_test(tests, matches_wait_for_the_board_to_stop_falling);
    tcase_add_test(tests, jelly_loses_one_layer_a_step);
    tcase_add_test(tests, a_locked_tile_matches_but_stays);
    tcase_add_test(tests, a_locked_tile_does_not_swap);
    tcase_add_test(tests, a_crate_loses_one_layer_a_step);
    tcase_add_test(tests, a_blast_beside_a_crate_leaves_it);
    tcase_add_test(tests, an_ingredient_survives_swaps_and_blasts);
    tcase_add_test(tests, an_ingredient_is_collected_at_the_lowest_open_cell);
    tcase_add_test(tests, an_ingredient_does_not_slide_out_of_its_exit);
    tcase_add_test(tests, progress_lists_every_goal);
    tcase_add_test(tests, goals_are_judged_at_rest_and_the_last_move_can_win);
    tcase_add_test(tests, a_goal_that_waits_for_its_board_is_not_won);
}
