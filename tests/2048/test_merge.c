/* The merge rules: their ladders, events, text and saves. test_slide.c has their slides. */
#include "../support/saves.h"
#include "boards.h"

static const struct {
    const char *text;
    int64_t second; /* the value of a double */
    int64_t top;
    int64_t no_tile;
} ladders[] = {
    {"merge: pairs / base: 3 / . . / . .", 6, INT64_C(3) << 48, 9},
    {"merge: triples / base: 1 / . . / . .", 3, INT64_C(4052555153018976267), 2},
    {"merge: triples / base: 255 / . . / . .", 765, INT64_C(4252681333414975095), 510},
    {"merge: fibonacci / base: 1 / . . / . .", 2, INT64_C(7540113804746346429), 4},
    {"merge: fibonacci / base: 2 / . . / . .", 4, INT64_C(5760134388741632240), 8},
};

START_TEST(a_ladder_ends_at_its_top_and_has_only_its_own_values) {
    gg_2048 *game = game_from(ladders[_i].text, NULL);
    gg_2048_cell cell = {.value = ladders[_i].top};
    require_ok(gg_2048_set_cell(game, 0, 0, &cell));
    require_ok(gg_2048_get_cell(game, 0, 0, &cell));
    require_equal(cell.value, ladders[_i].top);
    const int64_t refused[] = {ladders[_i].no_tile, ladders[_i].top + 1, INT64_MAX, -2};
    for (int i = 0; i < COUNT(refused); i++)
        require_equal(gg_2048_set_cell(game, 0, 0, &(gg_2048_cell){.value = refused[i]}),
                      GG_ERR_ARGUMENT);
    gg_2048_destroy(game);
}
END_TEST

START_TEST(a_double_is_the_second_rung) {
    char text[100];
    snprintf(text, sizeof text, "double_percent: 100 / start_tiles: 4 / %s", ladders[_i].text);
    gg_2048 *game = game_from(text, NULL);
    gg_2048_cell cells[4];
    require_ok(gg_2048_get_board(game, cells, 4));
    for (int cell = 0; cell < 4; cell++)
        require_equal(cells[cell].value, ladders[_i].second);
    gg_2048_destroy(game);
}
END_TEST

START_TEST(a_triple_has_two_merges_and_one_score_and_comes_apart_on_undo) {
    gg_2048 *game = game_from("merge: triples / 2 . 2 2 / . . . .", NULL);
    gg_2048_cell cells[8];
    require_ok(gg_2048_get_board(game, cells, 8));
    require_ok(gg_2048_slide(game, GG_LEFT));
    size_t count;
    const gg_event *events = gg_2048_events(game, &count);
    require_equal(count_events(events, count, GG_EVENT_MERGE), 2);
    require_equal(count_events(events, count, GG_EVENT_SCORE), 1);
    require_equal(find_event(events, count, GG_EVENT_SCORE, 0)->value, 6);
    for (size_t i = 0; i < 2; i++) {
        const gg_event *merge = find_event(events, count, GG_EVENT_MERGE, i);
        require_equal(merge->tile, cells[0].tile);
        require_equal(merge->other, cells[2 + i].tile);
        require_equal(merge->value, 6);
    }
    require_ok(gg_2048_undo(game));
    require_board(game, "2 . 2 2 / . . . .");
    events = gg_2048_events(game, &count);
    require_equal(count_events(events, count, GG_EVENT_SPAWN), 2);
    gg_2048_destroy(game);
}
END_TEST

START_TEST(only_a_merge_of_the_rule_keeps_a_full_board_alive) {
    static const struct {
        const char *text;
        uint32_t legal;
    } boards[] = {
        {"merge: triples / 2 2 6 / 2 2 6", 0},
        {"merge: triples / 2 2 2 / 2 2 6", 1 << GG_LEFT | 1 << GG_RIGHT},
        {"merge: fibonacci / base: 1 / 2 2 / 2 2", 0},
        {"merge: fibonacci / base: 1 / 2 8 / 3 21", 1 << GG_UP | 1 << GG_DOWN},
    };
    for (int i = 0; i < COUNT(boards); i++) {
        gg_2048 *game = game_from(boards[i].text, NULL);
        require_equal(gg_2048_legal_mask(game), boards[i].legal);
        gg_2048_destroy(game);
    }
}
END_TEST

START_TEST(pairs_are_saved_and_written_as_release_one_did) {
    gg_2048 *game = game_from(ladders[_i].text, NULL);
    bool is_new = !strstr(ladders[_i].text, "pairs");
    uint8_t save[200];
    char text[200];
    size_t length;
    require_ok(gg_2048_save(game, save, sizeof save, &length));
    require_equal(save[SAVE_VERSION_AT], is_new ? 2 : 1);
    require_ok(gg_2048_to_text(game, text, sizeof text, &length));
    require_equal(strstr(text, "merge:") != NULL, is_new);
    gg_2048_destroy(game);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, a_ladder_ends_at_its_top_and_has_only_its_own_values, 0,
                        COUNT(ladders));
    tcase_add_loop_test(tests, a_double_is_the_second_rung, 0, COUNT(ladders));
    tcase_add_test(tests, a_triple_has_two_merges_and_one_score_and_comes_apart_on_undo);
    tcase_add_test(tests, only_a_merge_of_the_rule_keeps_a_full_board_alive);
    tcase_add_loop_test(tests, pairs_are_saved_and_written_as_release_one_did, 0, COUNT(ladders));
}
