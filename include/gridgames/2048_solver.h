/** @file
 *  Hints for 2048.
 */
#ifndef GRIDGAMES_2048_SOLVER_H
#define GRIDGAMES_2048_SOLVER_H

#include "2048.h"

#ifdef __cplusplus
extern "C" {
#endif

/** @defgroup solver_2048 2048 solver
 *  Expectimax search on any size and rule. It never reads a game's generator, and emits no events.
 *  @{
 */

/** Working memory for searching 2048. One thread uses it at a time. */
typedef struct gg_2048_solver gg_2048_solver;

/** Makes a solver for games of these rules; NULL is the first preset. Only the host's allocator is
 *  used. Free it with gg_2048_solver_destroy().
 *  @return #GG_OK; #GG_ERR_ARGUMENT for bad rules or a bad host, with the cause in `error`;
 *  #GG_ERR_VERSION if either comes from a newer release; #GG_ERR_MEMORY.
 */
GG_API gg_status gg_2048_solver_create(const gg_2048_rules *rules, const gg_host *host,
                                       gg_2048_solver **solver, gg_error *error);

/** Frees a solver. NULL is ignored. */
GG_API void gg_2048_solver_destroy(gg_2048_solver *solver);

/** Bounds the work of each later call; 0 restores the default, 524,288. A unit is one position
 *  visited on the classic board. A position that takes longer, on another size or with walls, costs
 *  more units, so a budget takes about the same time on any board. 50,000 is a few milliseconds.
 *  Work is counted, not timed, so answers are repeatable.
 *  @return #GG_OK, or #GG_ERR_ARGUMENT for a NULL solver.
 */
GG_API gg_status gg_2048_solver_set_budget(gg_2048_solver *solver, uint64_t budget);

/** Picks a move, searching `depth` layers of spawn and move after the first move; from depth 3,
 *  one more on a crowded board. Over budget it gives its best so far.
 *  @return #GG_OK; #GG_REJECTED if the game has ended; #GG_ERR_ARGUMENT for a negative depth, or a
 *  board of another size than the solver's.
 */
GG_API gg_status gg_2048_solver_hint(gg_2048_solver *solver, const gg_2048 *game, int32_t depth,
                                     int32_t *direction);

/** @} */

#ifdef __cplusplus
}
#endif

#endif
