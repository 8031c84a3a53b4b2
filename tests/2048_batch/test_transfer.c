/* Copying games into and out of a batch. */
#include "twins.h"

START_TEST(a_game_that_is_taken_out_and_put_back_has_the_same_future) {
    dice source = {.seed = 1};
    for (int32_t side = 2; side <= 16; side++) {
        gg_2048_rules rules = roll_rules(&source, side, side);
        gg_2048_rules other = {.size = sizeof other, .width = side, .height = side, .base = 7};
        gg_2048 *copy;
        require_ok(gg_2048_create(&other, 1, NULL, &copy, NULL));
        twins both = open_twins(NULL, &rules, 70, 0);
        for (uint32_t i = 0; i < both.count; i++) {
            require_ok(gg_2048_batch_get_game(both.batch, i, copy));
            require_equal(gg_2048_state(copy), gg_2048_state(both.games[i]));
            require_equal(gg_2048_score(copy), 0);
            require_ok(gg_2048_batch_restart(both.batch, &i, &source.seed, 1));
            require_ok(gg_2048_batch_set_game(both.batch, i, copy));
            step_twins(&both, &source);
        }
        close_twins(&both);
        gg_2048_destroy(copy);
    }
}
END_TEST

START_TEST(a_game_that_stopped_stays_so_without_its_target_tile) {
    dice source = {.seed = 2};
    gg_2048_rules rules = classic_rules();
    rules.stop_at_target = 1;
    twins both = open_twins(NULL, &rules, 2, 0);
    require_ok(gg_2048_set_cell(both.games[0], 1, 1, &(gg_2048_cell){.value = 2048}));
    require_ok(gg_2048_set_cell(both.games[0], 1, 1, &(gg_2048_cell){.value = 2}));
    plant_game(&both, 0);
    step_twins(&both, &source);
    require_ok(gg_2048_batch_get_game(both.batch, 0, both.games[1]));
    require_equal(gg_2048_state(both.games[1]), GG_STATE_WON);
    close_twins(&both);
}
END_TEST

START_TEST(other_rules_walls_and_wrong_places_are_refused) {
    dice source = {.seed = 3};
    gg_2048_rules rules = classic_rules();
    twins both = open_twins(NULL, &rules, 2, 0);
    gg_2048 *walled, *wide;
    require_ok(gg_2048_create(&rules, 1, NULL, &walled, NULL));
    require_ok(gg_2048_set_cell(walled, 3, 3, &(gg_2048_cell){.value = GG_2048_WALL}));
    rules.width = 5;
    require_ok(gg_2048_create(&rules, 1, NULL, &wide, NULL));
    require_equal(gg_2048_batch_set_game(both.batch, 0, walled), GG_ERR_ARGUMENT);
    require_equal(gg_2048_batch_set_game(both.batch, 0, wide), GG_ERR_ARGUMENT);
    require_equal(gg_2048_batch_set_game(both.batch, 0, NULL), GG_ERR_ARGUMENT);
    require_equal(gg_2048_batch_set_game(both.batch, 2, both.games[0]), GG_ERR_ARGUMENT);
    require_equal(gg_2048_batch_set_game(NULL, 0, both.games[0]), GG_ERR_ARGUMENT);
    require_equal(gg_2048_batch_get_game(both.batch, 0, wide), GG_ERR_ARGUMENT);
    require_equal(gg_2048_batch_get_game(both.batch, 0, NULL), GG_ERR_ARGUMENT);
    require_equal(gg_2048_batch_get_game(both.batch, 2, walled), GG_ERR_ARGUMENT);
    require_equal(gg_2048_batch_get_game(NULL, 0, walled), GG_ERR_ARGUMENT);
    step_twins(&both, &source);
    close_twins(&both);
    gg_2048_destroy(walled);
    gg_2048_destroy(wide);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, a_game_that_is_taken_out_and_put_back_has_the_same_future);
    tcase_add_test(tests, a_game_that_stopped_stays_so_without_its_target_tile);
    tcase_add_test(tests, other_rules_walls_and_wrong_places_are_refused);
}
