/* Expectimax for 2048: the best of the moves, averaged over the spawns, layer after layer. */
#ifndef GGI_2048_SOLVER_SEARCH_H
#define GGI_2048_SOLVER_SEARCH_H

#include "../2048/slide.h"
#include "fast_4x4.h"

enum { GGI_2048_MAX_DEPTH = 16, GGI_2048_MEMO_BITS = 12 };

/* Values of boards already searched, since many orders of play lead to the same one. */
typedef struct ggi_2048_memo {
    uint64_t era; /* grows with each search, which makes older entries stale without wiping them */
    struct ggi_2048_memo_entry {
        uint64_t key;
        uint64_t era_and_depth;
        int64_t value;
    } entries[1 << GGI_2048_MEMO_BITS];
} ggi_2048_memo;

typedef struct ggi_2048_search {
    const ggi_2048_prices *prices;
    const ggi_2048_rows *rows; /* NULL unless every board of the search can be packed */
    ggi_2048_memo *memo;
    ggi_2048_shape shape;
    uint8_t ranks[GGI_2048_MAX_CELLS];
    bool target_wins;
    int32_t double_percent;
    uint64_t positions_left; /* how many more the budget pays for */

    /* The search sets the rest itself. */
    bool over_budget;
    ggi_2048_stakes stakes;
    int64_t margin; /* the most that searching a move is expected to add to its appraisal */
    ggi_2048_trace trace;
} ggi_2048_search;

static inline int ggi_2048_count_empty(const uint8_t *ranks, size_t cells) {
    int empty = 0;
    for (size_t cell = 0; cell < cells; cell++)
        empty += ranks[cell] == 0;
    return empty;
}

static inline int32_t ggi_2048_best_direction(const int64_t values[4]) {
    int32_t best = GG_UP;
    for (int32_t direction = GG_RIGHT; direction <= GG_LEFT; direction++)
        if (values[direction] > values[best])
            best = direction;
    return best;
}

/* Gives each direction a value. A blocked one gets GGI_2048_NO_MOVE, and one that looks too poor to
 * be worth searching gets its appraisal. Returns false if the budget ran out, which never happens
 * at depth 0. */
bool ggi_2048_value_moves(ggi_2048_search *search, int depth, int64_t values[4]);

#endif
