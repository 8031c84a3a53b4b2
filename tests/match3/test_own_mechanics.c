/* A cross booster and a twist, built from lists of actions with the public API alone. */
#include "../support/saves.h"
#include "fixture.h"

#define SEVEN_BY_SEVEN "board:/AABA~~~/~~~~~~~/~~~~~~~/~~~~~~~/~~~~~~~/~~~~~~~/~~~~~~~"

static picture view;

static gg_match3 *watched_level(const char *text) {
    gg_match3 *game = level(text);
    ck_assert_pstr_eq(follow_events(game, &view), NULL);
    return game;
}

static gg_status apply_in_view(gg_match3 *game, const gg_action *actions, size_t count) {
    gg_status status = gg_game_apply(gg_match3_game(game), actions, count);
    ck_assert_pstr_eq(follow_events(game, &view), NULL);
    return status;
}

static gg_status play_in_view(gg_match3 *game, uint32_t type) {
    return apply_in_view(game, &(gg_action){.type = type}, 1);
}

/* The row and the column through the centre of a board of 7 by 7. */
static gg_status strike_cross(gg_match3 *game) {
    gg_action hits[13];
    size_t count = 0;
    for (int16_t i = 0; i < 7; i++) {
        hits[count++] = (gg_action){GG_ACTION_HIT, .x = i, .y = 3};
        if (i != 3)
            hits[count++] = (gg_action){GG_ACTION_HIT, .x = 3, .y = i};
    }
    return apply_in_view(game, hits, count);
}

/* Clockwise, in the top left corner. */
static gg_status twist(gg_match3 *game) {
    const gg_action actions[] = {{GG_ACTION_EXCHANGE, .y2 = 1},
                                 {GG_ACTION_EXCHANGE, .y = 1, .x2 = 1, .y2 = 1},
                                 {GG_ACTION_EXCHANGE, .x = 1, .y = 1, .x2 = 1},
                                 {.type = GG_ACTION_SPEND}};
    return apply_in_view(game, actions, COUNT(actions));
}

static void require_one_undo_step(gg_match3 *game, const snapshot *before) {
    static snapshot after;
    require_ok(play_in_view(game, GG_ACTION_SETTLE));
    take_snapshot(game, &after);
    require_equal(gg_match3_undo_count(game), 1);
    require_ok(play_in_view(game, GG_ACTION_UNDO));
    require(saves_as(game, before), "undo led elsewhere");
    require_ok(play_in_view(game, GG_ACTION_REDO));
    require(saves_as(game, &after), "redo led elsewhere");
}

START_TEST(a_cross_is_one_undo_step_with_a_blast_for_each_cell) {
    static snapshot before;
    gg_match3 *game = watched_level("move_limit: 5/" SEVEN_BY_SEVEN);
    take_snapshot(game, &before);
    require_ok(strike_cross(game));
    ck_assert_str_eq(removals(game), "...x.../...x.../...x.../xxxxxxx/...x.../...x.../...x...");
    require_equal(count_of(game, GG_EVENT_BLAST), 13);
    for (size_t hit = 0; hit < 13; hit++) {
        require_equal(event_of(game, GG_EVENT_BLAST, hit).group, hit + 1);
        require_equal(event_of(game, GG_EVENT_REMOVE, hit).group, hit + 1);
    }
    require_equal(count_of(game, GG_EVENT_STATE), 1);
    require_equal(progress_of(game).moves_left, 5);
    require_one_undo_step(game, &before);
}
END_TEST

START_TEST(a_cross_skips_what_it_cannot_strike_or_has_struck_already) {
    gg_match3 *game =
        watched_level("board:/AABA~~~/~~~#~~~/~~~~~~~/A-~~~~~_/~~~~~~~/~~~~~~~/~~~~~~~");
    require_ok(strike_cross(game));
    ck_assert_str_eq(removals(game), "...x.../......./...x.../xxxxxx./...x.../...x.../...x...");
}
END_TEST

START_TEST(hits_that_all_miss_or_come_in_a_cascade_are_refused) {
    gg_match3 *game = watched_level("board:/AABA/~~~~/~~##");
    const gg_action walls[] = {{GG_ACTION_HIT, .x = 2, .y = 2}, {GG_ACTION_HIT, .x = 3, .y = 2}};
    const gg_action late[] = {{.type = GG_ACTION_HIT}, {.type = GG_ACTION_SETTLE}};
    require_equal(apply_in_view(game, walls, 2), GG_REJECTED);
    require_equal(gg_match3_undo_count(game), 0);
    require_ok(apply_in_view(game, &(gg_action){GG_ACTION_SWAP, .x = 2, .x2 = 3}, 1));
    require_equal(apply_in_view(game, late, 2), GG_REJECTED);
    require_equal(gg_match3_state(game), GG_STATE_RESOLVING);
}
END_TEST

START_TEST(hits_after_the_winning_one_are_skipped) {
    gg_match3 *game = watched_level("goal_jelly: yes/board:/AABA/##~~/A~~~/jelly:/..../..../1...");
    const gg_action hits[] = {{GG_ACTION_HIT, .y = 2}, {GG_ACTION_HIT, .x = 3}};
    require_ok(apply_in_view(game, hits, 2));
    ck_assert_str_eq(removals(game), "..../..../x...");
    require_equal(gg_match3_state(game), GG_STATE_WON);
    require_equal(gg_match3_undo_count(game), 1);
}
END_TEST

START_TEST(a_twist_is_one_move_and_one_undo_step) {
    static snapshot before;
    gg_match3 *game = watched_level("move_limit: 5/board:/ABAA/CD~~/~~~~");
    uint32_t corner = cell_of(game, 0, 0).tile;
    take_snapshot(game, &before);
    require_ok(twist(game));
    ck_assert_str_eq(letters(game), "CAAA/DBCD/CDEF");
    require_equal(cell_of(game, 1, 0).tile, corner);
    require_equal(count_of(game, GG_EVENT_MOVE), 6);
    require_equal(count_of(game, GG_EVENT_REMOVE) + count_of(game, GG_EVENT_SPAWN), 0);
    size_t count;
    const gg_event *events = gg_match3_events(game, &count);
    require_equal(gg_beat_kind(events, count, NULL), GG_BEAT_SWAP);
    require_equal(progress_of(game).moves_left, 4);
    require_equal(progress_of(game).moves_made, 1);
    require_one_undo_step(game, &before);
    require(gg_match3_score(game) > 0, "the line was not cleared");
}
END_TEST

START_TEST(a_twist_whose_last_tile_cannot_move_moves_none) {
    static snapshot before;
    gg_match3 *game = watched_level("move_limit: 5/board:/A#~~/CD~~/AABA");
    take_snapshot(game, &before);
    require_equal(twist(game), GG_REJECTED);
    require(saves_as(game, &before) && count_of(game, GG_EVENT_MOVE) == 0, "tiles moved");
}
END_TEST

START_TEST(both_mechanics_and_an_ending_replay) {
    static snapshot record;
    gg_match3 *game = watched_level("move_limit: 5/" SEVEN_BY_SEVEN);
    gg_replay *replay;
    require_ok(gg_game_record(gg_match3_game(game)));
    require_ok(twist(game));
    play_in_view(game, GG_ACTION_SETTLE);
    require_ok(strike_cross(game));
    require_ok(gg_match3_settle(game));
    require_ok(gg_match3_exchange(game, 0, 0, 6, 6));
    require_ok(gg_match3_spend(game));
    require_ok(gg_match3_end(game, GG_STATE_LOST));
    take_record(gg_match3_game(game), &record);
    require_ok(gg_replay_open(record.bytes, record.length, NULL, &replay, NULL));
    require_ok(gg_replay_seek(replay, gg_replay_length(replay)));
    take_snapshot(game, &record);
    require(saves_as(gg_replay_game(replay), &record), "the replay ends elsewhere");
    gg_replay_destroy(replay);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, a_cross_is_one_undo_step_with_a_blast_for_each_cell);
    tcase_add_test(tests, a_cross_skips_what_it_cannot_strike_or_has_struck_already);
    tcase_add_test(tests, hits_that_all_miss_or_come_in_a_cascade_are_refused);
    tcase_add_test(tests, hits_after_the_winning_one_are_skipped);
    tcase_add_test(tests, a_twist_is_one_move_and_one_undo_step);
    tcase_add_test(tests, a_twist_whose_last_tile_cannot_move_moves_none);
    tcase_add_test(tests, both_mechanics_and_an_ending_replay);
}
