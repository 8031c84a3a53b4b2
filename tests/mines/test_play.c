#include "boards.h"

START_TEST(flags_stop_the_flood_and_a_chord_resumes_it) {
    gg_mines *game = game_from("....*", NULL);
    require_ok(gg_mines_flag(game, 1, 0));
    require_ok(gg_mines_reveal(game, 0, 0));
    require_view(game, "0F???");
    require_ok(gg_mines_flag(game, 1, 0));
    require_ok(gg_mines_chord(game, 0, 0));
    require_view(game, "0001F");
    require_equal(gg_mines_state(game), GG_STATE_WON);
    require_equal(gg_mines_remaining(game), 0);
    gg_mines_destroy(game);
}
END_TEST

START_TEST(flags_never_decide_the_game) {
    gg_mines *game = game_from("*..", NULL);
    require_ok(gg_mines_reveal(game, 1, 0));
    require_ok(gg_mines_flag(game, 0, 0));
    require_equal(gg_mines_state(game), GG_STATE_PLAYING);
    require_ok(gg_mines_flag(game, 2, 0));
    require_equal(gg_mines_remaining(game), -1);
    require_equal(gg_mines_reveal(game, 2, 0), GG_REJECTED);
    require_equal(gg_mines_reveal(game, 1, 0), GG_REJECTED);
    require_equal(gg_mines_flag(game, 1, 0), GG_REJECTED);
    require_view(game, "F1F");
    gg_mines_destroy(game);
}
END_TEST

START_TEST(a_lone_safe_cell_wins_at_once) {
    gg_mines *game = game_under(rules_of(3, 3, 8, GG_MINES_SQUARE, GG_MINES_FIRST_SAFE), 1, NULL);
    require_ok(gg_mines_reveal(game, 1, 1));
    require_view(game, "FFF|F8F|FFF");
    require_equal(gg_mines_state(game), GG_STATE_WON);
    gg_mines_destroy(game);
    for (int32_t first = GG_MINES_FIRST_ANY; first <= GG_MINES_FIRST_NO_GUESS; first++) {
        game = game_under(rules_of(1, 1, 0, GG_MINES_TORUS, first), 1, NULL);
        require_equal(gg_mines_state(game), GG_STATE_PLAYING);
        require_ok(gg_mines_reveal(game, 0, 0));
        require_equal(gg_mines_state(game), GG_STATE_WON);
        gg_mines_destroy(game);
    }
}
END_TEST

START_TEST(question_marks_cycle_and_stop_nothing) {
    gg_mines *game = game_from("question_marks: yes|....*.", NULL);
    static const char *const cycle[] = {"?F????", "?Q????", "??????", "?F????", "?Q????"};
    for (int i = 0; i < COUNT(cycle); i++) {
        require_ok(gg_mines_flag(game, 1, 0));
        require_view(game, cycle[i]);
        require_equal(gg_mines_remaining(game), cycle[i][1] != 'F');
    }
    require_ok(gg_mines_reveal(game, 0, 0));
    require_view(game, "0001??");
    for (int i = 0; i < 4; i++)
        require_ok(gg_mines_flag(game, 4 + i % 2, 0));
    require_ok(gg_mines_reveal(game, 5, 0));
    require_view(game, "0001F1");
    gg_mines_destroy(game);
}
END_TEST

START_TEST(a_flag_chord_flags_what_its_number_needs) {
    gg_mines *game =
        game_from("question_marks: yes|extra_lives: 1|**.|*..|*..|...|view:|SQ?|?41|F2?|???", NULL);
    require_equal(gg_mines_flag_chord(game, 1, 1), GG_REJECTED);
    require_equal(gg_mines_flag_chord(game, 0, 1), GG_REJECTED);
    require_equal(gg_mines_flag_chord(game, 3, 0), GG_ERR_ARGUMENT);
    require_equal(gg_mines_flag_chord(NULL, 0, 0), GG_ERR_ARGUMENT);
    require_ok(gg_mines_flag(game, 0, 3));
    require_ok(gg_mines_flag(game, 1, 3));
    require_ok(gg_mines_reveal(game, 2, 0));
    require_ok(gg_mines_reveal(game, 2, 2));
    require_ok(gg_mines_flag_chord(game, 1, 1));
    require_view(game, "SF1|F41|F20|FF0");
    require_equal(gg_mines_remaining(game), -2);
    require_equal(stats_of(game).chord_clicks, 1);
    require_equal(gg_mines_flag_chord(game, 1, 1), GG_REJECTED);
    require_ok(gg_mines_undo(game));
    require_view(game, "SQ1|?41|F20|FF0");
    gg_mines_destroy(game);
}
END_TEST

START_TEST(a_chord_needs_its_flags_and_something_to_open) {
    gg_mines *game = game_from("*..|...|..*|...", NULL);
    require_equal(gg_mines_chord(game, 2, 0), GG_REJECTED);
    require_ok(gg_mines_reveal(game, 0, 1));
    require_equal(gg_mines_chord(game, 0, 1), GG_REJECTED);
    require_ok(gg_mines_flag(game, 0, 0));
    require_ok(gg_mines_flag(game, 1, 0));
    require_equal(gg_mines_chord(game, 0, 1), GG_REJECTED);
    require_ok(gg_mines_flag(game, 1, 0));
    require_ok(gg_mines_chord(game, 0, 1));
    require_view(game, "F1?|12?|01?|01?");
    require_equal(gg_mines_chord(game, 0, 1), GG_REJECTED);
    gg_mines_destroy(game);
}
END_TEST

START_TEST(a_chord_over_wrong_flags_loses_once) {
    gg_mines *game = game_from("board:|*.*|...|...|view:|???|?2?|F?F", NULL);
    require_ok(gg_mines_chord(game, 1, 1));
    require_view(game, "X2*|121|W0W");
    require_equal(gg_mines_state(game), GG_STATE_LOST);
    gg_mines_destroy(game);
}
END_TEST

START_TEST(a_loss_shows_the_mines_and_undo_hides_them) {
    gg_mines *game = game_from("question_marks: yes|board:|****....|view:|FQ??FQ?0", NULL);
    require_ok(gg_mines_reveal(game, 3, 0));
    require_view(game, "F**XWQ?0");
    require_equal(gg_mines_remaining(game), 2);
    require_equal(gg_mines_reveal(game, 6, 0), GG_REJECTED);
    require_equal(gg_mines_flag(game, 6, 0), GG_REJECTED);
    require_equal(gg_mines_chord(game, 7, 0), GG_REJECTED);
    require_ok(gg_mines_undo(game));
    require_view(game, "FQ??FQ?0");
    require_equal(gg_mines_state(game), GG_STATE_PLAYING);
    gg_mines_destroy(game);
}
END_TEST

START_TEST(a_loss_finds_a_wrong_flag_far_from_any_mine) {
    gg_mines *game =
        game_under(rules_of(200, 100, 0, GG_MINES_SQUARE, GG_MINES_FIRST_ANY), 1, NULL);
    require_ok(gg_mines_set_layout(game, (uint8_t[20000]){1}, 20000));
    require_ok(gg_mines_flag(game, 199, 99));
    if (_i) {
        static char save[1 << 15];
        size_t length;
        require_ok(gg_mines_save(game, save, sizeof save, &length));
        gg_mines_destroy(game);
        require_ok(gg_mines_load(save, length, NULL, &game, NULL));
    }
    require_ok(gg_mines_reveal(game, 0, 0));
    gg_mines_cell cell;
    require_ok(gg_mines_get_cell(game, 199, 99, &cell));
    require_equal(cell.kind, GG_MINES_WRONG_FLAG);
    gg_mines_destroy(game);
}
END_TEST

static void require_ripple(const gg_mines *game, bool undone) {
    size_t count;
    const gg_event *events = gg_mines_events(game, &count);
    require_equal(count, 4 * 3 + 1);
    for (size_t i = 0; i < count - 2; i++) {
        require_equal(events[i].type, undone ? GG_EVENT_MARK : GG_EVENT_REVEAL);
        require_equal(events[i].kind, undone ? GG_MINES_COVERED : GG_MINES_OPEN);
        require_equal(events[i].beat, events[i].x > events[i].y ? events[i].x : events[i].y);
    }
    const gg_event *mine = &events[count - 2];
    const gg_event *state = &events[count - 1];
    require(mine->type == GG_EVENT_MARK && mine->x == 3 && mine->y == 2, "the mine is not marked");
    require_equal(mine->kind, undone ? GG_MINES_COVERED : GG_MINES_FLAG);
    require_equal(state->type, GG_EVENT_STATE);
    require_equal(state->value, undone ? GG_STATE_PLAYING : GG_STATE_WON);
    require(mine->beat == 4 && state->beat == 4, "the end is not in the beat after the flood");
}

START_TEST(beats_are_distances_along_the_flood) {
    gg_mines *game = game_from("....|....|...*", NULL);
    require_ok(gg_mines_reveal(game, 0, 0));
    require_ripple(game, false);
    require_ok(gg_mines_undo(game));
    require_ripple(game, true);
    require_ok(gg_mines_redo(game));
    require_ripple(game, false);
    gg_mines_destroy(game);
}
END_TEST

START_TEST(the_flood_follows_the_topology) {
    static const struct {
        const char *text, *view;
    } cases[] = {{"topology: square|..*..|..*..|..*..", "02???|03???|02???"},
                 {"topology: torus|..*..|..*..|..*..", "03F30|03F30|03F30"},
                 {"topology: hex|..*..|..*..|..*..", "01???|03???|01???"}};
    for (int i = 0; i < COUNT(cases); i++) {
        gg_mines *game = game_from(cases[i].text, NULL);
        require_ok(gg_mines_reveal(game, 0, 0));
        require_view(game, cases[i].view);
        gg_mines_destroy(game);
    }
}
END_TEST

START_TEST(a_million_cells_open_at_once) {
    enum { SIDE = 1000, CELLS = SIDE * SIDE };
    gg_mines *game = game_under(rules_of(SIDE, SIDE, 0, 0, GG_MINES_FIRST_ANY), 1, NULL);
    static uint8_t is_mine[CELLS] = {0};
    is_mine[0] = 1;
    require_ok(gg_mines_set_layout(game, is_mine, CELLS));
    require_ok(gg_mines_reveal(game, SIDE - 1, SIDE - 1));
    size_t count;
    const gg_event *events = gg_mines_events(game, &count);
    require_equal(count_events(events, count, GG_EVENT_REVEAL), CELLS - 1);
    require_equal(gg_mines_state(game), GG_STATE_WON);
    require_equal(stats_of(game).bbbv_solved, 1);
    gg_mines_destroy(game);
}
END_TEST

/* Flags fence the first click in, so that nothing here changes more than a few cells. */
START_TEST(history_grows_by_the_cells_changed) {
    heap memory = {0};
    gg_host host = heap_host(&memory);
    gg_mines *game = game_under(rules_of(1024, 1024, 5, 0, GG_MINES_FIRST_OPENING), 1, &host);
    static uint8_t is_mine[1024 * 1024];
    size_t at_the_start = memory.live_bytes;
    for (int32_t cell = 1; cell < 4; cell++)
        require_ok(gg_mines_flag(game, cell % 2, cell / 2));
    require_ok(gg_mines_reveal(game, 0, 0));
    require_ok(gg_mines_get_layout(game, is_mine, sizeof is_mine));
    int32_t mine = 0;
    while (!is_mine[mine])
        mine++;
    require_ok(gg_mines_reveal(game, mine % 1024, mine / 1024));
    require_equal(gg_mines_state(game), GG_STATE_LOST);
    while (gg_mines_undo_count(game))
        require_ok(gg_mines_undo(game));
    require(memory.peak_bytes - at_the_start < 8192, "it took %zu bytes more",
            memory.peak_bytes - at_the_start);
    gg_mines_destroy(game);
}
END_TEST

START_TEST(bad_arguments_change_nothing) {
    gg_status (*const actions[])(gg_mines *, int32_t, int32_t) = {gg_mines_reveal, gg_mines_flag,
                                                                  gg_mines_chord};
    static const int32_t places[][2] = {{-1, 0}, {0, -1}, {3, 0}, {0, 1}, {INT32_MAX, INT32_MIN}};
    gg_mines *game = game_from("*..", NULL);
    gg_mines_cell cells[3];
    size_t count;
    for (int i = 0; i < COUNT(actions) * COUNT(places); i++) {
        const int32_t *place = places[i / COUNT(actions)];
        require_equal(actions[i % COUNT(actions)](NULL, 0, 0), GG_ERR_ARGUMENT);
        require_equal(actions[i % COUNT(actions)](game, place[0], place[1]), GG_ERR_ARGUMENT);
        require_equal(gg_mines_get_cell(game, place[0], place[1], cells), GG_ERR_ARGUMENT);
        require_equal(gg_mines_neighbors(game, place[0], place[1], NULL, 0, &count),
                      GG_ERR_ARGUMENT);
    }
    gg_mines_events(game, &count);
    require_equal(count, 0);
    require_view(game, "???");
    require_equal(gg_mines_get_board(game, cells, 2), GG_ERR_BUFFER);
    require_equal(gg_mines_get_board(game, NULL, 3), GG_ERR_ARGUMENT);
    require_equal(gg_mines_get_cell(game, 0, 0, NULL), GG_ERR_ARGUMENT);
    require_equal(gg_mines_remaining(NULL), 0);
    gg_mines_destroy(game);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, flags_stop_the_flood_and_a_chord_resumes_it);
    tcase_add_test(tests, flags_never_decide_the_game);
    tcase_add_test(tests, a_lone_safe_cell_wins_at_once);
    tcase_add_test(tests, question_marks_cycle_and_stop_nothing);
    tcase_add_test(tests, a_flag_chord_flags_what_its_number_needs);
    tcase_add_test(tests, a_chord_needs_its_flags_and_something_to_open);
    tcase_add_test(tests, a_chord_over_wrong_flags_loses_once);
    tcase_add_test(tests, a_loss_shows_the_mines_and_undo_hides_them);
    tcase_add_loop_test(tests, a_loss_finds_a_wrong_flag_far_from_any_mine, 0, 2);
    tcase_add_test(tests, beats_are_distances_along_the_flood);
    tcase_add_test(tests, the_flood_follows_the_topology);
    tcase_add_test(tests, a_million_cells_open_at_once);
    tcase_add_test(tests, history_grows_by_the_cells_changed);
    tcase_add_test(tests, bad_arguments_change_nothing);
}
