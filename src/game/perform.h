/* From one action to its typed call. */
#ifndef GGI_GAME_PERFORM_H
#define GGI_GAME_PERFORM_H

#include "../core/recorder.h"

/* Makes the typed call for one of the call's actions. */
gg_status ggi_perform(ggi_game *game, const gg_action *action, ggi_call *call);

/* Calls ggi_begin as each of the game's own actions does. */
bool ggi_begin_any(ggi_game *game);

#endif
