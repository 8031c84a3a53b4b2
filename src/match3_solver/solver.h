/* The match-3 solver's handle. */
#ifndef GGI_MATCH3_SOLVER_H
#define GGI_MATCH3_SOLVER_H

#include "value.h"

#include <gridgames/match3_solver.h>

enum { GGI_MATCH3_MAX_SWAPS = 3 * GGI_MATCH3_MAX_SIDE * GGI_MATCH3_MAX_SIDE };

typedef struct ggi_match3_candidate {
    gg_match3_pair swap;
    int64_t value;
} ggi_match3_candidate;

struct gg_match3_solver {
    gg_host host;
    uint64_t budget;
    int32_t (*observer)(void *user, const gg_match3 *game);
    void *observer_user;

    /* Headless games, so copying into them never allocates. */
    gg_match3 *played; /* the game of a playtest */
    gg_match3 *future; /* one way that the game may go */
    gg_match3 *trial;  /* one swap's first step */

    /* The hint in hand. */
    uint64_t work_left; /* in cells visited */
    ggi_match3_appraiser appraiser;
    gg_match3_pair swaps[GGI_MATCH3_MAX_SWAPS];
    ggi_match3_candidate candidates[GGI_MATCH3_MAX_SWAPS];
};

/* Whether there is a solver and a game, and they have the same size of board. */
static inline bool ggi_match3_solver_fits(const gg_match3_solver *solver, const gg_match3 *game) {
    return solver && game && game->core.width == solver->trial->core.width &&
           game->core.height == solver->trial->core.height;
}

#endif
