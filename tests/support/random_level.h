/* Random match-3 levels that use the whole vocabulary of pieces, routes, goals and endings. */
#ifndef TESTS_SUPPORT_RANDOM_LEVEL_H
#define TESTS_SUPPORT_RANDOM_LEVEL_H

#include "dice.h"

#include <gridgames/match3.h>

/* The same rolls give the same game. Only memory can fail. */
gg_status create_random_level(dice *source, const gg_host *host, gg_match3 **game);

#endif
