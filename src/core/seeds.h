/* What both kinds of batch ask of their seeds, indices, host and games. */
#ifndef GGI_CORE_SEEDS_H
#define GGI_CORE_SEEDS_H

#include "state.h"

/* Checks the arguments for a batch of `count` games, and gives the host for each of them: headless,
 * with no undo, and with the caller's allocator. */
gg_status ggi_seeds_check(const uint64_t *seeds, size_t count, const gg_host *given, gg_host *host,
                          gg_error *error);

/* Whether these are `count` restarts that a batch of `games` can make. */
bool ggi_seeds_can_restart(const uint32_t *indices, const uint64_t *seeds, size_t count,
                           size_t games);

/* Whether two games are of one kind, and have equal rules. */
bool ggi_have_same_rules(const ggi_game *first, const ggi_game *second);

#endif
