/** @file
 *  Exact odds, explained hints and advice, random layouts and ZiNi for Minesweeper.
 */
#ifndef GRIDGAMES_MINES_SOLVER_H
#define GRIDGAMES_MINES_SOLVER_H

#include "mines.h"

#ifdef __cplusplus
extern "C" {
#endif

/** @defgroup solver_mines Minesweeper solver
 *  The solver is given the view, not the game: it cannot peek, and it can analyse other programs'
 *  positions. A #GG_MINES_SURVIVED cell is a known mine, and every other cell that is not open
 *  counts as covered. No flag is taken on trust, and the mines that a lost game shows are not used.
 *  Every layout that fits the view is taken to be equally likely. An answer depends on nothing but
 *  the rules, the budget and the arguments of its call.
 *  @{
 */

/** Working memory for analysing Minesweeper. One thread uses it at a time. */
typedef struct gg_mines_solver gg_mines_solver;

/** Values of gg_mines_hint::reason and gg_mines_advice::reason, simplest first. */
enum {
    GG_MINES_REASON_ONE_NUMBER = 1, /**< One number proves it. */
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

/** Values of gg_mines_advice::action. */
enum {
    GG_MINES_ADVICE_OPEN = 1, /**< Open the cell, which has no flag. */
    GG_MINES_ADVICE_FLAG,     /**< Flag the cell, which is a mine. */
    GG_MINES_ADVICE_UNFLAG    /**< Take its flag off: the cell is safe, or else the best guess. */
};

/** What a teacher would say next. */
typedef struct gg_mines_advice {
    uint32_t size;      /**< Set by the library. */
    int32_t action;     /**< A `GG_MINES_ADVICE_` constant. */
    int32_t x;          /**< The cell's column. */
    int32_t y;          /**< The cell's row. */
    int32_t reason;     /**< A `GG_MINES_REASON_` constant. */
    int32_t estimated;  /**< As gg_mines_hint::estimated. */
    double probability; /**< The chance of a mine there: exactly 0 or 1 unless it is a guess. */
} gg_mines_advice;

/** What gg_mines_solver_sample() is to make of one cell. */
enum {
    GG_MINES_WISH_ANY,  /**< Whatever chance makes it. */
    GG_MINES_WISH_SAFE, /**< A safe cell. */
    GG_MINES_WISH_MINE  /**< A mine. */
};

/** The methods of gg_mines_solver_zini(). */
enum {
    GG_MINES_ZINI_GREEDY, /**< It may open any safe cell in order to chord on it. */
    GG_MINES_ZINI_HUMAN   /**< It opens every opening first, and chords only on open cells. */
};

/** Makes a solver for games of these rules; NULL is the first preset. Any `first_click` will do,
 *  even one that the mines leave no room for. Only the host's allocator is used.
 *  Free it with gg_mines_solver_destroy().
 *  @return #GG_OK; #GG_ERR_ARGUMENT for bad rules or a bad host, with the cause in `error`;
 *  #GG_ERR_VERSION if either comes from a newer release; #GG_ERR_MEMORY.
 */
GG_API gg_status gg_mines_solver_create(const gg_mines_rules *rules, const gg_host *host,
                                        gg_mines_solver **solver, gg_error *error);

/** Makes a solver for that game's rules as they are now. It keeps no link to the game.
 *  Free it with gg_mines_solver_destroy(). Since 1.1.
 *  @return As gg_mines_solver_create(), and #GG_ERR_ARGUMENT for a NULL game.
 */
GG_API gg_status gg_mines_solver_create_for(const gg_mines *game, const gg_host *host,
                                            gg_mines_solver **solver, gg_error *error);

/** Frees a solver. NULL is ignored. */
GG_API void gg_mines_solver_destroy(gg_mines_solver *solver);

/** Bounds the work of each later call, in steps of counting and search; 0 restores the default.
 *  Work is counted, not timed, so answers are repeatable. A byte of working memory costs a step
 *  too. 8,000,000 steps take a few milliseconds, which fits a frame; reading the view comes on top.
 *  The default is 2^29 steps and 4,096 for each cell, of which at most an eighth go on memory.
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

/** Fills `advice`, which is `size` bytes long, with what a teacher would say next.
 *
 *  A flag that can be proved right counts as a known mine, and no other flag is relied on. One that
 *  is provably wrong is taken off first. The simplest reason wins, and among equals the cell that
 *  is nearest to `(near_x, near_y)`, the player's last cell. Over budget it gives its best so far.
 *  Since 1.1.
 *  @return #GG_OK; #GG_REJECTED if nothing is left to open; #GG_ERR_ARGUMENT off the board, if
 *  `count` is not width times height, or if no layout fits the view; #GG_ERR_MEMORY.
 */
GG_API gg_status gg_mines_solver_advise(gg_mines_solver *solver, const gg_mines_cell *view,
                                        size_t count, int32_t near_x, int32_t near_y,
                                        gg_mines_advice *advice, size_t size);

/** Lists the open cells whose numbers prove the last hint or advice, as row-major indices in the
 *  caller's buffer. After advice, the known mines that the proof relies on follow them.
 *  A guess has none. Budget allowing, none of them can be left out.
 *  @return #GG_OK or #GG_ERR_BUFFER, either with their number in `*count`; #GG_REJECTED unless the
 *  solver's last analysis gave a hint or advice; #GG_ERR_MEMORY.
 */
GG_API gg_status gg_mines_solver_proof(gg_mines_solver *solver, uint32_t *indices, size_t capacity,
                                       size_t *count);

/** Draws a layout uniformly from those that fit the view and grant the `wish` for `(x, y)`, which
 *  is a `GG_MINES_WISH_` constant. Writes 1 for each mine and 0 for each safe cell into `is_mine`,
 *  which has room for `count`. The same seed gives the same layout, but a later release may give
 *  another. A call that fails writes nothing. Since 1.1.
 *  @return #GG_OK; #GG_REJECTED if there is no such layout; #GG_ERR_LIMIT over budget;
 *  #GG_ERR_ARGUMENT off the board, for an unknown wish, or if `count` is not width times height;
 *  #GG_ERR_MEMORY.
 */
GG_API gg_status gg_mines_solver_sample(gg_mines_solver *solver, const gg_mines_cell *view,
                                        size_t count, int32_t x, int32_t y, int32_t wish,
                                        uint64_t seed, uint8_t *is_mine);

/** Finds a layout's ZiNi: the clicks in which a `GG_MINES_ZINI_` method clears it with flags and
 *  chords. A cell is a mine where `is_mine` is not 0; the rules' `mines` do not matter.
 *  Its time grows with the board alone, so the budget does not apply. Since 1.1.
 *  @return #GG_OK; #GG_ERR_ARGUMENT for an unknown method, or if `count` is not width times height;
 *  #GG_ERR_MEMORY.
 */
GG_API gg_status gg_mines_solver_zini(gg_mines_solver *solver, const uint8_t *is_mine, size_t count,
                                      int32_t method, int32_t *clicks);

/** @} */

#ifdef __cplusplus
}
#endif

#endif
