/* Moving the hidden mines. */
#include "boards.h"

static gg_status move_to(gg_mines *game, const char *layout) {
    uint8_t is_mine[16];
    size_t count = strlen(layout);
    for (size_t cell = 0; cell < count; cell++)
        is_mine[cell] = layout[cell] == '*' ? UINT8_MAX : 0;
    return gg_mines_move_mines(game, is_mine, count);
}

/* It shows "?1????" over "*....*", and has one extra life. */
static gg_mines *start(void) {
    gg_mines_rules rules = rules_of(6, 1, 2, GG_MINES_SQUARE, GG_MINES_FIRST_ANY);
    rules.extra_lives = 1;
    gg_mines *game = game_under(rules, 1, NULL);
    require_ok(move_to(game, "*....*"));
    require_equal(gg_mines_undo_count(game), 0);
    require_ok(gg_mines_reveal(game, 1, 0));
    return game;
}

START_TEST(the_player_sees_nothing_and_plays_on_the_new_layout) {
    gg_mines *game = start();
    size_t count;
    require_ok(move_to(game, "..**.."));
    gg_mines_events(game, &count);
    require_equal(count, 0);
    require_view(game, "?1????");
    require_layout(game, "..**..");
    require_ok(gg_mines_reveal(game, 0, 0));
    require_ok(gg_mines_reveal(game, 5, 0));
    require_view(game, "01FF10");
    gg_mines_destroy(game);
}
END_TEST

START_TEST(it_joins_the_last_undo_step) {
    gg_mines *game = start();
    require_ok(gg_mines_flag(game, 5, 0));
    require_ok(gg_mines_undo(game));
    require_ok(move_to(game, "..**.."));
    require_ok(move_to(game, "..*.*."));
    require_equal(gg_mines_redo_count(game), 0);
    require_equal(gg_mines_undo_count(game), 1);
    require_ok(gg_mines_undo(game));
    require_view(game, "??????");
    require_layout(game, "*....*");
    require_ok(gg_mines_redo(game));
    require_view(game, "?1????");
    require_layout(game, "..*.*.");
    gg_mines_destroy(game);
}
END_TEST

START_TEST(the_layout_must_fit) {
    static const char *const misfits[] = {"*.....", "*...**", "*.*...", "....**",
                                          "**....", "*...*.", "*...*"};
    gg_mines *game = start();
    require_ok(gg_mines_reveal(game, 5, 0));
    for (int i = 0; i < COUNT(misfits); i++)
        require_equal(move_to(game, misfits[i]), GG_ERR_ARGUMENT);
    require_equal(gg_mines_move_mines(game, NULL, 6), GG_ERR_ARGUMENT);
    require_equal(move_to(NULL, "..*..*"), GG_ERR_ARGUMENT);
    require_layout(game, "*....*");
    require_ok(move_to(game, "..*..*"));
    gg_mines_destroy(game);
}
END_TEST

START_TEST(only_drawn_mines_in_play_can_move) {
    gg_mines *games[] = {game_from("width: 6|height: 1|mines: 2", NULL), game_from("*....*", NULL),
                         start()};
    require_ok(gg_mines_reveal(games[2], 3, 0));
    for (int i = 0; i < COUNT(games); i++) {
        require_equal(move_to(games[i], "*....*"), GG_REJECTED);
        gg_mines_destroy(games[i]);
    }
}
END_TEST

START_TEST(a_restart_deals_anew) {
    gg_mines *game = start();
    gg_mines *twin = start();
    require_ok(move_to(game, "..**.."));
    require_ok(gg_mines_restart(game, 5));
    require_ok(gg_mines_restart(twin, 5));
    ck_assert_uint_eq(gg_mines_hash(game), gg_mines_hash(twin));
    gg_mines_destroy(game);
    gg_mines_destroy(twin);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, the_player_sees_nothing_and_plays_on_the_new_layout);
    tcase_add_test(tests, it_joins_the_last_undo_step);
    tcase_add_test(tests, the_layout_must_fit);
    tcase_add_test(tests, only_drawn_mines_in_play_can_move);
    tcase_add_test(tests, a_restart_deals_anew);
}
