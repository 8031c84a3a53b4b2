/** @file
 *  Hints for 2048.
 */
#ifndef GRIDGAMES_2048_SOLVER_H
#define GRIDGAMES_2048_SOLVER_H

#include "2048.h"
#include "2048_network.h"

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

/** Makes a solver for that game's rules as they are now. It keeps no link to the game.
 *  Free it with gg_2048_solver_destroy(). Since 1.1.
 *  @return As gg_2048_solver_create(), and #GG_ERR_ARGUMENT for a NULL game.
 */
GG_API gg_status gg_2048_solver_create_for(const gg_2048 *game, const gg_host *host,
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

/** Makes later hints judge boards by a trained network; NULL restores the built-in appraisal. The
 *  network is borrowed: keep it until the solver has another or has given its last hint, and do not
 *  train it during a hint. A game that it cannot judge, such as one with walls, still gets a hint
 *  from the built-in appraisal. Since 1.1.
 *  @return #GG_OK, or #GG_ERR_ARGUMENT if the network was made for another size, `merge` or
 *  `merge_cap` than the solver; the solver then keeps what it had.
 */
GG_API gg_status gg_2048_solver_set_network(gg_2048_solver *solver, const gg_2048_network *network);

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
