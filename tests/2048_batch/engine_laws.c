#include "engine_laws.h"

#include "twins.h"

static const ggi_2048_engine *tested;

START_TEST(classic_games_play_as_single_ones_at_any_count) {
    static const size_t counts[] = {1, 7, 31, 32, 33, 63, 64, 65, 128, MOST_GAMES};
    dice source = {.seed = 1};
    gg_2048_rules rules = classic_rules();
    for (int i = 0; i < COUNT(counts); i++)
        play_twins(tested, &rules, counts[i], 300, &source);
}
END_TEST

START_TEST(so_do_games_under_any_rules) {
    dice source = {.seed = 2};
    for (int trial = 0; trial < 100; trial++) {
        gg_2048_rules rules = roll_rules(&source, 4, 4);
        play_twins(tested, &rules, (size_t)roll(&source, 1, 70), 100, &source);
    }
}
END_TEST

START_TEST(so_do_boards_of_every_size) {
    dice source = {.seed = 5};
    for (int32_t width = 2; width <= 16; width++) {
        for (int32_t height = 2; height <= 16; height++) {
            gg_2048_rules rules = roll_rules(&source, width, height);
            play_twins(tested, &rules, width == height ? 67 : 9, 40, &source);
        }
    }
}
END_TEST

/* A byte cannot count the 256 empty cells of a board that has no tile. */
START_TEST(an_empty_board_of_256_cells_leaves_its_neighbors_alone) {
    dice source = {.seed = 7};
    gg_2048_rules rules = classic_rules();
    rules.width = rules.height = 16;
    rules.start_tiles = 0;
    twins both = open_twins(tested, &rules, 9, 0);
    for (size_t i = 1; i < both.count; i += 2) {
        require_ok(gg_2048_set_cell(both.games[i], 5, 5, &(gg_2048_cell){.value = 2}));
        plant_game(&both, i);
    }
    for (int step = 0; step < 20; step++)
        step_twins(&both, &source);
    close_twins(&both);
}
END_TEST

START_TEST(points_saturate_and_merges_stop_at_the_top_of_each_ladder) {
    dice source = {.seed = 6};
    gg_2048_rules rules = classic_rules();
    rules.width = rules.height = 16;
    rules.merge = _i;
    rules.base = 255;
    int saturated = 0;
    uint8_t top = ggi_2048_shape_of(&rules).top_rank;
    for (int32_t low_rank = 1; low_rank < top; low_rank++) {
        twins both = open_twins(tested, &rules, 3, 0);
        plant_tiles(&both, low_rank, &source);
        saturated += step_twins(&both, &source) == UINT32_MAX;
        close_twins(&both);
    }
    require(saturated > 0, "no move gained 2^32 points");
}
END_TEST

START_TEST(so_do_games_with_the_highest_tiles_of_sixteen_cells) {
    dice source = {.seed = 3};
    gg_2048_rules rules = classic_rules();
    rules.base = 255;
    twins both = open_twins(tested, &rules, MOST_GAMES, 0);
    plant_tiles(&both, 16, &source);
    uint32_t most = 0;
    for (int step = 0; step < 30; step++)
        most |= step_twins(&both, &source);
    require(most >= 255u << 17, "no high tile was made");
    close_twins(&both);
}
END_TEST

/* Each game's second draw is the last that doubles, or the first that does not. */
START_TEST(the_odds_of_a_double_are_exact_at_their_edge) {
    dice source = {.seed = 4};
    gg_2048_rules rules = classic_rules();
    for (rules.double_percent = 1; rules.double_percent <= 100; rules.double_percent++) {
        twins both = open_twins(tested, &rules, 9, 0);
        uint32_t edge = (uint32_t)(((uint64_t)rules.double_percent << 32) / 100);
        for (uint32_t i = 0; i < both.count; i++) {
            /* One step on, this state is {0, 0, 0, word rotated}, and yields it rotated again. */
            uint32_t word = ggi_rotate_left(edge + i % 3 - 1, 32 - 7 - 11);
            both.games[i]->core.random = (ggi_random){{word, 0, word, word}};
            ggi_random ahead = both.games[i]->core.random;
            ggi_random_next(&ahead);
            require_equal(ggi_random_next(&ahead), edge + i % 3 - 1);
            plant_game(&both, i);
        }
        step_twins(&both, &source);
        close_twins(&both);
    }
}
END_TEST

void add_engine_laws(TCase *tests, const ggi_2048_engine *engine) {
    if (!engine)
        skip_tests("this compiler or CPU cannot run the engine");
    tested = engine;
    tcase_add_test(tests, classic_games_play_as_single_ones_at_any_count);
    tcase_add_test(tests, so_do_games_under_any_rules);
    tcase_add_test(tests, so_do_boards_of_every_size);
    tcase_add_test(tests, an_empty_board_of_256_cells_leaves_its_neighbors_alone);
    tcase_add_loop_test(tests, points_saturate_and_merges_stop_at_the_top_of_each_ladder,
                        GG_2048_MERGE_PAIRS, GG_2048_MERGE_FIBONACCI + 1);
    tcase_add_test(tests, so_do_games_with_the_highest_tiles_of_sixteen_cells);
    tcase_add_test(tests, the_odds_of_a_double_are_exact_at_their_edge);
}
