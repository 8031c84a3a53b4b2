/* Sources of choices for tests, the same on every platform. */
#ifndef TESTS_SUPPORT_DICE_H
#define TESTS_SUPPORT_DICE_H

#include <gridgames/core.h>
#include <stdbool.h>

/* Rolls come from `bytes` while they last, which lets a fuzzer steer, and then from the seed. */
typedef struct dice {
    uint64_t seed;
    const uint8_t *bytes;
    size_t byte_count;
} dice;

/* From low to high, both included. Make one roll a statement. */
int32_t roll(dice *source, int32_t low, int32_t high);
bool one_in(dice *source, int32_t odds);

/* A gg_host.random_below whose user is a dice. */
uint32_t dice_below(void *user, uint32_t bound);

/* Gives its answers in turn and then zeros, and notes the first bounds that it is asked for. */
typedef struct script {
    const uint32_t *answers;
    size_t answer_count;
    size_t draws;
    uint32_t bounds[64];
} script;

gg_host scripted_host(script *lines);

#endif
