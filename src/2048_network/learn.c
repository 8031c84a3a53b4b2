#include "learn.h"

/* A learning rate is a fraction of 2^RATE_BITS. At the full rate, each of a board's weights takes
 * its equal share of the error, so a step is the error times the rate over 2^STEP_BITS. */
enum { RATE_BITS = 15, STEP_BITS = RATE_BITS + 5 };
_Static_assert(GGI_2048_BOARD_WEIGHTS == 1 << (STEP_BITS - RATE_BITS), "the shares must add up");

/* The sums of errors drop this many low bits. With more, a sum would fill up less often, and so
 * remember for longer. */
enum { ERROR_BITS = 7 };

/* How many moves ahead of its use a weight is fetched into the cache. */
enum { FETCH_AHEAD = 2 };

typedef struct weight_list {
    uint32_t indices[GGI_2048_BOARD_WEIGHTS];
} weight_list;

static void fetch_weights(const gg_2048_network *network, uint64_t afterstate, weight_list *list) {
    uint64_t reflections[GGI_2048_REFLECTIONS];
    ggi_2048_reflect(afterstate, reflections);
    for (int i = 0; i < GGI_2048_REFLECTIONS; i++) {
        for (int tuple = 0; tuple < GGI_2048_TUPLES; tuple++) {
            uint32_t index = ggi_2048_weight_index(reflections[i], tuple);
            list->indices[i * GGI_2048_TUPLES + tuple] = index;
            GGI_PREFETCH(&network->weights[index]);
            GGI_PREFETCH(&network->trainer->errors[index]);
        }
    }
}

/* A weight whose errors have one sign is far from right, and learns at the full rate. One whose
 * errors cancel out sees only noise, and settles. */
static inline uint32_t learning_rate(ggi_2048_errors errors) {
    int32_t balance = errors.sums[0] - errors.sums[1];
    uint32_t bias = (uint32_t)(balance < 0 ? -balance : balance);
    return ((bias + 1) << RATE_BITS) / ((uint32_t)errors.sums[0] + errors.sums[1] + 1);
}

/* When a sum is full both are halved, so that old errors fade. */
static inline void note_error(ggi_2048_errors *errors, bool too_high, uint32_t size) {
    while (errors->sums[too_high] + size > UINT16_MAX) {
        errors->sums[0] /= 2;
        errors->sums[1] /= 2;
    }
    errors->sums[too_high] = (uint16_t)(errors->sums[too_high] + size);
}

static inline int16_t within_16_bits(int32_t number) {
    return (int16_t)(number < INT16_MIN ? INT16_MIN : number > INT16_MAX ? INT16_MAX : number);
}

/* Moves a board's appraisal towards `target`, and returns what it then is. Most steps are smaller
 * than a weight can show, so they are rounded up or down at random, which is right on average. */
static int32_t correct_weights(gg_2048_network *network, const weight_list *list, int32_t target) {
    int32_t value = 0;
    for (int i = 0; i < GGI_2048_BOARD_WEIGHTS; i++)
        value += network->weights[list->indices[i]];
    int32_t error = target - value;
    uint32_t noise = ggi_random_next(&network->random);
    uint32_t size =
        ((uint32_t)(error < 0 ? -error : error) + noise % (1 << ERROR_BITS)) >> ERROR_BITS;
    size = size < UINT16_MAX ? size : UINT16_MAX;
    value = 0;
    for (int i = 0; i < GGI_2048_BOARD_WEIGHTS; i++) {
        int16_t *weight = &network->weights[list->indices[i]];
        ggi_2048_errors *errors = &network->trainer->errors[list->indices[i]];
        noise += (uint32_t)(GGI_GOLDEN_GAMMA >> 32);
        int64_t step = (int64_t)error * learning_rate(*errors) + (noise >> (32 - STEP_BITS));
        *weight = within_16_bits(*weight + (int32_t)(step >> STEP_BITS));
        value += *weight;
        note_error(errors, error < 0, size);
    }
    return value;
}

/* It goes from the last move to the first, so that news of the loss reaches them all at once. A
 * board's target is one move more than the mean of the next board's appraisal and target, which
 * makes lambda a half. */
void ggi_2048_learn_episode(gg_2048_network *network, size_t length) {
    weight_list lists[FETCH_AHEAD + 1];
    int32_t target = 0;
    for (size_t fetched = 0; fetched < length + FETCH_AHEAD; fetched++) {
        if (fetched < length)
            fetch_weights(network, network->trainer->episode[length - 1 - fetched],
                          &lists[fetched % GGI_COUNT(lists)]);
        if (fetched < FETCH_AHEAD)
            continue;
        const weight_list *list = &lists[(fetched - FETCH_AHEAD) % GGI_COUNT(lists)];
        target = GGI_2048_ONE_MOVE + (correct_weights(network, list, target) + target) / 2;
    }
}
