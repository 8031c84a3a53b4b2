#include "../../src/core/random.h"
#include "../harness/harness.h"

/* The outputs of the authors' reference programs. */
START_TEST(the_generator_is_xoshiro128_plus_plus) {
    static const uint32_t outputs[] = {641, 1573767, 3222811527, 3517856514, 836907274};
    ggi_random random = {{1, 2, 3, 4}};
    for (int i = 0; i < COUNT(outputs); i++)
        require_equal(ggi_random_next(&random), outputs[i]);
}
END_TEST

START_TEST(a_seed_goes_through_splitmix64) {
    ggi_random expected = {{0x7B1DCDAF, 0xE220A839, 0xA1B965F4, 0x6E789E6A}};
    ggi_random random = ggi_random_from(0);
    require_same_bytes(&random, &expected, sizeof random);
}
END_TEST

START_TEST(a_draw_is_scaled_from_one_output) {
    ggi_random random = {{1, 2, 3, 4}};
    require_equal(ggi_random_below(&random, 1), 0);
    require_equal(ggi_random_below(&random, 1u << 31), 1573767 / 2);
    require_equal(ggi_random_below(&random, 100), 75);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, the_generator_is_xoshiro128_plus_plus);
    tcase_add_test(tests, a_seed_goes_through_splitmix64);
    tcase_add_test(tests, a_draw_is_scaled_from_one_output);
}
