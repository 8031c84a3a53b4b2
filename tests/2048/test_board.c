#include "boards.h"

START_TEST(start_tiles_are_dealt_only_onto_a_board_with_none) {
    script lines = {0};
    gg_host host = scripted_host(&lines);
    gg_2048 *game = game_from("double_percent: 0 / . 8 / . .", &host);
    require_board(game, ". 8 / . .");
    require_ok(gg_2048_set_board(game, (gg_2048_cell[4]){{.value = GG_2048_WALL}}, 4));
    require_board(game, "# 2 / 2 .");
    gg_2048_destroy(game);
    game = game_from("double_percent: 0 / # # / # .", &host);
    require_board(game, "# # / # 2");
    require_equal(gg_2048_state(game), GG_STATE_LOST);
    gg_2048_destroy(game);
}
END_TEST

START_TEST(restart_returns_to_the_start_position) {
    gg_2048 *game = game_from("2 2 # / . . .", NULL);
    require_ok(gg_2048_move(game, GG_LEFT));
    require_ok(gg_2048_restart(game, 7));
    require_board(game, "2 2 # / . . .");
    require_equal(gg_2048_score(game), 0);
    require_equal(gg_2048_undo_count(game), 0);
    gg_2048_destroy(game);
}
END_TEST

static const int64_t impossible[] = {1, 3, 6, -2, INT64_MIN, INT64_MAX, (int64_t)2 << 49};

START_TEST(a_value_that_is_no_tile_is_refused) {
    gg_2048 *game = game_from("2 . / . 4", NULL);
    gg_2048_cell cells[4] = {{.value = 8}, {.value = impossible[_i]}};
    require_equal(gg_2048_set_board(game, cells, 4), GG_ERR_ARGUMENT);
    require_equal(gg_2048_set_cell(game, 0, 0, &cells[1]), GG_ERR_ARGUMENT);
    require_board(game, "2 . / . 4");
    gg_2048_destroy(game);
}
END_TEST

START_TEST(wrong_counts_and_places_are_refused) {
    gg_2048 *game = game_from("2 . / . 4", NULL);
    gg_2048_cell cells[5] = {0};
    require_equal(gg_2048_set_board(game, cells, 3), GG_ERR_ARGUMENT);
    require_equal(gg_2048_set_board(game, cells, 5), GG_ERR_ARGUMENT);
    require_equal(gg_2048_set_board(game, NULL, 4), GG_ERR_ARGUMENT);
    require_equal(gg_2048_set_cell(game, 2, 0, cells), GG_ERR_ARGUMENT);
    require_equal(gg_2048_set_cell(game, 0, 0, NULL), GG_ERR_ARGUMENT);
    require_equal(gg_2048_get_cell(game, 0, -1, cells), GG_ERR_ARGUMENT);
    require_equal(gg_2048_get_board(game, cells, 3), GG_ERR_BUFFER);
    require_ok(gg_2048_get_board(game, cells, 5));
    require_equal(gg_2048_move(NULL, GG_UP), GG_ERR_ARGUMENT);
    require_equal(gg_2048_score(NULL), 0);
    require_equal(gg_2048_legal_mask(NULL), 0);
    gg_2048_destroy(game);
}
END_TEST

static void require_cause(gg_status status, const gg_error *error, const char *cause) {
    require_equal(status, GG_ERR_ARGUMENT);
    require(strstr(error->message, cause), "\"%s\" lacks \"%s\"", error->message, cause);
}

START_TEST(validation_names_the_cause_and_changes_nothing) {
    gg_2048 *game = game_from("merge: triples / 2 . / . 6", NULL);
    gg_2048_cell cells[4] = {{.value = 18}, {.value = GG_2048_WALL}, {.value = 4}};
    gg_error error;
    require_cause(gg_2048_validate_board(game, cells, 4, &error), &error,
                  "4 is no tile; a tile is the base, 2, times 1, 3, 9, 27 and so on; "
                  "the cell is (0, 1)");
    require_cause(gg_2048_validate_board(game, cells, 3, &error), &error, "has 4 cells");
    require_cause(gg_2048_validate_board(game, NULL, 4, &error), &error, "cells is NULL");
    require_cause(gg_2048_validate_cell(game, 2, 0, cells, &error), &error, "off the board");
    require_cause(gg_2048_validate_cell(NULL, 0, 0, cells, &error), &error, "game is NULL");
    require_equal(gg_2048_validate_cell(game, 1, 1, &cells[2], NULL), GG_ERR_ARGUMENT);
    require_ok(gg_2048_validate_cell(game, 1, 1, cells, &error));
    require_ok(error.status);
    cells[2].value = 0;
    require_ok(gg_2048_validate_board(game, cells, 4, NULL));
    require_board(game, "2 . / . 6");
    gg_2048_destroy(game);
}
END_TEST

START_TEST(an_edit_joins_the_last_undo_step) {
    gg_2048 *game = game_from("2 2 / . .", NULL);
    require_ok(gg_2048_slide(game, GG_LEFT));
    require_ok(gg_2048_set_cell(game, 1, 1, &(gg_2048_cell){.value = 16}));
    require_equal(gg_2048_undo_count(game), 1);
    require_ok(gg_2048_undo(game));
    require_board(game, "2 2 / . .");
    require_ok(gg_2048_redo(game));
    require_board(game, "4 . / . 16");
    gg_2048_destroy(game);
}
END_TEST

START_TEST(the_state_follows_an_edit) {
    gg_2048 *game = game_from("target: 64 / 2 4 / 8 16", NULL);
    require_equal(gg_2048_state(game), GG_STATE_LOST);
    require_ok(gg_2048_set_cell(game, 0, 0, &(gg_2048_cell){.value = 64}));
    require_equal(gg_2048_state(game), GG_STATE_WON);
    require_ok(gg_2048_set_cell(game, 0, 0, &(gg_2048_cell){0}));
    require_equal(gg_2048_state(game), GG_STATE_PLAYING);
    gg_2048_progress progress;
    require_ok(gg_2048_get_progress(game, &progress, sizeof progress));
    require_equal(progress.target_reached, 1);
    require_equal(progress.largest_tile, 16);
    require_equal(progress.moves_made, 0);
    gg_2048_destroy(game);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, start_tiles_are_dealt_only_onto_a_board_with_none);
    tcase_add_test(tests, restart_returns_to_the_start_position);
    tcase_add_loop_test(tests, a_value_that_is_no_tile_is_refused, 0, COUNT(impossible));
    tcase_add_test(tests, wrong_counts_and_places_are_refused);
    tcase_add_test(tests, validation_names_the_cause_and_changes_nothing);
    tcase_add_test(tests, an_edit_joins_the_last_undo_step);
    tcase_add_test(tests, the_state_follows_an_edit);
}
