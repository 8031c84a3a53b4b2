/* Swaps, steps, scores and limits. */
#include "fixture.h"

#define ONE_SWAP "board:/AABA/~~~~/~~~~"

START_TEST(the_presets_are_as_documented) {
    static const int32_t expected[][5] = {{8, 8, 6, 0, 0}, {7, 7, 5, 0, 45000}, {9, 9, 6, 1, 0}};
    gg_match3_rules rules;
    require_ok(gg_match3_rules_init(&rules, sizeof rules, _i));
    const int32_t actual[] = {rules.width, rules.height, rules.colors, rules.specials,
                              rules.time_limit_ms};
    require_same_bytes(actual, expected[_i], sizeof actual);
    require_equal(rules.move_limit, 0);
}
END_TEST

START_TEST(bad_rules_are_refused_with_the_cause) {
    gg_match3_rules rules;
    gg_match3 *game;
    gg_error error;
    require_ok(gg_match3_rules_init(&rules, sizeof rules, GG_MATCH3_PRESET_CLASSIC));
    rules.colors = 2;
    require_equal(gg_match3_create(&rules, 1, NULL, &game, &error), GG_ERR_ARGUMENT);
    ck_assert_str_eq(error.message, "colors is 2; it must be from 3 to 8");
    rules.colors = 4;
    rules.goal_colors[4] = 1;
    require_equal(gg_match3_create(&rules, 1, NULL, &game, &error), GG_ERR_ARGUMENT);
    ck_assert_str_eq(error.message,
                     "goal_colors asks for E, but with 4 colors the tiles are A to D");
}
END_TEST

START_TEST(lines_that_share_a_cell_are_one_group) {
    gg_match3 *game = level("AAA/ABC/ACB");
    require_equal(gg_match3_state(game), GG_STATE_RESOLVING);
    require_ok(gg_match3_step(game));
    ck_assert_str_eq(removals(game), "xxx/x../x..");
    require_equal(count_of(game, GG_EVENT_MATCH), 1);
    require_equal(event_of(game, GG_EVENT_MATCH, 0).value, 5);
    require_equal(event_of(game, GG_EVENT_MATCH, 0).kind, GG_MATCH3_SHAPE_CROSS);
    require_equal(gg_match3_score(game), 500);
}
END_TEST

START_TEST(lines_that_only_touch_are_two_groups) {
    gg_match3 *game = level("AAA~/~AAA/~~~~");
    require_ok(gg_match3_step(game));
    require_equal(count_of(game, GG_EVENT_MATCH), 2);
    game = level("AAAAA/A~A~A/AAAAA");
    require_ok(gg_match3_step(game));
    require_equal(count_of(game, GG_EVENT_MATCH), 1);
    require_equal(event_of(game, GG_EVENT_MATCH, 0).value, 13);
}
END_TEST

START_TEST(only_neighbours_swap) {
    gg_match3 *game = level("AABCA/BCADB/CDBAC");
    static const gg_match3_pair apart[] = {{2, 0, 4, 0}, {2, 0, 2, 0}, {2, 0, 3, 1}, {4, 0, 0, 1}};
    for (int i = 0; i < COUNT(apart); i++) {
        gg_match3_pair swap = apart[i];
        require_equal(gg_match3_swap(game, swap.x1, swap.y1, swap.x2, swap.y2), GG_REJECTED);
        require_equal(count_of(game, GG_EVENT_MOVE), 0);
    }
    require_equal(gg_match3_swap(game, 4, 0, 5, 0), GG_ERR_ARGUMENT);
    require_equal(gg_match3_swap(game, 0, -1, 0, 0), GG_ERR_ARGUMENT);
    require_ok(gg_match3_swap(game, 2, 0, 2, 1));
}
END_TEST

START_TEST(a_swap_that_matches_nothing_goes_there_and_back) {
    gg_match3 *game = level("move_limit: 3/" ONE_SWAP);
    uint64_t hash = gg_match3_hash(game);
    require_equal(gg_match3_swap(game, 0, 2, 1, 2), GG_REJECTED);
    require_equal(count_of(game, GG_EVENT_MOVE), 4);
    for (size_t i = 0; i < 4; i++) {
        gg_event move = event_of(game, GG_EVENT_MOVE, i);
        require_equal(move.tile, cell_of(game, i % 2, 2).tile);
        require_equal(move.beat, i / 2);
        require_equal(move.x, i == 0 || i == 3);
    }
    require(gg_match3_hash(game) == hash, "the game changed");
    require_equal(gg_match3_undo_count(game), 0);
}
END_TEST

START_TEST(a_swap_leaves_the_game_resolving) {
    gg_match3 *game = level(ONE_SWAP);
    require_equal(gg_match3_step(game), GG_REJECTED);
    require_equal(gg_match3_settle(game), GG_REJECTED);
    require_ok(gg_match3_swap(game, 3, 0, 2, 0));
    ck_assert_str_eq(letters(game), "AAAB/EFCD/CDEF");
    require_equal(gg_match3_state(game), GG_STATE_RESOLVING);
    require_equal(swap_count(game), 0);
    require_equal(gg_match3_swap(game, 3, 0, 2, 0), GG_REJECTED);
    require_equal(gg_match3_hit(game, 0, 0), GG_REJECTED);
    require_equal(gg_match3_shuffle(game), GG_REJECTED);
    require_ok(gg_match3_settle(game));
    require_playable(game);
}
END_TEST

START_TEST(legal_swaps_fills_a_buffer_as_the_others_do) {
    gg_match3 *game = level("AABA/~~A~/~~~~");
    gg_match3_pair swaps[2];
    size_t count;
    require_equal(gg_match3_legal_swaps(game, swaps, 1, &count), GG_ERR_BUFFER);
    require_equal(count, 2);
    require_equal(gg_match3_legal_swaps(game, NULL, 1, &count), GG_ERR_ARGUMENT);
    require_ok(gg_match3_legal_swaps(game, swaps, 2, &count));
    static const gg_match3_pair expected[] = {{2, 0, 3, 0}, {2, 0, 2, 1}};
    require_same_bytes(swaps, expected, sizeof swaps);
}
END_TEST

static const struct {
    const char *text;
    int64_t score;
} scores[] = {
    {"preset: timed/colors: 6/board:/AAA~~~~/~~~~~~~/~~~~~~~", 30},
    {"preset: timed/colors: 6/board:/AAAA~~~/~~~~~~~/~~~~~~~", 60},
    {"preset: timed/colors: 6/board:/AAAAA~~/~~~~~~~/~~~~~~~", 100},
    {"preset: timed/colors: 6/board:/AAA~BBB/~~~~~~~/~~~~~~~", 120},
    {"preset: timed/colors: 6/board:/AAAABBB/~~~~~~~/~~~~~~~", 175},
    {"preset: timed/colors: 6/scoring: by_group/board:/AAAABBB/~~~~~~~/~~~~~~~", 90},
    {"preset: specials/board:/AAAABBB/~~~~~~~/~~~~~~~", 180},
    {"preset: classic/board:/AAAABBB/~~~~~~~/~~~~~~~", 700},
};

START_TEST(the_count_picks_the_tier) {
    gg_match3 *game = level(scores[_i].text);
    require_ok(gg_match3_step(game));
    require_equal(gg_match3_score(game), scores[_i].score);
    require_equal(count_of(game, GG_EVENT_SCORE), count_of(game, GG_EVENT_MATCH));
}
END_TEST

START_TEST(points_rise_along_a_cascade_and_start_over_with_a_move) {
    static const uint32_t refills[] = {0, 0, 0, 1, 1, 1, 0, 1, 0};
    script lines = {.answers = refills, .answer_count = COUNT(refills)};
    gg_match3 *game = hosted_level("preset: specials/board:/BBBA/~~~~/~~~~", scripted_host(&lines));
    require_ok(gg_match3_step(game));
    require_equal(gg_match3_score(game), 60);
    require_ok(gg_match3_step(game));
    require_equal(gg_match3_score(game), 60 + 2 * 120);
    game = level("preset: specials/board:/AABA/~~~~/~~~~/BB~B");
    swap_and_step(game, 3, 0, 2, 0);
    while (gg_match3_step(game) == GG_OK)
        continue;
    int64_t before = gg_match3_score(game);
    swap_and_step(game, 3, 3, 2, 3);
    require_equal(gg_match3_score(game) - before, 60);
}
END_TEST

START_TEST(the_last_move_finishes_its_cascade) {
    gg_match3 *game = level("move_limit: 1/" ONE_SWAP);
    require_equal(progress_of(game).time_left_ms, -1);
    require_ok(gg_match3_swap(game, 3, 0, 2, 0));
    require_equal(progress_of(game).moves_left, 0);
    require_equal(gg_match3_state(game), GG_STATE_RESOLVING);
    require_ok(gg_match3_settle(game));
    require_equal(gg_match3_state(game), GG_STATE_OVER);
    require(gg_match3_score(game) >= 300, "the last move did not count");
    require_equal(swap_count(game), 0);
    require_ok(gg_match3_undo(game));
    ck_assert_str_eq(letters(game), "AABA/EFCD/CDEF");
    require_equal(progress_of(game).moves_left, 1);
    require_equal(gg_match3_score(game), 0);
}
END_TEST

START_TEST(ticks_add_up) {
    static const uint32_t ticks[][2] = {{300, 400}, {600, 600}, {1000, 5}, {0, UINT32_MAX}};
    char saves[2][1024];
    size_t length;
    for (int joined = 0; joined < 2; joined++) {
        gg_match3 *game = level("time_limit_ms: 1000/" ONE_SWAP);
        require_ok(gg_match3_tick(game, ticks[_i][0] + (joined ? ticks[_i][1] : 0)));
        gg_match3_tick(game, joined ? 0 : ticks[_i][1]);
        require_equal(progress_of(game).time_left_ms, _i ? 0 : 300);
        require_equal(gg_match3_undo_count(game), 0);
        require_ok(gg_match3_save(game, saves[joined], sizeof saves[joined], &length));
    }
    require_same_bytes(saves[0], saves[1], length);
}
END_TEST

START_TEST(time_runs_out_after_the_cascade_and_undo_gives_none_back) {
    gg_match3 *game = level("time_limit_ms: 1000/goal_score: 999999/" ONE_SWAP);
    require_equal(progress_of(game).moves_left, -1);
    require_ok(gg_match3_swap(game, 3, 0, 2, 0));
    require_ok(gg_match3_tick(game, 400));
    require_ok(gg_match3_undo(game));
    require_equal(progress_of(game).time_left_ms, 600);
    require_ok(gg_match3_tick(game, 100));
    require_ok(gg_match3_redo(game));
    require_ok(gg_match3_tick(game, 5000));
    require_equal(gg_match3_state(game), GG_STATE_RESOLVING);
    require_ok(gg_match3_settle(game));
    require_equal(gg_match3_state(game), GG_STATE_LOST);
    require_equal(gg_match3_tick(game, 1), GG_REJECTED);
    require_ok(gg_match3_undo(game));
    require_equal(gg_match3_state(game), GG_STATE_LOST);
    require_ok(gg_match3_restart(game, 1));
    require_equal(progress_of(game).time_left_ms, 1000);
}
END_TEST

START_TEST(null_is_refused) {
    gg_match3_cell cell = {0};
    gg_match3_progress progress;
    size_t count;
    const gg_status statuses[] = {gg_match3_swap(NULL, 0, 0, 1, 0),
                                  gg_match3_step(NULL),
                                  gg_match3_settle(NULL),
                                  gg_match3_tick(NULL, 1),
                                  gg_match3_hit(NULL, 0, 0),
                                  gg_match3_shuffle(NULL),
                                  gg_match3_extend(NULL, 1, 1),
                                  gg_match3_set_board(NULL, &cell, 1),
                                  gg_match3_set_board(level(ONE_SWAP), NULL, 12),
                                  gg_match3_set_cell(NULL, 0, 0, &cell),
                                  gg_match3_set_cell(level(ONE_SWAP), 0, 0, NULL),
                                  gg_match3_get_cell(NULL, 0, 0, &cell),
                                  gg_match3_get_board(NULL, &cell, 1),
                                  gg_match3_legal_swaps(NULL, NULL, 0, &count),
                                  gg_match3_get_progress(NULL, &progress, sizeof progress),
                                  gg_match3_to_text(NULL, NULL, 0, &count)};
    for (int i = 0; i < COUNT(statuses); i++)
        require(statuses[i] == GG_ERR_ARGUMENT, "call %d gave %d", i, statuses[i]);
    require_equal(gg_match3_state(NULL), GG_STATE_INVALID);
    require_equal(gg_match3_score(NULL), 0);
    require_equal(gg_match3_hash(NULL), 0);
}
END_TEST

START_TEST(a_headless_game_of_nine_by_nine_takes_under_12_kb) {
    heap memory = {0};
    gg_host host = heap_host(&memory);
    gg_match3_rules rules;
    gg_match3 *game;
    require_ok(gg_match3_rules_init(&rules, sizeof rules, GG_MATCH3_PRESET_SPECIALS));
    require_ok(gg_match3_create(&rules, 1, &host, &game, NULL));
    require_equal(memory.requests, 2);
    gg_match3_destroy(game);
    memory = (heap){0};
    host.flags = GG_HOST_HEADLESS;
    require_ok(gg_match3_create(&rules, 1, &host, &game, NULL));
    require(memory.peak_bytes < 12000, "it takes %zu bytes", memory.peak_bytes);
    require_equal(memory.requests, 1);
    gg_match3_destroy(game);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, the_presets_are_as_documented, 0, 3);
    tcase_add_test(tests, bad_rules_are_refused_with_the_cause);
    tcase_add_test(tests, lines_that_share_a_cell_are_one_group);
    tcase_add_test(tests, lines_that_only_touch_are_two_groups);
    tcase_add_test(tests, only_neighbours_swap);
    tcase_add_test(tests, a_swap_that_matches_nothing_goes_there_and_back);
    tcase_add_test(tests, a_swap_leaves_the_game_resolving);
    tcase_add_test(tests, legal_swaps_fills_a_buffer_as_the_others_do);
    tcase_add_loop_test(tests, the_count_picks_the_tier, 0, COUNT(scores));
    tcase_add_test(tests, points_rise_along_a_cascade_and_start_over_with_a_move);
    tcase_add_test(tests, the_last_move_finishes_its_cascade);
    tcase_add_loop_test(tests, ticks_add_up, 0, 4);
    tcase_add_test(tests, time_runs_out_after_the_cascade_and_undo_gives_none_back);
    tcase_add_test(tests, null_is_refused);
    tcase_add_test(tests, a_headless_game_of_nine_by_nine_takes_under_12_kb);
}
