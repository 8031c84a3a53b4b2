#include "harness.h"

#include <math.h>
#include <stdlib.h>

enum { SKIP_RETURN_CODE = 77 }; /* as tests/CMakeLists.txt tells CTest */

void skip_tests(const char *reason) {
    printf("Skipped: %s.\n", reason);
    exit(SKIP_RETURN_CODE);
}

FILE *open_vectors(const char *name) {
    const char *folder = getenv("GRIDGAMES_VECTORS");
    char path[4096];
    snprintf(path, sizeof path, "%s/%s", folder ? folder : SOURCE_DIR "/tests/data", name);
    FILE *file = fopen(path, "r");
    require(file, "cannot open %s", path);
    return file;
}

char *next_vector(FILE *file) {
    static char line[1 << 16];
    while (fgets(line, sizeof line, file))
        if (line[0] != '#')
            return line;
    fclose(file);
    return NULL;
}

size_t count_events(const gg_event *events, size_t count, uint16_t type) {
    size_t found = 0;
    for (size_t i = 0; i < count; i++)
        found += events[i].type == type;
    return found;
}

const gg_event *find_event(const gg_event *events, size_t count, uint16_t type, size_t skip) {
    for (size_t i = 0; i < count; i++)
        if (events[i].type == type && skip-- == 0)
            return &events[i];
    ck_abort_msg("too few events of type %d", type);
}

void require_uniform(const long *counts, size_t bins) {
    double expected = 0;
    for (size_t i = 0; i < bins; i++)
        expected += (double)counts[i] / (double)bins;
    double chi_squared = 0;
    for (size_t i = 0; i < bins; i++)
        chi_squared += pow((double)counts[i] - expected, 2) / expected;
    double freedom = (double)bins - 1;
    require(chi_squared < freedom + 5 * sqrt(2 * freedom), "chi-squared is %.1f over %zu bins",
            chi_squared, bins);
}

int main(int argc, char **argv) {
    Suite *suite = suite_create(argc > 0 ? argv[0] : "tests");
    TCase *tests = tcase_create("all");
    tcase_set_timeout(tests, 600); /* only to end a hang: no test measures time */
    add_tests(tests);
    suite_add_tcase(suite, tests);
    SRunner *runner = srunner_create(suite);
    srunner_run_all(runner, CK_ENV);
    bool passed = srunner_ntests_run(runner) > 0 && srunner_ntests_failed(runner) == 0;
    srunner_free(runner);
    return passed ? EXIT_SUCCESS : EXIT_FAILURE;
}
