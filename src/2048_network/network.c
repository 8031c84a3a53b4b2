/* Making a network, and judging moves with it. */
#include "network.h"

#include "../2048/ladder.h"
#include "../core/game.h"
#include "../core/status.h"

#include <string.h>

static gg_status check_learnable(const gg_2048_rules *rules, gg_error *error) {
    if (rules->width != GGI_2048_PACKED_SIDE || rules->height != GGI_2048_PACKED_SIDE)
        return GGI_FAIL(error, GG_ERR_ARGUMENT,
                        "a network needs a width and height of 4; the board is %d by %d",
                        (int)rules->width, (int)rules->height);
    if (rules->merge == GG_2048_MERGE_FIBONACCI)
        return GGI_FAIL(error, GG_ERR_ARGUMENT,
                        "a network cannot learn the merge rule fibonacci: it tells 15 sizes of "
                        "tile apart, and those games have more");
    return GG_OK;
}

static void start_network(gg_2048_network *network, const gg_2048_rules *rules, uint64_t seed,
                          const gg_host *host) {
    memset(network, 0, sizeof *network);
    network->host = *host;
    network->rules = *rules;
    network->shape = ggi_2048_shape_of(rules);
    network->random = ggi_random_from(seed);
    for (unsigned row = 0; row < GGI_2048_PACKED_ROWS; row++)
        network->slid_left[row] = ggi_2048_slide_packed_row(&network->shape, row);
}

gg_status gg_2048_network_create(const gg_2048_rules *rules, uint64_t seed, const gg_host *host,
                                 gg_2048_network **network, gg_error *error) {
    gg_2048_rules checked_rules;
    gg_host checked_host;
    gg_status status = ggi_handle_clear(network, error);
    if (status == GG_OK)
        status = ggi_rules_read(&ggi_2048_schema, &checked_rules, rules, error);
    if (status == GG_OK)
        status = check_learnable(&checked_rules, error);
    if (status == GG_OK)
        status = ggi_host_read(&checked_host, host, error);
    if (status != GG_OK)
        return status;
    *network = ggi_allocate(&checked_host, sizeof **network);
    if (!*network)
        return GGI_FAIL(error, GG_ERR_MEMORY, "out of memory for the network's weights");
    start_network(*network, &checked_rules, seed, &checked_host);
    return ggi_succeed(error);
}

bool ggi_2048_network_add_trainer(gg_2048_network *network) {
    if (network->trainer)
        return true;
    network->trainer = ggi_allocate(&network->host, sizeof *network->trainer);
    if (network->trainer)
        memset(network->trainer, 0, sizeof *network->trainer);
    return network->trainer != NULL;
}

gg_status gg_2048_network_trim(gg_2048_network *network) {
    if (!network)
        return GG_ERR_ARGUMENT;
    ggi_release(&network->host, network->trainer, sizeof *network->trainer);
    network->trainer = NULL;
    return GG_OK;
}

void gg_2048_network_destroy(gg_2048_network *network) {
    if (!network)
        return;
    gg_2048_network_trim(network);
    ggi_release(&network->host, network, sizeof *network);
}

/* A cap that is above every packed rank makes no difference to a network. */
static int cap_that_counts(const ggi_2048_shape *shape) {
    return shape->cap_rank < GGI_2048_PACKED_MAX_RANK ? shape->cap_rank : GGI_2048_PACKED_MAX_RANK;
}

bool ggi_2048_network_serves(const gg_2048_network *network, const ggi_2048_shape *shape) {
    return ggi_2048_is_4x4(shape) && shape->merge == network->shape.merge &&
           cap_that_counts(shape) == cap_that_counts(&network->shape);
}

static inline int32_t sum_weights(const gg_2048_network *network, uint64_t afterstate) {
    uint64_t reflections[GGI_2048_REFLECTIONS];
    ggi_2048_reflect(afterstate, reflections);
    int32_t sum = 0;
    for (int i = 0; i < GGI_2048_REFLECTIONS; i++)
        for (int tuple = 0; tuple < GGI_2048_TUPLES; tuple++)
            sum += network->weights[ggi_2048_weight_index(reflections[i], tuple)];
    return sum;
}

static inline uint64_t slide_left(const gg_2048_network *network, uint64_t board) {
    uint64_t slid = 0;
    for (int shift = 0; shift < 64; shift += 16)
        slid |= (uint64_t)network->slid_left[board >> shift & 0xFFFF] << shift;
    return slid;
}

static inline uint64_t slide_right(const gg_2048_network *network, uint64_t board) {
    return ggi_2048_mirror(slide_left(network, ggi_2048_mirror(board)));
}

void ggi_2048_network_try_moves(const gg_2048_network *network, uint64_t board, uint64_t slid[4],
                                int64_t values[4]) {
    uint64_t columns = ggi_2048_transpose(board);
    slid[GG_UP] = ggi_2048_transpose(slide_left(network, columns));
    slid[GG_RIGHT] = slide_right(network, board);
    slid[GG_DOWN] = ggi_2048_transpose(slide_right(network, columns));
    slid[GG_LEFT] = slide_left(network, board);
    for (int32_t direction = GG_UP; direction <= GG_LEFT; direction++)
        values[direction] =
            slid[direction] == board ? GGI_2048_NO_MOVE : sum_weights(network, slid[direction]);
}
