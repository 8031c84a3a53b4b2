#include "boards.h"

static const gg_host headless = {.size = sizeof(gg_host), .flags = GG_HOST_HEADLESS};

static size_t events_of_type(const gg_2048 *game, uint16_t type) {
    size_t count;
    const gg_event *events = gg_2048_events(game, &count);
    return count_events(events, count, type);
}

START_TEST(a_spawn_draws_its_cell_and_then_its_value) {
    script lines = {.answers = (uint32_t[]){2, 9, 0, 10}, .answer_count = 4};
    gg_host host = scripted_host(&lines);
    gg_2048 *game = game_from(". 2 # / . . .", &host);
    require_equal(lines.draws, 0);
    require_ok(gg_2048_move(game, GG_LEFT));
    require_board(game, "2 . # / . 4 .");
    require_ok(gg_2048_move(game, GG_DOWN));
    require_board(game, "2 . # / 2 4 .");
    require_same_bytes(lines.bounds, ((uint32_t[]){4, 100, 3, 100, 0}), 5 * sizeof(uint32_t));
    gg_2048_destroy(game);
}
END_TEST

START_TEST(no_doubles_means_no_second_draw) {
    script lines = {0};
    gg_host host = scripted_host(&lines);
    gg_2048_rules threes = {
        .size = sizeof threes, .width = 3, .height = 3, .base = 3, .start_tiles = 2};
    gg_2048 *game;
    require_ok(gg_2048_create(&threes, 0, &host, &game, NULL));
    require_board(game, "3 3 . / . . . / . . .");
    require_equal(lines.draws, 2);
    gg_2048_destroy(game);
}
END_TEST

START_TEST(a_blocked_move_and_a_slide_spawn_nothing) {
    script lines = {0};
    gg_host host = scripted_host(&lines);
    gg_2048 *game = game_from("2 4 / . .", &host);
    require_equal(gg_2048_legal_mask(game), 1 << GG_DOWN);
    require_equal(gg_2048_move(game, GG_LEFT), GG_REJECTED);
    require_equal(gg_2048_move(game, 4), GG_ERR_ARGUMENT);
    require_equal(gg_2048_slide(game, -1), GG_ERR_ARGUMENT);
    require_ok(gg_2048_slide(game, GG_DOWN));
    require_board(game, ". . / 2 4");
    require_equal(lines.draws, 0);
    gg_2048_destroy(game);
}
END_TEST

static const struct {
    const char *text;
    int32_t state;
    size_t goal_events;
} endings[] = {
    {"target: 8 / 4 4 / . .", GG_STATE_PLAYING, 1},
    {"target: 7 / 4 4 / . .", GG_STATE_PLAYING, 1},
    {"target: 9 / 4 4 / . .", GG_STATE_PLAYING, 0},
    {"target: 8 / 4 4 / 8 .", GG_STATE_PLAYING, 0},
    {"target: 8 / stop_at_target: yes / 4 4 / . .", GG_STATE_WON, 1},
    {"target: 64 / 32 32 / 16 8", GG_STATE_WON, 1},
    {"target: 128 / 32 32 / 16 8", GG_STATE_LOST, 0},
    {"target: 0 / 32 32 / 16 8", GG_STATE_OVER, 0},
    {"target: 4 / double_percent: 100 / . 2 / . .", GG_STATE_PLAYING, 1},
};

START_TEST(the_target_and_the_last_move_decide_the_end) {
    gg_2048 *game = game_from(endings[_i].text, NULL);
    require_ok(gg_2048_move(game, GG_LEFT));
    bool ended = endings[_i].state != GG_STATE_PLAYING;
    require_equal(gg_2048_state(game), endings[_i].state);
    require_equal(events_of_type(game, GG_EVENT_GOAL), endings[_i].goal_events);
    require_equal(events_of_type(game, GG_EVENT_STATE), ended);
    require_equal(gg_2048_legal_mask(game) == 0, ended);
    if (ended)
        require_equal(gg_2048_move(game, GG_DOWN), GG_REJECTED);
    gg_2048_destroy(game);
}
END_TEST

START_TEST(the_score_stops_at_the_top) {
    gg_2048 *game = game_from("base: 255 / . . / . .", NULL);
    gg_2048_cell huge = {.value = (int64_t)255 << 47};
    for (int merge = 0; merge < 140; merge++) {
        require_ok(gg_2048_set_cell(game, 0, 0, &huge));
        require_ok(gg_2048_set_cell(game, 1, 0, &huge));
        require_ok(gg_2048_slide(game, GG_LEFT));
    }
    require_equal(gg_2048_score(game), INT64_MAX);
    gg_2048_destroy(game);
}
END_TEST

START_TEST(random_play_has_the_known_averages) {
    enum { GAMES = 20000 };
    dice source = {.seed = 1};
    gg_2048 *game;
    require_ok(gg_2048_create(NULL, 0, &headless, &game, NULL));
    double moves = 0;
    double points = 0;
    for (uint64_t seed = 0; seed < GAMES; seed++) {
        require_ok(gg_2048_restart(game, seed));
        while (move_at_random(game, &source))
            moves++;
        points += (double)gg_2048_score(game);
    }
    /* About four standard errors. */
    ck_assert_double_eq_tol(moves / (double)GAMES, 118.3, 1.1);
    ck_assert_double_eq_tol(points / (double)GAMES, 1094, 15);
    gg_2048_destroy(game);
}
END_TEST

START_TEST(spawns_are_uniform_and_a_tenth_are_doubled) {
    enum { GAMES = 80000 };
    gg_2048_rules rules = classic_rules();
    rules.start_tiles = 1;
    gg_2048 *game;
    require_ok(gg_2048_create(&rules, 0, &headless, &game, NULL));
    long counts[16] = {0};
    double doubled = 0;
    for (uint64_t seed = 0; seed < GAMES; seed++) {
        gg_2048_cell cells[16];
        require_ok(gg_2048_restart(game, seed));
        require_ok(gg_2048_get_board(game, cells, 16));
        for (int i = 0; i < 16; i++) {
            counts[i] += cells[i].value != 0;
            doubled += cells[i].value == 4;
        }
    }
    require_uniform(counts, 16);
    ck_assert_double_eq_tol(doubled / (double)GAMES, 0.1, 0.004);
    gg_2048_destroy(game);
}
END_TEST

/* Every tile merges, which makes the longest list of events. */
START_TEST(no_move_allocates_on_a_board_of_any_size) {
    gg_2048_rules rules;
    require_ok(gg_2048_rules_init(&rules, sizeof rules, GG_2048_PRESET_CLASSIC));
    rules.width = rules.height = _i;
    rules.start_tiles = _i * _i;
    rules.double_percent = 0;
    rules.target = 4;
    rules.stop_at_target = 1;
    heap memory = {0};
    gg_host host = heap_host(&memory);
    gg_2048 *game;
    require_ok(gg_2048_create(&rules, 1, &host, &game, NULL));
    size_t requests = memory.requests;
    require_ok(gg_2048_move(game, GG_LEFT));
    size_t count;
    gg_2048_events(game, &count);
    require_equal(count, _i * (_i - 1 + _i / 2 * 2) + 3);
    require_equal(memory.requests, requests);
    gg_2048_destroy(game);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, no_move_allocates_on_a_board_of_any_size, 2, 17);
    tcase_add_test(tests, a_spawn_draws_its_cell_and_then_its_value);
    tcase_add_test(tests, no_doubles_means_no_second_draw);
    tcase_add_test(tests, a_blocked_move_and_a_slide_spawn_nothing);
    tcase_add_loop_test(tests, the_target_and_the_last_move_decide_the_end, 0, COUNT(endings));
    tcase_add_test(tests, the_score_stops_at_the_top);
    tcase_add_test(tests, random_play_has_the_known_averages);
    tcase_add_test(tests, spawns_are_uniform_and_a_tenth_are_doubled);
}
