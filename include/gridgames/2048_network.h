/** @file
 *  A judge of 2048 boards that learns by playing.
 */
#ifndef GRIDGAMES_2048_NETWORK_H
#define GRIDGAMES_2048_NETWORK_H

#include "2048.h"

#ifdef __cplusplus
extern "C" {
#endif

/** @defgroup network_2048 2048 network
 *  A learned appraisal of 4 by 4 boards, for gg_2048_solver_set_network(). The library ships no
 *  weights: training takes minutes, and can be saved and taken up again. Since 1.1.
 *  @{
 */

/** An n-tuple network, with 8 MiB of weights. Any number of threads may use a const one at once. */
typedef struct gg_2048_network gg_2048_network;

/** How training is going. Its games do not search, so hints score about twice as much. */
typedef struct gg_2048_training {
    uint32_t size;        /**< Set by the library. */
    uint32_t reserved;    /**< Zero. */
    uint64_t moves;       /**< The moves that the network has learned from since it was created. */
    uint64_t games;       /**< The games that this call played from their first move. */
    double mean_score;    /**< The mean score of those games, or 0 if there were none. */
    int64_t largest_tile; /**< The highest face value in those games, or 0. */
} gg_2048_training;

/** Makes a network that knows nothing yet, for games of these rules; NULL is the first preset. The
 *  board must be 4 by 4, and merge pairs or triples. `seed` picks the games that it will train on.
 *  Only the host's allocator is used. Free it with gg_2048_network_destroy().
 *  @return #GG_OK; #GG_ERR_ARGUMENT for bad rules, rules that a network cannot serve or a bad host,
 *  with the cause in `error`; #GG_ERR_VERSION if either comes from a newer release; #GG_ERR_MEMORY.
 */
GG_API gg_status gg_2048_network_create(const gg_2048_rules *rules, uint64_t seed,
                                        const gg_host *host, gg_2048_network **network,
                                        gg_error *error);

/** Frees a network. NULL is ignored. No solver that has borrowed it may give a hint afterwards. */
GG_API void gg_2048_network_destroy(gg_2048_network *network);

/** Learns from about `moves` more moves of its own play, and fills `report`, which is `size` bytes
 *  long or is NULL. With `moves` 0 it only reports.
 *
 *  A call finishes the game that it is playing, and the next call plays that many moves fewer. So
 *  the network depends only on its rules, its seed and the sum of `moves`, however that is divided
 *  among calls and saves. Training takes 16 MiB more, until gg_2048_network_trim().
 *  @return #GG_OK; #GG_ERR_ARGUMENT for an impossible size; #GG_ERR_MEMORY, with nothing learned.
 */
GG_API gg_status gg_2048_network_train(gg_2048_network *network, uint64_t moves,
                                       gg_2048_training *report, size_t size);

/** Frees what only training needs, which also makes saves less than half as long. Hints stay the
 *  same. The network can still be trained, but then gets worse for a while before it gets better.
 *  @return #GG_OK, or #GG_ERR_ARGUMENT for a NULL network.
 */
GG_API gg_status gg_2048_network_trim(gg_2048_network *network);

/** Writes the whole network but its host into the caller's buffer, in a form that any platform
 *  reads. That takes under 29 MiB, or under 13 MiB once it is trimmed.
 *  @return #GG_OK or #GG_ERR_BUFFER, either with the bytes needed in `*length`.
 */
GG_API gg_status gg_2048_network_save(const gg_2048_network *network, void *buffer, size_t capacity,
                                      size_t *length);

/** Makes a network from a saved one. Free it with gg_2048_network_destroy().
 *  @return #GG_OK; #GG_ERR_FORMAT for a damaged file or one of another kind, with the cause in
 *  `error`; #GG_ERR_LIMIT past 32 MiB; #GG_ERR_VERSION for a newer release's; #GG_ERR_ARGUMENT
 *  for a bad host; #GG_ERR_MEMORY.
 */
GG_API gg_status gg_2048_network_load(const void *data, size_t length, const gg_host *host,
                                      gg_2048_network **network, gg_error *error);

/** @} */

#ifdef __cplusplus
}
#endif

#endif
