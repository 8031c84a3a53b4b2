/* Playing a call: one action, or several as one. */
#ifndef GGI_GAME_APPLY_H
#define GGI_GAME_APPLY_H

#include "../core/recorder.h"

/* Plays one or more actions on a game that is not recording, all of them or none. They must be
 * well formed, or be the arguments of a typed call. */
gg_status ggi_apply(ggi_game *game, ggi_call *call);

/* The same for any game. One that is recording keeps the call. */
static inline gg_status ggi_submit(ggi_game *game, ggi_call *call) {
    return game->recorder ? game->recorder->play(game, call) : ggi_apply(game, call);
}

#endif
