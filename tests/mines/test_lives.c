/* Extra lives. */
#include "../support/saves.h"
#include "boards.h"

static void require_counter(const gg_mines *game, int64_t lives) {
    size_t count;
    const gg_event *events = gg_mines_events(game, &count);
    require_equal(count_events(events, count, GG_EVENT_COUNTER), 1);
    const gg_event *counter = find_event(events, count, GG_EVENT_COUNTER, 0);
    require_equal(counter->kind, GG_COUNTER_LIVES_LEFT);
    require_equal(counter->value, lives);
    require_equal(gg_mines_lives_left(game), lives);
}

START_TEST(a_mine_costs_a_life_and_gives_nothing_else_away) {
    gg_mines *game = game_from("extra_lives: 1|*.*.*.", NULL);
    require_counter(game, 1);
    require_ok(gg_mines_flag(game, 5, 0));
    require_ok(gg_mines_reveal(game, 0, 0));
    require_view(game, "S????F");
    require_counter(game, 0);
    require_equal(gg_mines_state(game), GG_STATE_PLAYING);
    require_equal(gg_mines_remaining(game), 1);
    require_equal(gg_mines_reveal(game, 0, 0), GG_REJECTED);
    require_equal(gg_mines_flag(game, 0, 0), GG_REJECTED);
    require_equal(gg_mines_chord(game, 0, 0), GG_REJECTED);
    require_ok(gg_mines_reveal(game, 2, 0));
    require_view(game, "S?X?*W");
    require_equal(gg_mines_state(game), GG_STATE_LOST);
    gg_mines_destroy(game);
}
END_TEST

START_TEST(a_survived_mine_counts_as_a_flag_and_outlasts_the_win) {
    gg_mines *game = game_from("extra_lives: 3|*..*", NULL);
    require_ok(gg_mines_reveal(game, 0, 0));
    require_ok(gg_mines_reveal(game, 1, 0));
    require_ok(gg_mines_chord(game, 1, 0));
    require_view(game, "S11F");
    require_equal(gg_mines_state(game), GG_STATE_WON);
    require_equal(gg_mines_remaining(game), 0);
    gg_mines_destroy(game);
}
END_TEST

START_TEST(a_chord_sets_off_one_mine) {
    gg_mines *game = game_from("extra_lives: 2|*.*|...|...|view:|???|?2?|F?F", NULL);
    require_ok(gg_mines_chord(game, 1, 1));
    require_view(game, "S2?|121|F0F");
    require_counter(game, 1);
    gg_mines_destroy(game);
}
END_TEST

START_TEST(undo_and_restart_give_the_life_back) {
    gg_mines *game = game_from("extra_lives: 2|*.*.|view:|S???", NULL);
    require_counter(game, 1);
    require_ok(gg_mines_reveal(game, 2, 0));
    require_ok(gg_mines_undo(game));
    require_counter(game, 1);
    require_ok(gg_mines_redo(game));
    require_counter(game, 0);
    require_ok(gg_mines_restart(game, 1));
    require_view(game, "S???");
    require_counter(game, 1);
    gg_mines_destroy(game);
}
END_TEST

START_TEST(only_a_game_with_lives_has_a_counter_and_the_second_format) {
    static snapshot save;
    gg_mines *game = game_from(_i ? "extra_lives: 1|*." : "*.", NULL);
    size_t count;
    const gg_event *events = gg_mines_events(game, &count);
    require_equal(count_events(events, count, GG_EVENT_COUNTER), _i);
    take_snapshot(game, &save);
    require_equal(save.bytes[SAVE_VERSION_AT], 1 + _i);
    gg_mines_destroy(game);
}
END_TEST

static const struct {
    const char *text;
    const char *cause;
} faults[] = {{"*.*.\nview:\nS???", "extra_lives allows"},
              {"extra_lives: 1\n*.*.\nview:\nS?S?", "extra_lives allows"},
              {"extra_lives: 1\n*.*.\nview:\n?S??", "a safe cell shows a mine"},
              {"extra_lives: 1\n*.*.\nview:\nX???", "an extra life is left"},
              {"extra_lives: 1\nmines: 1\nview:\nS????", "without a board"},
              {"extra_lives: -1", "extra_lives"}};

START_TEST(refuses_a_text_that_no_game_could_show) {
    gg_mines *game;
    gg_error error;
    require_equal(gg_mines_from_text(faults[_i].text, SIZE_MAX, 1, NULL, &game, &error),
                  GG_ERR_FORMAT);
    require(strstr(error.message, faults[_i].cause), "it says: %s", error.message);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, a_mine_costs_a_life_and_gives_nothing_else_away);
    tcase_add_test(tests, a_survived_mine_counts_as_a_flag_and_outlasts_the_win);
    tcase_add_test(tests, a_chord_sets_off_one_mine);
    tcase_add_test(tests, undo_and_restart_give_the_life_back);
    tcase_add_loop_test(tests, only_a_game_with_lives_has_a_counter_and_the_second_format, 0, 2);
    tcase_add_loop_test(tests, refuses_a_text_that_no_game_could_show, 0, COUNT(faults));
}
