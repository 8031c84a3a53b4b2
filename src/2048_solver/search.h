/* Expectimax for 2048: the best of the moves, averaged over the spawns, layer after layer. */
#ifndef GGI_2048_SOLVER_SEARCH_H
#define GGI_2048_SOLVER_SEARCH_H

#include "../2048_network/network.h"
#include "appraise.h"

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

/* The search's path says which member it uses. */
typedef union ggi_2048_board {
    uint64_t packed;
    uint8_t ranks[GGI_2048_MAX_CELLS];
} ggi_2048_board;

/* What the ends of a search are worth, on the scale of its appraisals. */
typedef struct ggi_2048_stakes {
    int64_t loss;        /* the value of a board with no move */
    int64_t least_alive; /* the least value of any other board, which keeps it above a loss */
    int64_t margin;      /* the most that searching a move is expected to add to its appraisal */
} ggi_2048_stakes;

/* How much a spawn of rank 1 counts, and one of rank 2. */
typedef struct ggi_2048_spawns {
    int32_t percent[2];
} ggi_2048_spawns;

typedef struct ggi_2048_search ggi_2048_search;

/* One way to slide and appraise boards. */
typedef struct ggi_2048_path {
    bool is_packed;
    /* Slides the board in each direction, and appraises the result. A blocked direction gets
     * GGI_2048_NO_MOVE, and any board. */
    void (*try_moves)(ggi_2048_search *search, const ggi_2048_board *board, ggi_2048_board slid[4],
                      int64_t values[4]);
    /* A shortcut for where a search spends most of its time, or NULL. It sums, over each spawn in
     * each empty cell, the spawn's percentage times the outlook of the best appraised move. */
    int64_t (*last_layer)(ggi_2048_search *search, const ggi_2048_board *slid,
                          ggi_2048_spawns spawns);
    /* The stakes of a search from its board. */
    ggi_2048_stakes (*stakes)(const ggi_2048_search *search);
    /* The units of budget that one position costs, at least 1. Each is a fit to timings, and
     * `bench/run 2048_budget` shows how well they hold. */
    uint64_t (*position_cost)(const ggi_2048_search *search);
} ggi_2048_path;

struct ggi_2048_search {
    ggi_2048_shape shape;
    uint8_t ranks[GGI_2048_MAX_CELLS];
    bool target_wins;
    int32_t double_percent;
    ggi_2048_memo *memo;
    uint64_t positions_left; /* how many more the budget pays for */

    /* Each path uses one or two of the pointers that follow it. */
    const ggi_2048_path *path;
    const ggi_2048_prices *prices;
    const struct ggi_2048_rows *rows;
    struct ggi_2048_lines *lines;
    const gg_2048_network *network;

    /* The search sets the rest itself. */
    bool over_budget;
    ggi_2048_stakes stakes;
};

/* The value of a board whose best move is worth `best`, which may be GGI_2048_NO_MOVE. */
static inline int64_t ggi_2048_outlook(const ggi_2048_stakes *stakes, int64_t best) {
    if (best == GGI_2048_NO_MOVE)
        return stakes->loss;
    return best > stakes->least_alive ? best : stakes->least_alive;
}

static inline int ggi_2048_count_empty(const uint8_t *ranks, size_t cells) {
    int empty = 0;
    for (size_t cell = 0; cell < cells; cell++)
        empty += ranks[cell] == 0;
    return empty;
}

/* Gives each direction a value. A blocked one gets GGI_2048_NO_MOVE, and one that looks too poor to
 * be worth searching gets its appraisal. Returns false if the budget ran out, which never happens
 * at depth 0. */
bool ggi_2048_value_moves(ggi_2048_search *search, int depth, int64_t values[4]);

#endif
