/* Batches on the engine that the library chooses for their size. */
#include "twins.h"

START_TEST(boards_of_other_sizes_play_as_single_ones) {
    dice source = {.seed = 5};
    for (int32_t width = 2; width <= 16; width += width < 8 ? 1 : 8) {
        for (int32_t height = 2; height <= 16; height += height < 8 ? 1 : 8) {
            gg_2048_rules rules = roll_rules(&source, width, height);
            rules.merge = roll(&source, GG_2048_MERGE_PAIRS, GG_2048_MERGE_FIBONACCI);
            play_twins(NULL, &rules, 5, 100, &source);
        }
    }
}
END_TEST

START_TEST(points_saturate) {
    dice source = {.seed = 6};
    gg_2048_rules rules = classic_rules();
    rules.width = rules.height = 6;
    twins both = open_twins(NULL, &rules, 20, 0);
    plant_tiles(&both, 27, &source);
    int saturated = 0;
    for (int step = 0; step < 30; step++)
        saturated += step_twins(&both, &source) == UINT32_MAX;
    require(saturated > 0, "no move gained 2^32 points");
    close_twins(&both);
}
END_TEST

START_TEST(the_cpu_gets_the_widest_engine_that_it_runs) {
    const ggi_2048_engine *engines[] = {ggi_2048_avx512_engine(), ggi_2048_avx2_engine(),
                                        ggi_2048_vector_engine(), ggi_2048_portable_engine()};
    int widest = 0;
    while (widest < COUNT(engines) - 1 && !engines[widest])
        widest++;
    gg_2048_rules rules = classic_rules();
    twins both = open_twins(NULL, &rules, 1, 0);
    ck_assert(both.batch->engine == engines[widest]);
#if defined(__x86_64__) && defined(__linux__)
    ck_assert_int_eq(ggi_2048_avx2_engine() != NULL, __builtin_cpu_supports("avx2") != 0);
#endif
    close_twins(&both);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, boards_of_other_sizes_play_as_single_ones);
    tcase_add_test(tests, points_saturate);
    tcase_add_test(tests, the_cpu_gets_the_widest_engine_that_it_runs);
}
