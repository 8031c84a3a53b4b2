/* What a record keeps, and in which bytes. */
#include "files.h"

#include <stdlib.h>

static const char two_tiles[] = "2 . . 2\n. . . .\n. . . .\n. . . .\n";
static const gg_host undoing = {sizeof(gg_host), .undo_limit = 5};

static size_t record_length(const gg_game *game) {
    size_t length;
    require_ok(gg_game_save_replay(game, NULL, 0, &length));
    return length;
}

static size_t count_steps(const gg_game *game) {
    gg_replay *replay = open_file(file_of(game), NULL);
    size_t steps = gg_replay_length(replay);
    gg_replay_destroy(replay);
    return steps;
}

static gg_status tick(gg_game *game, int64_t ms) {
    return gg_game_apply(game, &(gg_action){.type = GG_ACTION_TICK, .value = ms}, 1);
}

#define require_record_ends_with(game, bytes) require_ending(game, bytes, sizeof(bytes) - 1)

static void require_ending(const gg_game *game, const char *bytes, size_t length) {
    file record = file_of(game);
    require_same_bytes(record.bytes + record.length - SAVE_CRC_LENGTH - length, bytes, length);
    free(record.bytes);
}

START_TEST(the_bytes_are_as_the_manual_says) {
    static snapshot start;
    gg_game *game = recording_game(&subject_2048, two_tiles, &undoing);
    take_snapshot(game, &start);
    file empty = file_of(game);
    require_same_bytes(empty.bytes, "GGRP2048\1\0\0\0", 12);
    require_same_bytes(empty.bytes + REPLAY_UNDO_LIMIT_AT, "\5\0\0\0\0\0\0\0", 8);
    require_same_bytes(empty.bytes + REPLAY_START_AT, start.bytes, start.length);
    require_equal(empty.length, REPLAY_START_AT + start.length + SAVE_CRC_LENGTH);
    free(empty.bytes);
    require_ok(gg_2048_move(gg_game_as_2048(game), GG_LEFT));
    require_ok(gg_game_undo(game));
    require_ok(tick(game, 300));
    require_ok(gg_game_reseed(game, 0x0102));
    require_record_ends_with(game, "\x83\x0B\x09\xAC\x02\x10\2\1\0\0\0\0\0\0");
    const gg_action list[] = {{.type = GG_ACTION_SLIDE, .value = GG_DOWN},
                              {.type = GG_ACTION_DRAW, .value = 6}};
    require_ok(gg_game_apply(game, list, 2));
    require_record_ends_with(game, "\0\2\2\2\x11\6");
    require_ok(gg_2048_set_cell(gg_game_as_2048(game), 1, 2, &(gg_2048_cell){.value = 512}));
    require_record_ends_with(game, "\x0F\1\2\0\2\0\0\0\0\0\0\0\0\0\0\0\0\0\0");
    gg_game_destroy(game);
}
END_TEST

START_TEST(a_callers_draws_follow_their_step) {
    script lines = {.answers = (const uint32_t[]){4, 199, 1000}, .answer_count = 3};
    gg_host host = scripted_host(&lines);
    gg_game *game = recording_game(&subject_2048, two_tiles, &host);
    uint32_t number;
    require_ok(gg_2048_move(gg_game_as_2048(game), GG_LEFT));
    require_ok(gg_game_draw(game, 2000, &number));
    require_equal(number, 1000);
    require_record_ends_with(game, "\xC3\5\x64\0\x51\xD0\x0F\xE9\x07\0");
    gg_game_destroy(game);
}
END_TEST

START_TEST(a_classic_move_takes_one_byte) {
    gg_game *game = recording_game(&subject_2048, two_tiles, NULL);
    size_t empty = record_length(game);
    size_t moves = 0;
    for (int32_t turn = 0; gg_game_state(game) == GG_STATE_PLAYING; turn++)
        moves += gg_2048_move(gg_game_as_2048(game), turn % 4) == GG_OK;
    require(moves > 50, "the game was short");
    require_equal(record_length(game), empty + moves);
    gg_game_destroy(game);
}
END_TEST

START_TEST(ticks_in_a_row_are_one_step_while_their_sum_fits) {
    static const char *const texts[] = {two_tiles, "preset: beginner", "preset: classic"};
    gg_game *game = recording_game(subjects[_i], texts[_i], NULL);
    for (int frame = 0; frame < 1000; frame++) {
        require_ok(tick(game, 16));
        require_equal(gg_game_undo(game), GG_REJECTED);
    }
    require_ok(tick(game, UINT32_MAX));
    require_ok(gg_game_reseed(game, 1));
    require_ok(tick(game, 7));
    gg_replay *replay = open_file(file_of(game), NULL);
    const int64_t values[] = {16000, UINT32_MAX, 1, 7};
    require_equal(gg_replay_length(replay), COUNT(values));
    for (size_t step = 0; step < (size_t)COUNT(values); step++) {
        gg_action action;
        size_t count;
        require_ok(gg_replay_get_actions(replay, step, &action, 1, &count));
        require_equal(action.value, values[step]);
    }
    gg_replay_destroy(replay);
    gg_game_destroy(game);
}
END_TEST

static void begin_new_game(gg_game *game, int way) {
    gg_2048_cell cells[16] = {{.value = 8}};
    gg_game *other = recording_game(&subject_2048, two_tiles, NULL);
    if (way == 0)
        require_ok(gg_game_restart(game, 9));
    else if (way == 1)
        require_ok(gg_game_copy(game, other));
    else if (way == 2)
        require_ok(gg_2048_set_board(gg_game_as_2048(game), cells, 16));
    else
        require_ok(gg_game_record(game));
    gg_game_destroy(other);
}

START_TEST(a_new_game_begins_a_new_record) {
    static snapshot start;
    gg_game *game = recording_game(&subject_2048, two_tiles, &undoing);
    require_ok(gg_2048_move(gg_game_as_2048(game), GG_LEFT));
    require_ok(tick(game, 5));
    begin_new_game(game, _i);
    require_equal(gg_game_undo_count(game), 0);
    take_snapshot(game, &start);
    require_ok(tick(game, 5));
    gg_replay *replay = open_file(file_of(game), NULL);
    require_equal(gg_replay_length(replay), 1);
    require(saves_as(gg_replay_game(replay), &start), "it starts elsewhere");
    gg_replay_destroy(replay);
    gg_game_destroy(game);
}
END_TEST

START_TEST(clones_and_copies_do_not_record) {
    gg_game *game = recording_game(&subject_2048, two_tiles, NULL);
    gg_game *clone;
    size_t length = 1;
    require_ok(gg_game_clone(game, NULL, &clone));
    require_ok(gg_game_copy(clone, game));
    require_ok(gg_2048_move(gg_game_as_2048(clone), GG_LEFT));
    require_equal(gg_game_save_replay(clone, NULL, 0, &length), GG_REJECTED);
    require_equal(length, 0);
    require_equal(count_steps(game), 0);
    gg_game_destroy(clone);
    gg_game_destroy(game);
}
END_TEST

START_TEST(typed_calls_refuse_bad_arguments_while_recording) {
    gg_game *tiles = recording_game(&subject_2048, two_tiles, NULL);
    gg_game *field = recording_game(&subject_mines, "preset: beginner", NULL);
    gg_mines *mines = gg_game_as_mines(field);
    const uint8_t layout[81] = {0};
    require_equal(gg_2048_move(gg_game_as_2048(tiles), 4), GG_ERR_ARGUMENT);
    require_equal(gg_2048_set_cell(gg_game_as_2048(tiles), 0, 0, NULL), GG_ERR_ARGUMENT);
    require_equal(gg_mines_reveal(mines, 65536, 0), GG_ERR_ARGUMENT);
    require_equal(gg_mines_flag(mines, 0, -65536), GG_ERR_ARGUMENT);
    require_equal(gg_mines_move_mines(mines, layout, 80), GG_ERR_ARGUMENT);
    require_equal(gg_mines_move_mines(mines, NULL, 81), GG_ERR_ARGUMENT);
    require_equal(gg_mines_move_mines(mines, layout, 81), GG_REJECTED);
    require_equal(count_steps(tiles) + count_steps(field), 0);
    gg_game_destroy(tiles);
    gg_game_destroy(field);
}
END_TEST

START_TEST(moved_mines_are_kept_but_not_shown) {
    gg_game *game = recording_game(&subject_mines, "preset: expert", &undoing);
    gg_mines *mines = gg_game_as_mines(game);
    gg_mines_solver *solver;
    gg_mines_rules rules;
    gg_mines_cell view[480];
    uint8_t layout[480];
    require_ok(gg_mines_reveal(mines, 9, 9));
    uint64_t before = gg_game_hash(game);
    require_ok(gg_mines_get_rules(mines, &rules, sizeof rules));
    require_ok(gg_mines_get_board(mines, view, 480));
    require_ok(gg_mines_solver_create(&rules, NULL, &solver, NULL));
    require_ok(gg_mines_solver_sample(solver, view, 480, 0, 0, GG_MINES_WISH_ANY, 3, layout));
    require_ok(gg_mines_move_mines(mines, layout, 480));
    require(gg_game_hash(game) != before, "no mine moved");
    gg_replay *replay = open_file(file_of(game), NULL);
    gg_action action;
    size_t count;
    require_ok(gg_replay_get_actions(replay, 1, &action, 1, &count));
    require_same_bytes(&action, &(gg_action){.type = GG_ACTION_MOVE_MINES}, sizeof action);
    require_equal(gg_game_apply(game, &action, 1), GG_ERR_ARGUMENT);
    require_ok(gg_replay_seek(replay, 2));
    require_equal(gg_game_hash(gg_replay_game(replay)), gg_game_hash(game));
    gg_replay_destroy(replay);
    gg_mines_solver_destroy(solver);
    gg_game_destroy(game);
}
END_TEST

START_TEST(null_and_short_buffers_are_refused) {
    gg_game *game = recording_game(&subject_2048, two_tiles, NULL);
    gg_game *resumed = game;
    gg_action list[2] = {{.type = GG_ACTION_MOVE, .value = GG_LEFT}, {GG_ACTION_DRAW, .value = 2}};
    size_t length;
    require_ok(gg_game_apply(game, list, 2));
    require_equal(gg_game_record(NULL), GG_ERR_ARGUMENT);
    require_equal(gg_game_save_replay(NULL, NULL, 0, &length), GG_ERR_ARGUMENT);
    require_equal(gg_game_save_replay(game, NULL, 0, NULL), GG_ERR_ARGUMENT);
    require_equal(gg_game_save_replay(game, list, sizeof list, &length), GG_ERR_BUFFER);
    require_equal(length, record_length(game));
    gg_replay *replay = open_file(file_of(game), NULL);
    require_equal(gg_replay_get_actions(replay, 0, list, 1, &length), GG_ERR_BUFFER);
    require_equal(length, 2);
    require_ok(gg_replay_get_actions(replay, 0, NULL, 0, &length));
    require_equal(gg_replay_get_actions(replay, 1, list, 2, &length), GG_ERR_ARGUMENT);
    require_equal(gg_replay_seek(replay, 2), GG_ERR_ARGUMENT);
    require_equal(gg_replay_resume(replay, NULL, NULL), GG_ERR_ARGUMENT);
    gg_replay_destroy(replay);
    require_equal(gg_replay_open(NULL, 9, NULL, &replay, NULL), GG_ERR_ARGUMENT);
    require_equal(gg_replay_open(list, 9, NULL, NULL, NULL), GG_ERR_ARGUMENT);
    require_equal(gg_replay_step(NULL) | gg_replay_seek(NULL, 0), GG_ERR_ARGUMENT);
    require_equal(gg_replay_resume(NULL, NULL, &resumed), GG_ERR_ARGUMENT);
    require(!replay && !resumed && !gg_replay_game(NULL), "a handle was left");
    require_equal(gg_replay_length(NULL) + gg_replay_position(NULL), 0);
    gg_replay_destroy(NULL);
    gg_game_destroy(game);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, the_bytes_are_as_the_manual_says);
    tcase_add_test(tests, a_callers_draws_follow_their_step);
    tcase_add_test(tests, a_classic_move_takes_one_byte);
    tcase_add_loop_test(tests, ticks_in_a_row_are_one_step_while_their_sum_fits, 0, SUBJECT_COUNT);
    tcase_add_loop_test(tests, a_new_game_begins_a_new_record, 0, 4);
    tcase_add_test(tests, clones_and_copies_do_not_record);
    tcase_add_test(tests, typed_calls_refuse_bad_arguments_while_recording);
    tcase_add_test(tests, moved_mines_are_kept_but_not_shown);
    tcase_add_test(tests, null_and_short_buffers_are_refused);
}
