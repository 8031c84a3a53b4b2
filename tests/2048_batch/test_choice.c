/* The engine that the library chooses. */
#include "twins.h"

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
    tcase_add_test(tests, the_cpu_gets_the_widest_engine_that_it_runs);
}
