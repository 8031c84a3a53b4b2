/* The laws go through the generic calls. This shows that their typed twins do the same. */
#include "../harness/harness.h"
#include "../support/saves.h"

static const gg_host undoing = {sizeof(gg_host), .undo_limit = 9};

/* Defines a test that treats one game by its typed name, and a clone by its generic one. */
#define TEST_TWINS(X, KIND)                                                                        \
    START_TEST(the_typed_twins_agree_in_##X) {                                                     \
        static snapshot save;                                                                      \
        gg_##X *typed;                                                                             \
        gg_##X *clone;                                                                             \
        size_t count;                                                                              \
        require_ok(gg_##X##_create(NULL, 1, &undoing, &typed, NULL));                              \
        gg_game *same = gg_##X##_game(typed);                                                      \
        require(gg_game_as_##X(same) == typed && gg_game_kind(same) == (KIND), "not its kind");    \
        require_equal(!gg_game_as_2048(same) + !gg_game_as_mines(same) + !gg_game_as_match3(same), \
                      2);                                                                          \
        require_ok(gg_##X##_clone(typed, NULL, &clone));                                           \
        gg_game *other = gg_##X##_game(clone);                                                     \
        require_ok(gg_##X##_restart(typed, 5) | gg_game_restart(other, 5));                        \
        require_ok(gg_##X##_reseed(typed, 6) | gg_game_reseed(other, 6));                          \
        play_alike(same, other);                                                                   \
        require_ok(gg_##X##_undo(typed) | gg_game_undo(other));                                    \
        require_equal(gg_##X##_redo_count(typed), 1);                                              \
        require_ok(gg_##X##_redo(typed) | gg_game_redo(other));                                    \
        require_equal(gg_##X##_undo_count(typed), gg_game_undo_count(other));                      \
        require(gg_##X##_events(typed, &count) == gg_game_events(same, &count), "other events");   \
        take_snapshot(other, &save);                                                               \
        require(saves_as(same, &save), "the games differ");                                        \
        require_ok(gg_##X##_restart(typed, 8));                                                    \
        require_ok(gg_##X##_copy(typed, clone));                                                   \
        require(saves_as(same, &save), "the copy differs");                                        \
        gg_game_destroy(same);                                                                     \
        gg_##X##_destroy(clone);                                                                   \
    }                                                                                              \
    END_TEST

static void play_alike(gg_game *first, gg_game *second) {
    dice sources[2] = {{.seed = 1}, {.seed = 1}};
    while (gg_game_undo_count(first) < 2)
        require_equal(subject_of(first)->act(first, &sources[0]),
                      subject_of(second)->act(second, &sources[1]));
}

TEST_TWINS(2048, GG_GAME_2048)
TEST_TWINS(mines, GG_GAME_MINES)
TEST_TWINS(match3, GG_GAME_MATCH3)

START_TEST(the_size_and_the_score_are_the_games_own) {
    static picture view;
    for (uint64_t seed = 0; seed < 20; seed++) {
        gg_game *game;
        dice source = {.seed = seed << 32};
        require_ok(subjects[_i]->create(&source, NULL, &game));
        for (int i = 0; i < 20; i++)
            subjects[_i]->act(game, &source);
        subjects[_i]->look(game, &view);
        require_equal(gg_game_width(game), view.width);
        require_equal(gg_game_height(game), view.height);
        require_equal(gg_game_score(game), view.score);
        gg_game_destroy(game);
    }
    require_equal(gg_game_kind(NULL) | gg_game_width(NULL) | gg_game_height(NULL), 0);
    require_equal(gg_game_score(NULL), 0);
}
END_TEST

START_TEST(games_of_two_kinds_do_not_mix) {
    static snapshot save;
    gg_2048 *tiles;
    gg_mines *mines;
    gg_game *loaded;
    gg_error error;
    require_ok(gg_2048_from_text("width: 9\nheight: 9", SIZE_MAX, 1, NULL, &tiles, NULL));
    require_ok(gg_mines_create(NULL, 1, NULL, &mines, NULL));
    require_equal(gg_game_copy(gg_2048_game(tiles), gg_mines_game(mines)), GG_ERR_ARGUMENT);
    take_snapshot(gg_mines_game(mines), &save);
    gg_2048_destroy(tiles);
    gg_mines_destroy(mines);
    require_equal(gg_2048_load(save.bytes, save.length, NULL, &tiles, NULL), GG_ERR_FORMAT);
    memcpy(save.bytes + 4, "CHES", 4);
    require_equal(gg_game_load(save.bytes, save.length, NULL, &loaded, &error), GG_ERR_FORMAT);
    ck_assert_str_eq(error.message, "not a save of any game: its game is 'CHES'");
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, the_typed_twins_agree_in_2048);
    tcase_add_test(tests, the_typed_twins_agree_in_mines);
    tcase_add_test(tests, the_typed_twins_agree_in_match3);
    tcase_add_loop_test(tests, the_size_and_the_score_are_the_games_own, 0, SUBJECT_COUNT);
    tcase_add_test(tests, games_of_two_kinds_do_not_mix);
}
