/** @file
 *  Many games of any one level at once.
 */
#ifndef GRIDGAMES_BATCH_H
#define GRIDGAMES_BATCH_H

#include "game.h"

#ifdef __cplusplus
extern "C" {
#endif

/** @defgroup batch Batch of any game
 *  Many headless games in step, with numbered actions and observations in arrays, for training and
 *  simulation. Each plays exactly as a clone of the level that is restarted from its seed. Every
 *  game is settled after every call, and no clock runs. For 2048, @ref batch_2048 is faster.
 *
 *  A level keeps its actions, planes and counters in later releases. One that uses a later rule may
 *  have more, so size your arrays by gg_batch_get_shape(). Since 1.1.
 *  @{
 */

/** A fixed number of games with the same rules. */
typedef struct gg_batch gg_batch;

/** The scale of gg_batch_outcome::progress. */
enum {
    GG_BATCH_FULL_PROGRESS = 1000000 /**< Every goal is met. */
};

/** The first three counters of every game. These and all others stop at `INT32_MAX`. */
enum {
    GG_BATCH_COUNTER_STATE,   /**< A `GG_STATE_` constant. */
    GG_BATCH_COUNTER_SCORE,   /**< As gg_game_score(). */
    GG_BATCH_COUNTER_PROGRESS /**< As gg_batch_outcome::progress. */
};

/** The plane of 2048, and its own counter. */
enum {
    GG_BATCH_2048_PLANE_RANK = 0, /**< 0 is empty, 1 is `base`, and so on up; 255 is a wall. */
    GG_BATCH_2048_COUNTER_MOVES_MADE = 3 /**< As gg_2048_progress::moves_made. */
};

/** The planes of Minesweeper. */
enum {
    GG_BATCH_MINES_PLANE_KIND,    /**< As gg_mines_cell::kind. */
    GG_BATCH_MINES_PLANE_ADJACENT /**< As gg_mines_cell::adjacent. */
};

/** Minesweeper's own counters. */
enum {
    GG_BATCH_MINES_COUNTER_REMAINING = 3, /**< As gg_mines_remaining(). */
    GG_BATCH_MINES_COUNTER_SAFE_LEFT,     /**< Safe cells that are not yet open. */
    GG_BATCH_MINES_COUNTER_LIVES_LEFT     /**< As gg_mines_lives_left(). */
};

/** The planes of match-3, which hold the fields of #gg_match3_cell. */
enum {
    GG_BATCH_MATCH3_PLANE_COLOR,     /**< The tile's colour. */
    GG_BATCH_MATCH3_PLANE_KIND,      /**< The tile's kind. */
    GG_BATCH_MATCH3_PLANE_TERRAIN,   /**< Open, hole or wall. */
    GG_BATCH_MATCH3_PLANE_JELLY,     /**< Layers of the floor. */
    GG_BATCH_MATCH3_PLANE_LOCK,      /**< Layers of the cover. */
    GG_BATCH_MATCH3_PLANE_CRATE,     /**< Layers of the block. */
    GG_BATCH_MATCH3_PLANE_FLOOR,     /**< The number of a floor that the level defines. */
    GG_BATCH_MATCH3_PLANE_PIECE,     /**< The number of a tile or block that the level defines. */
    GG_BATCH_MATCH3_PLANE_COVER,     /**< The number of a cover that the level defines. */
    GG_BATCH_MATCH3_PLANE_TILE_COUNT /**< The count of a tile that the level defines. */
};

/** Match-3's own counters. */
enum {
    GG_BATCH_MATCH3_COUNTER_MOVES_MADE = 3, /**< As gg_match3_progress::moves_made. */
    GG_BATCH_MATCH3_COUNTER_MOVES_LEFT,     /**< -1 with no limit. */
    GG_BATCH_MATCH3_COUNTER_TIME_LEFT_MS,   /**< -1 with no limit. */
    /** The first goal's counters start here, and those of the level's other goals follow. */
    GG_BATCH_MATCH3_COUNTER_GOALS
};

/** The counters of one match-3 goal, from the fields of #gg_match3_goal. */
enum {
    GG_BATCH_GOAL_LEFT,    /**< How many are still needed. */
    GG_BATCH_GOAL_TARGET,  /**< How many were needed at the start. */
    GG_BATCH_GOAL_KIND,    /**< A `GG_MATCH3_GOAL_` constant. */
    GG_BATCH_GOAL_SUBJECT, /**< Its `color`, `piece` or `special`, whichever it has; or 0. */
    GG_BATCH_GOAL_PARTNER, /**< The other special of a combo, or 0. */
    GG_BATCH_GOAL_COUNTERS /**< How many counters a goal has. */
};

/** The lengths of one game's part of each array. */
typedef struct gg_batch_shape {
    uint32_t size;    /**< Set by the library. */
    int32_t actions;  /**< Actions are numbered from 0 to one less than this. */
    int32_t width;    /**< The board's columns. */
    int32_t height;   /**< The board's rows. */
    int32_t planes;   /**< Bytes that describe each cell. */
    int32_t counters; /**< Numbers that describe the rest. */
} gg_batch_shape;

/** What one step did to one game. It is 32 bytes for ever. */
typedef struct gg_batch_outcome {
    /** #GG_OK; #GG_REJECTED for an illegal action or a finished game; or the error of a reveal that
     *  could not lay its mines. Unless it is #GG_OK, the game is as it was. */
    int32_t status;
    int32_t state;  /**< The game's `GG_STATE_` constant after the step. */
    int64_t points; /**< The rise of gg_game_score(), which is always 0 in Minesweeper. */
    /** How near the goals are after the step, from 0 to #GG_BATCH_FULL_PROGRESS. In 2048 it is the
     *  largest tile's rank as a share of the target's. In Minesweeper it is the share of safe cells
     *  that are open. In match-3 it is the mean of the goals' shares. With no goal it is 0. */
    int32_t progress;
    int32_t progress_gained; /**< Its rise in this step; below 0 if a goal has grown. */
    uint64_t reserved;       /**< Zero. */
} gg_batch_outcome;

/** Starts `count` games, one for each seed, from the rules and the start position of `level`, which
 *  is not needed afterwards. Only the allocator of `host` is used, and NULL is the default one.
 *  Free the batch with gg_batch_destroy().
 *  @return #GG_OK; #GG_ERR_ARGUMENT for no level, no games, or a host with `random_below`;
 *  #GG_ERR_LIMIT past 2^24 games; #GG_ERR_VERSION; #GG_ERR_MEMORY. The cause is in `error`.
 */
GG_API gg_status gg_batch_create(const gg_game *level, const uint64_t *seeds, size_t count,
                                 const gg_host *host, gg_batch **batch, gg_error *error);

/** Frees a batch. NULL is ignored. */
GG_API void gg_batch_destroy(gg_batch *batch);

/** Fills `shape`, which is `size` bytes long.
 *  @return #GG_OK, or #GG_ERR_ARGUMENT for an impossible size.
 */
GG_API gg_status gg_batch_get_shape(const gg_batch *batch, gg_batch_shape *shape, size_t size);

/** Plays one action in each game. A finished game stays until it is restarted. `outcomes`, if not
 *  NULL, gets one entry for each game.
 *
 *  With `cell` as `y * width + x`, an action is a direction in 2048, and the `cell` to reveal in
 *  Minesweeper. In match-3, `2 * cell` swaps with the right neighbour and `2 * cell + 1` with the
 *  one below. If specials are tapped, `2 * width * height + cell` is a tap.
 *  @return #GG_OK, whatever the outcomes are; or #GG_ERR_ARGUMENT if any action is out of range,
 *  and then no game moves.
 */
GG_API gg_status gg_batch_step(gg_batch *batch, const uint32_t *actions,
                               gg_batch_outcome *outcomes);

/** Copies out what a player sees: `cells` as `[game][plane][y][x]`, `counters` as
 *  `[game][counter]`, and `legal` as `[game][action]`, with 1 where a step would be accepted and
 *  otherwise 0. Each may be NULL.
 *  @return #GG_OK, or #GG_ERR_ARGUMENT for a NULL batch.
 */
GG_API gg_status gg_batch_observe(const gg_batch *batch, uint8_t *cells, int32_t *counters,
                                  uint8_t *legal);

/** Restarts game `indices[i]` as the level from `seeds[i]`, for each `i` below `count`.
 *  @return #GG_OK, or #GG_ERR_ARGUMENT if any index is out of range; then no game restarts.
 */
GG_API gg_status gg_batch_restart(gg_batch *batch, const uint32_t *indices, const uint64_t *seeds,
                                  size_t count);

/** Makes `target` a copy of one game, its generator included, as gg_game_copy() does.
 *  @return #GG_OK; #GG_ERR_ARGUMENT if the index is out of range, or `target` is of another kind or
 *  size; #GG_ERR_MEMORY.
 */
GG_API gg_status gg_batch_get_game(const gg_batch *batch, size_t index, gg_game *target);

/** Makes one game a settled copy of `source`, its built-in generator included. `source` may have
 *  any position and start position; a restart brings back the level's.
 *  @return #GG_OK, or #GG_ERR_ARGUMENT if the index is out of range, or `source` differs from the
 *  level in its kind or rules, or in match-3 in its pieces, routes or goals.
 */
GG_API gg_status gg_batch_set_game(gg_batch *batch, size_t index, const gg_game *source);

/** @} */

#ifdef __cplusplus
}
#endif

#endif
