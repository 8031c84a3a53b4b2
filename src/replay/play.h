/* Playing the steps of a replay. */
#ifndef GGI_REPLAY_PLAY_H
#define GGI_REPLAY_PLAY_H

#include "state.h"

/* Makes a playhead at the start, whose game has that host. */
gg_status ggi_replay_load_start(const gg_replay *replay, const gg_host *host, ggi_playhead *head,
                                gg_error *error);

/* Plays the next step, of which there must be one. Returns as gg_replay_step does. */
gg_status ggi_replay_advance(gg_replay *replay, ggi_playhead *head);

#endif
