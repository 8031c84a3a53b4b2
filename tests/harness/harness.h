/* What every Check program shares. A program defines add_tests; the harness has main. */
#ifndef TESTS_HARNESS_HARNESS_H
#define TESTS_HARNESS_HARNESS_H

#include "../support/dice.h"
#include "../support/heap.h"
#include "../support/mirror.h"

#include <check.h>
#include <gridgames/gridgames.h>
#include <stdio.h>
#include <string.h>

#define COUNT(array) ((int)(sizeof(array) / sizeof((array)[0])))

/* Check's own assertions make a system call each, even when they hold. These cost nothing then,
 * so they can sit in loops of millions. */
#define require(condition, ...)                                                                    \
    do {                                                                                           \
        if (!(condition))                                                                          \
            ck_abort_msg(__VA_ARGS__);                                                             \
    } while (0)

#define require_equal(actual, expected)                                                            \
    do {                                                                                           \
        long long actual_ = (long long)(actual);                                                   \
        long long expected_ = (long long)(expected);                                               \
        require(actual_ == expected_, "%s is %lld, not %lld", #actual, actual_, expected_);        \
    } while (0)

#define require_ok(call) require_equal(call, GG_OK)

#define require_same_bytes(actual, expected, size)                                                 \
    require(memcmp(actual, expected, size) == 0, "%s differs from %s", #actual, #expected)

void add_tests(TCase *tests);

/* For add_tests to call when this machine cannot run what the program tests. It ends the program,
 * and CTest reports it as skipped. */
_Noreturn void skip_tests(const char *reason);

/* Opens a file of tests/data; or of the folder GRIDGAMES_VECTORS, to run fuller sets of vectors. */
FILE *open_vectors(const char *name);

/* The next line that is no # comment, valid until the next call; or NULL, with the file closed. */
char *next_vector(FILE *file);

size_t count_events(const gg_event *events, size_t count, uint16_t type);

/* The event of that type with `skip` others of its type before it. It must exist. */
const gg_event *find_event(const gg_event *events, size_t count, uint16_t type, size_t skip);

/* Requires counts that fit a uniform distribution: chi-squared within five deviations. */
void require_uniform(const long *counts, size_t bins);

#endif
