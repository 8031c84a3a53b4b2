/* Each game of a batch plays and shows as a restarted clone of its level. */
#include "../support/subject.h"
#include "pairing.h"

/* A level is taken in mid-play, to show that only its start position counts. */
START_TEST(games_of_random_levels_play_as_clones) {
    dice source = {.seed = 1};
    for (int trial = 0; trial < 100; trial++) {
        gg_game *level;
        require_ok(subjects[_i]->create(&source, NULL, &level));
        for (int action = 0; action < trial % 4; action++)
            subjects[_i]->act(level, &source);
        play_pairing(level, 25, &source);
        gg_game_destroy(level);
    }
}
END_TEST

static const struct {
    int32_t kind;
    const char *text;
} levels[] = {
    {GG_GAME_2048, "merge: fibonacci / target: 26 / . # . / . . ."},
    {GG_GAME_MINES, "width: 30 / height: 16 / mines: 99 / extra_lives: 3"},
    {GG_GAME_MINES, "width: 1 / height: 1 / mines: 0"},
    {GG_GAME_MATCH3, "width: 3 / height: 3 / colors: 3"},
    {GG_GAME_MATCH3, "width: 32 / height: 3 / goal_colors: A 15, C 15"},
    {GG_GAME_MATCH3, "width: 17 / height: 32 / specials: yes / move_limit: 5"},
    {GG_GAME_MATCH3, "preset: timed / goal_score: 9000000000000000000"},
    {GG_GAME_MATCH3, "goal_score: 300 / A A A B / B C D C / C D B D"},
    {GG_GAME_MATCH3, "specials: tap / colors: 4 / goal_fired: stripe 50, wrapped+bomb 1"},
    {GG_GAME_MATCH3,
     "preset: specials / move_limit: 12 / piece chocolate: block hurt=beside+blast "
     "unhurt=put:chocolate / "
     "piece jam: cover hurt=beside+blast / piece fuse: tile colored count=9 turn=count zero=lose / "
     "piece moss: floor count=2 / goal_pieces: chocolate all, jam 1 / goal_layers: moss 4 / "
     "belt: 1,2 2,2 3,2 / board: / ? ? ? ? ? / ? ? ? ? ? / ? ? ? ? ? / ? ? ? ? ? / ? ? ? ? ? / "
     "pieces: / . fuse . . . / . . jam . . / . . . . . / moss moss . . . / . . chocolate crate[2] "
     "."},
};

START_TEST(so_do_those_of_levels_at_the_edges) {
    dice source = {.seed = 2};
    gg_game *level = level_from(levels[_i].kind, levels[_i].text);
    play_pairing(level, 60, &source);
    gg_game_destroy(level);
}
END_TEST

START_TEST(a_game_that_is_set_plays_on_and_a_restart_brings_the_level_back) {
    dice source = {.seed = 3};
    gg_game *level = level_from(GG_GAME_MATCH3, "goal_jelly: yes / board: / ? ? ? ? / ? ? ? ? / "
                                                "? ? ? ? / jelly: / 1 1 1 1 / 1 1 1 1 / 1 1 1 1");
    pairing both = open_pairing(level, 1);
    gg_game_destroy(both.games[2]);
    both.games[2] = level_from(GG_GAME_MATCH3, "goal_jelly: yes / board: / A A A B / ? ? ? ? / "
                                               "? ? ? ? / jelly: / 9 . . . / . . . . / . . . 9");
    require_ok(gg_batch_set_game(both.batch, 2, both.games[2]));
    require_ok(gg_match3_settle(gg_game_as_match3(both.games[2])));
    gg_game *animated = both.games[2];
    gg_host headless = {.size = sizeof headless, .flags = GG_HOST_HEADLESS};
    require_ok(gg_game_clone(animated, &headless, &both.games[2]));
    gg_game_destroy(animated);
    require_alike(&both);
    for (int step = 0; step < 5; step++)
        step_pairing(&both, &source);
    restart_in_pairing(&both, 2, 7);
    step_pairing(&both, &source);
    close_pairing(&both);
    gg_game_destroy(level);
}
END_TEST

START_TEST(layouts_that_a_player_cannot_tell_apart_look_the_same) {
    const char *texts[] = {".*./.../..*", ".../*.*/..."};
    struct {
        uint8_t cells[2 * 9], legal[9];
        int32_t counters[6];
    } seen[2];
    memset(seen, 0, sizeof seen);
    for (int i = 0; i < 2; i++) {
        gg_game *level = level_from(GG_GAME_MINES, texts[i]);
        gg_batch *batch;
        require_ok(gg_batch_create(level, (uint64_t[]){1}, 1, NULL, &batch, NULL));
        require_ok(gg_batch_step(batch, (uint32_t[]){0}, NULL));
        require_ok(gg_batch_observe(batch, seen[i].cells, seen[i].counters, seen[i].legal));
        gg_batch_destroy(batch);
        gg_game_destroy(level);
    }
    require_same_bytes((uint8_t *)&seen[0], (uint8_t *)&seen[1], sizeof seen[0]);
    require_equal(seen[0].cells[9 * GG_BATCH_MINES_PLANE_ADJACENT], 1);
    require_equal(seen[0].counters[GG_BATCH_MINES_COUNTER_SAFE_LEFT], 6);
    require_equal(seen[0].counters[GG_BATCH_COUNTER_PROGRESS], 142857);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, games_of_random_levels_play_as_clones, 0, SUBJECT_COUNT);
    tcase_add_loop_test(tests, so_do_those_of_levels_at_the_edges, 0, COUNT(levels));
    tcase_add_test(tests, a_game_that_is_set_plays_on_and_a_restart_brings_the_level_back);
    tcase_add_test(tests, layouts_that_a_player_cannot_tell_apart_look_the_same);
}
