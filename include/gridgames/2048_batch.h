/** @file
 *  Many games of 2048 at once.
 */
#ifndef GRIDGAMES_2048_BATCH_H
#define GRIDGAMES_2048_BATCH_H

#include "2048.h"

#ifdef __cplusplus
extern "C" {
#endif

/** @defgroup batch_2048 2048 batch
 *  Many headless games in step, for training and simulation. Each plays exactly as a single game of
 *  its seed. A batch emits no events, and allocates only when it is created.
 *  @{
 */

/** A fixed number of games with the same rules. */
typedef struct gg_2048_batch gg_2048_batch;

/** Starts `count` games, one for each seed. Free them with gg_2048_batch_destroy().
 *  @return #GG_OK; #GG_ERR_ARGUMENT for bad rules, no games, or a host with `random_below`;
 *  #GG_ERR_LIMIT past 2^24 games; #GG_ERR_VERSION; #GG_ERR_MEMORY. The cause is in `error`.
 */
GG_API gg_status gg_2048_batch_create(const gg_2048_rules *rules, const uint64_t *seeds,
                                      size_t count, const gg_host *host, gg_2048_batch **batch,
                                      gg_error *error);

/** Frees a batch. NULL is ignored. */
GG_API void gg_2048_batch_destroy(gg_2048_batch *batch);

/** Moves each game in its direction. A blocked direction changes and draws nothing, and a finished
 *  game stays until it is restarted. `gained`, if not NULL, gets each game's points for this move,
 *  up to `UINT32_MAX`.
 *  @return #GG_OK, or #GG_ERR_ARGUMENT if any direction is unknown; then no game moves.
 */
GG_API gg_status gg_2048_batch_step(gg_2048_batch *batch, const uint8_t *directions,
                                    uint32_t *gained);

/** Copies out each game's cells as `ranks`, one board after another, and its mask of `legal`
 *  directions, which is 0 when it has finished. Rank 0 is empty, 1 is `base`, and each further
 *  rank is the next value of the merge rule. Either output may be NULL.
 *  @return #GG_OK, or #GG_ERR_ARGUMENT for a NULL batch.
 */
GG_API gg_status gg_2048_batch_observe(const gg_2048_batch *batch, uint8_t *ranks, uint8_t *legal);

/** Copies out what gg_2048_slide() would make of each game in each of the four directions, and
 *  changes nothing. `ranks` gets four boards a game, as `[game][direction][y][x]`, and
 *  `gained` their points, as `[game][direction]`, up to `UINT32_MAX`. A direction that is not legal
 *  gives the board as it is, and 0 points. Either output may be NULL. Since 1.1.
 *  @return #GG_OK, or #GG_ERR_ARGUMENT for a NULL batch.
 */
GG_API gg_status gg_2048_batch_afterstates(const gg_2048_batch *batch, uint8_t *ranks,
                                           uint32_t *gained);

/** Restarts game `indices[i]` from `seeds[i]`, for each `i` below `count`.
 *  @return #GG_OK, or #GG_ERR_ARGUMENT if any index is out of range; then no game restarts.
 */
GG_API gg_status gg_2048_batch_restart(gg_2048_batch *batch, const uint32_t *indices,
                                       const uint64_t *seeds, size_t count);

/** Makes `target` a copy of one game, with the batch's rules and the game's board and generator.
 *  A batch keeps no score or count of moves, so both are 0. The events are as gg_2048_copy()'s.
 *  Since 1.1.
 *  @return #GG_OK; #GG_ERR_ARGUMENT if the index is out of range, or `target` is of another size;
 *  #GG_ERR_MEMORY.
 */
GG_API gg_status gg_2048_batch_get_game(const gg_2048_batch *batch, size_t index, gg_2048 *target);

/** Gives one game the board and the built-in generator of `source`, so that it plays on as that
 *  would. A restart deals on an empty board, as before. Since 1.1.
 *  @return #GG_OK, or #GG_ERR_ARGUMENT if the index is out of range, or `source` has other rules or
 *  a wall.
 */
GG_API gg_status gg_2048_batch_set_game(gg_2048_batch *batch, size_t index, const gg_2048 *source);

/** @} */

#ifdef __cplusplus
}
#endif

#endif
