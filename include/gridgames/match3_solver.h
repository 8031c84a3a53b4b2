/** @file
 *  Hints and playtesting for match-3.
 */
#ifndef GRIDGAMES_MATCH3_SOLVER_H
#define GRIDGAMES_MATCH3_SOLVER_H

#include "match3.h"

#ifdef __cplusplus
extern "C" {
#endif

/** @defgroup solver_match3 Match-3 solver
 *  Effort 0 plays at random, 1 is greedy for the goals, and more looks ahead on reseeded copies.
 *  It never sees the real refills, and emits no events.
 *  @{
 */

/** Working memory for playing match-3. One thread uses it at a time. */
typedef struct gg_match3_solver gg_match3_solver;

/** How a playtest meets a time limit. */
enum {
    GG_MATCH3_PLAYTEST_MOVE_MS = 1500 /**< The time that each move takes, with its cascade. */
};

/** How a figure was distributed over the games of a playtest. A percentile is the least value
 *  that so many of the games did not exceed. */
typedef struct gg_match3_spread {
    double mean;      /**< The average. */
    double deviation; /**< The standard deviation. */
    int64_t min;      /**< The lowest. */
    int64_t p10;      /**< The tenth percentile. */
    int64_t median;   /**< The middle. */
    int64_t p90;      /**< The ninetieth percentile. */
    int64_t max;      /**< The highest. */
} gg_match3_spread;

/** The result of a playtest. */
typedef struct gg_match3_report {
    uint32_t size;          /**< Set by the library. */
    uint32_t games;         /**< Games played. */
    uint32_t wins;          /**< Games that met every goal. */
    uint32_t unfinished;    /**< Games given up: after 1,000 moves, or 10,000 under a move limit. */
    double win_rate;        /**< `wins / games`. */
    double win_rate_low;    /**< The low end of its 95% Wilson interval. */
    double win_rate_high;   /**< The high end. */
    gg_match3_spread moves; /**< Moves made in a game, without those that a finale uses up. */
    gg_match3_spread score; /**< The final score. */
    uint32_t stars[4];      /**< Games whose final score has 0, 1, 2 and 3 stars. Since 1.1. */
    uint32_t stars_won[4];  /**< The same, of the games that were won. Since 1.1. */
} gg_match3_report;

/** Makes a solver for games of these rules; NULL is the first preset. Only the host's allocator is
 *  used. Free it with gg_match3_solver_destroy().
 *  @return #GG_OK; #GG_ERR_ARGUMENT for bad rules or a bad host, with the cause in `error`;
 *  #GG_ERR_VERSION if either comes from a newer release; #GG_ERR_MEMORY.
 */
GG_API gg_status gg_match3_solver_create(const gg_match3_rules *rules, const gg_host *host,
                                         gg_match3_solver **solver, gg_error *error);

/** Makes a solver for that game's size of board. It keeps no link to the game.
 *  Free it with gg_match3_solver_destroy(). Since 1.1.
 *  @return As gg_match3_solver_create(), and #GG_ERR_ARGUMENT for a NULL game.
 */
GG_API gg_status gg_match3_solver_create_for(const gg_match3 *game, const gg_host *host,
                                             gg_match3_solver **solver, gg_error *error);

/** Frees a solver. NULL is ignored. */
GG_API void gg_match3_solver_destroy(gg_match3_solver *solver);

/** Bounds the work of each later hint, a playtest's too, in cascade steps simulated; 0 restores the
 *  default. A step counts as more or less than one as it takes more or less work than an ordinary
 *  step on a 9 by 9 board. Work is counted, not timed, so answers are repeatable.
 *  @return #GG_OK, or #GG_ERR_ARGUMENT for a NULL solver.
 */
GG_API gg_status gg_match3_solver_set_budget(gg_match3_solver *solver, uint64_t budget);

/** Has each later playtest call `observer` with every game as it is finished, to show progress or
 *  gather figures of your own; NULL stops that. The game is lent for the call, and may be read or
 *  cloned. The observer must not use this solver. It returns 0 to go on, or anything else to end
 *  the playtest there, with a report of the games so far.
 *  @return #GG_OK, or #GG_ERR_ARGUMENT for a NULL solver.
 */
GG_API gg_status gg_match3_solver_set_observer(
    gg_match3_solver *solver, int32_t (*observer)(void *user, const gg_match3 *game), void *user);

/** Picks a legal swap, by the game's own rules and goals. The same position gets the same hint,
 *  whatever its generator and clock. Over budget it gives its best so far.
 *  @return #GG_OK; #GG_REJECTED unless the game is playing; #GG_ERR_ARGUMENT for a negative effort,
 *  or a board of another size than the solver's.
 */
GG_API gg_status gg_match3_solver_hint(gg_match3_solver *solver, const gg_match3 *game,
                                       int32_t effort, gg_match3_pair *swap);

/** Plays `games` fresh deals of the start position of `level` by its own hints, and fills
 *  `report`, which is `size` bytes long. The same arguments give the same report.
 *  @return #GG_OK; #GG_ERR_ARGUMENT for no games, a negative effort, or a board of another size
 *  than the solver's; #GG_ERR_MEMORY.
 */
GG_API gg_status gg_match3_solver_playtest(gg_match3_solver *solver, const gg_match3 *level,
                                           int32_t effort, uint32_t games, uint64_t seed,
                                           gg_match3_report *report, size_t size);

/** @} */

#ifdef __cplusplus
}
#endif

#endif
