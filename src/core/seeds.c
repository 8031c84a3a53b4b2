#include "seeds.h"

#include "status.h"

#include <string.h>

enum { MOST_GAMES_IN_A_BATCH = 1 << 24 };

gg_status ggi_seeds_check(const uint64_t *seeds, size_t count, const gg_host *given, gg_host *host,
                          gg_error *error) {
    if (count == 0 || count > MOST_GAMES_IN_A_BATCH)
        return GGI_FAIL(error, count ? GG_ERR_LIMIT : GG_ERR_ARGUMENT,
                        "count is %zu; a batch holds from 1 to %d games", count,
                        MOST_GAMES_IN_A_BATCH);
    if (!seeds)
        return GGI_FAIL(error, GG_ERR_ARGUMENT, "seeds is NULL; give one seed for each game");
    gg_status status = ggi_host_read(host, given, error);
    if (status != GG_OK)
        return status;
    if (host->random_below)
        return GGI_FAIL(error, GG_ERR_ARGUMENT,
                        "host gives random_below; a batch draws only from its games' seeds");
    host->flags = GG_HOST_HEADLESS;
    host->undo_limit = 0;
    return GG_OK;
}

bool ggi_seeds_can_restart(const uint32_t *indices, const uint64_t *seeds, size_t count,
                           size_t games) {
    if (count > 0 && (!indices || !seeds))
        return false;
    for (size_t i = 0; i < count; i++)
        if (indices[i] >= games)
            return false;
    return true;
}

/* A game's rules follow core's header, and start with their size. */
bool ggi_have_same_rules(const ggi_game *first, const ggi_game *second) {
    return first->ops == second->ops &&
           memcmp((const uint32_t *)(first + 1) + 1, (const uint32_t *)(second + 1) + 1,
                  first->ops->schema->rules_size - sizeof(uint32_t)) == 0;
}
