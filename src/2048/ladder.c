#include "ladder.h"

#include "../core/status.h"

/* A place on a ladder. Each rung is the sum of the tiles that merge into it. */
typedef struct ladder_climb {
    uint8_t rank;
    int64_t value;
    int64_t below; /* the rung under it; the Fibonacci ladder starts with the base twice */
} ladder_climb;

/* Climbs until it reaches that rank, that value, or the highest rung that fits an int64_t. */
static ladder_climb climb_ladder(const ggi_2048_shape *shape, uint8_t rank, int64_t value) {
    ladder_climb at = {1, shape->base, shape->base};
    while (at.rank < rank && at.value < value) {
        uint64_t rise = (uint64_t)(shape->merge == GG_2048_MERGE_FIBONACCI ? at.below : at.value);
        if (shape->merge == GG_2048_MERGE_TRIPLES)
            rise *= 2;
        if (rise > (uint64_t)(INT64_MAX - at.value))
            break;
        at = (ladder_climb){(uint8_t)(at.rank + 1), at.value + (int64_t)rise, at.value};
    }
    return at;
}

int64_t ggi_2048_rung(const ggi_2048_shape *shape, uint8_t rank) {
    return climb_ladder(shape, rank, INT64_MAX).value;
}

/* The lowest rank worth `value` or more; one past the top if there is none, or `value` is 0. */
static uint8_t rank_reaching(const ggi_2048_shape *shape, int64_t value) {
    ladder_climb at = climb_ladder(shape, shape->top_rank, value);
    return value && at.value >= value ? at.rank : (uint8_t)(shape->top_rank + 1);
}

ggi_2048_shape ggi_2048_shape_of(const gg_2048_rules *rules) {
    ggi_2048_shape shape = {.width = (uint8_t)rules->width,
                            .height = (uint8_t)rules->height,
                            .base = (uint8_t)rules->base,
                            .merge = (uint8_t)rules->merge};
    shape.top_rank = rules->merge == GG_2048_MERGE_PAIRS
                         ? GGI_2048_TOP_OF_PAIRS
                         : climb_ladder(&shape, GGI_2048_MAX_RANK, INT64_MAX).rank;
    uint8_t cap = rank_reaching(&shape, rules->merge_cap);
    shape.cap_rank = cap < shape.top_rank ? cap : shape.top_rank;
    shape.target_rank = rank_reaching(&shape, rules->target);
    return shape;
}

bool ggi_2048_find_rank(const ggi_2048_shape *shape, int64_t value, uint8_t *rank,
                        gg_error *error) {
    static const char *const ladders[] = {[GG_2048_MERGE_PAIRS] = "doubled up to 48 times",
                                          [GG_2048_MERGE_TRIPLES] = "times 1, 3, 9, 27 and so on",
                                          [GG_2048_MERGE_FIBONACCI] =
                                              "times 1, 2, 3, 5, 8 and so on"};
    if (value == 0 || value == GG_2048_WALL) {
        *rank = value ? GGI_2048_WALL_RANK : 0;
        return true;
    }
    ladder_climb at = climb_ladder(shape, shape->top_rank, value);
    *rank = at.rank;
    if (at.value != value)
        ggi_error_set(error, GG_ERR_ARGUMENT, "%lld is no tile; a tile is the base, %d, %s",
                      (long long)value, shape->base, ladders[shape->merge]);
    return at.value == value;
}
