/* Match-3's table of operations. */
#ifndef GGI_MATCH3_GAME_H
#define GGI_MATCH3_GAME_H

#include "state.h"

extern const ggi_ops ggi_match3_ops;

#endif
