/** @file
 *  Exact odds and explained hints for Minesweeper.
 */
#ifndef GRIDGAMES_MINES_SOLVER_H
#define GRIDGAMES_MINES_SOLVER_H

#include "mines.h"

#ifdef __cplusplus
extern "C" {
#endif

/** @defgroup solver_mines Minesweeper solver
 *  The solver is given the view, not the game: it cannot peek, and it can analyse other programs'
 *  positions. Every cell that is not #GG_MINES_OPEN counts as covered: marks are never trusted, and
 *  the mines that a lost game shows are not used. Every layout that fits the view is taken
 *  to be equally likely, and an answer depends on nothing but the rules, the view and the budget.
 *  @{
 */

/** Working memory for analysing Minesweeper. One thread uses it at a time. */
typedef struct gg_mines_solver gg_mines_solver;

/** Values of gg_mines_hint::reason, simplest first. */
enum {
    GG_MINES_REASON_ONE_NUMBER = 1, /**< One number proves the cell safe: a 0. */
    GG_MINES_REASON_TWO_NUMBERS,    /**< Two numbers prove it together. */
    GG_MINES_REASON_GROUP,          /**< A larger group of numbers proves it. */
    GG_MINES_REASON_MINE_TOTAL,     /**< The proof needs the number of mines on the board. */
    GG_MINES_REASON_GUESS           /**< No cell is known to be safe; this is the best to try. */
};

/** The cell to open next. */
typedef struct gg_mines_hint {
    uint32_t size;      /**< Set by the library. */
    int32_t x;          /**< Its column. */
    int32_t y;          /**< Its row. */
    int32_t reason;     /**< A `GG_MINES_REASON_` constant. */
    double probability; /**< The chance that it hides a mine: exactly 0 unless it is a guess. */
    int32_t estimated;  /**< 1 for a guess made over budget: `probability` is rough, and a safe cell
                             may have been missed. Otherwise 0. */
    uint32_t reserved;  /**< Zero. */
} gg_mines_hint;

/** Makes a solver for games of these rules; NULL is the first preset. Any `first_click` will do,
 *  even one that the mines leave no room for. Only the host's allocator is used.
 *  Free it with gg_mines_solver_destroy().
 *  @return #GG_OK; #GG_ERR_ARGUMENT for bad rules or a bad host, with the cause in `error`;
 *  #GG_ERR_VERSION if either comes from a newer release; #GG_ERR_MEMORY.
 */
GG_API gg_status gg_mines_solver_create(const gg_mines_rules *rules, const gg_host *host,
                                        gg_mines_solver **solver, gg_error *error);

/** Frees a solver. NULL is ignored. */
GG_API void gg_mines_solver_destroy(gg_mines_solver *solver);

/** Bounds the work of each later call, in steps of counting and search; 0 restores the default.
 *  Work is counted, not timed, so answers are repeatable. A byte of working memory costs a step
 *  too. 8,000,000 steps take about 4 ms, which fits a frame; reading the view comes on top. The
 *  default is 2^29 steps and 4,096 for each cell, of which at most an eighth go on memory.
 *  @return #GG_OK, or #GG_ERR_ARGUMENT for a NULL solver.
 */
GG_API gg_status gg_mines_solver_set_budget(gg_mines_solver *solver, uint64_t budget);

/** Writes each cell's exact chance of hiding a mine into `probabilities`, which has room for
 *  `count`. Certain cells read exactly 0 or 1, and no others do. A call that fails writes nothing.
 *  @return #GG_OK; #GG_ERR_ARGUMENT if `count` is not width times height, or no layout fits the
 *  view; #GG_ERR_LIMIT over budget; #GG_ERR_MEMORY.
 */
GG_API gg_status gg_mines_solver_probabilities(gg_mines_solver *solver, const gg_mines_cell *view,
                                               size_t count, double *probabilities);

/** Fills `hint`, which is `size` bytes long, with a safe cell that has the simplest reason, or else
 *  the best guess. Over budget it gives its best so far.
 *  @return #GG_OK; #GG_REJECTED if nothing is left to open; #GG_ERR_ARGUMENT if `count` is not
 *  width times height, or no layout fits the view; #GG_ERR_MEMORY.
 */
GG_API gg_status gg_mines_solver_hint(gg_mines_solver *solver, const gg_mines_cell *view,
                                      size_t count, gg_mines_hint *hint, size_t size);

/** Lists the open cells whose numbers prove the last hint, as row-major indices in the caller's
 *  buffer. A guess has none. Budget allowing, none of them can be left out.
 *  @return #GG_OK or #GG_ERR_BUFFER, either with their number in `*count`; #GG_REJECTED unless the
 *  solver's last analysis gave a hint; #GG_ERR_MEMORY.
 */
GG_API gg_status gg_mines_solver_proof(gg_mines_solver *solver, uint32_t *indices, size_t capacity,
                                       size_t *count);

/** @} */

#ifdef __cplusplus
}
#endif

#endif
