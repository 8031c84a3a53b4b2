/* The lifecycle of a handle, written once over a game's table of operations. */
#ifndef GGI_CORE_GAME_H
#define GGI_CORE_GAME_H

#include "state.h"

/* Making a handle takes three calls, with the game's own work between the last two. `out` is the
 * caller's gg_X **.
 *
 * ggi_handle_clear stores NULL through `out`, and fails if `out` is NULL itself.
 * ggi_game_allocate takes checked rules, and gives a prepared game that has not been dealt.
 * ggi_game_hand_over describes the game and stores it through `out`; but if `status` is a failure
 * or memory runs out, it destroys the game, which may then be NULL. */
gg_status ggi_handle_clear(void *out, gg_error *error);
gg_status ggi_game_allocate(const ggi_ops *ops, const void *rules, uint64_t seed,
                            const gg_host *host, ggi_game **game, gg_error *error);
gg_status ggi_game_hand_over(ggi_game *game, gg_status status, void *out, gg_error *error);

/* Deals from the start position, with no events and no tile ids yet. */
void ggi_game_deal(ggi_game *game);

/* Emits a reset, and the events that show the whole position. */
void ggi_game_describe(ggi_game *game);

/* Copies the rules, the position and the generator between games of one kind and size. */
void ggi_game_copy_state(ggi_game *target, const ggi_game *source);

/* A clone without events, to be copied or saved but not played; or NULL if memory runs out. */
ggi_game *ggi_game_snapshot(const ggi_game *source);

/* A new game on a live handle: begin, change the start position or the rules, finish. */
gg_status ggi_new_game_begin(ggi_game *game);
gg_status ggi_new_game_finish(ggi_game *game);

/* The public functions of the same names. Each accepts NULL. */
gg_status ggi_game_create(const ggi_ops *ops, const void *rules, uint64_t seed, const gg_host *host,
                          void *out, gg_error *error);
gg_status ggi_game_clone(const ggi_game *source, const gg_host *host, void *out);
gg_status ggi_game_copy(ggi_game *target, const ggi_game *source);
void ggi_game_destroy(ggi_game *game);
gg_status ggi_game_restart(ggi_game *game, uint64_t seed);
gg_status ggi_game_reseed(ggi_game *game, uint64_t seed);
gg_status ggi_game_get_rules(const ggi_game *game, void *rules, size_t size);

#endif
