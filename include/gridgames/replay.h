/** @file
 *  Recording a game of any kind, and playing it back.
 */
#ifndef GRIDGAMES_REPLAY_H
#define GRIDGAMES_REPLAY_H

#include "game.h"

#ifdef __cplusplus
extern "C" {
#endif

/** @defgroup replay Replays
 *  A record holds the position where it began, the game's gg_host::undo_limit, and every call since
 *  that gave #GG_OK, typed or generic. Each such call is a *step*, but ticks in a row are one. What
 *  a caller's generator answered is kept too, so a replay needs no generator.
 *
 *  A replay proves nothing by itself, since its author chose its start and its draws. To check a
 *  score, read its actions and apply them to a game of your own. Since 1.1.
 *  @{
 */

/** An opened record, with a game that stands at one of its steps. */
typedef struct gg_replay gg_replay;

/** The limit on a replay. */
enum {
    GG_REPLAY_MAX_BYTES = 64 << 20 /**< The longest file, of which the steps may take 60 MiB. */
};

/** Begins a record from the game's position, in place of any earlier one, and drops the undo
 *  history. A new game on the handle, as by a restart or a copy, begins a new record. Clones do not
 *  record. From now on any action may give #GG_ERR_MEMORY, or #GG_ERR_LIMIT if the record is full;
 *  it then changes nothing. The game records until it is destroyed.
 *  @return #GG_OK or #GG_ERR_MEMORY.
 */
GG_API gg_status gg_game_record(gg_game *game);

/** Writes the record so far into the caller's buffer. The game goes on recording.
 *  @return #GG_OK or #GG_ERR_BUFFER, either with the bytes needed in `*length`; #GG_REJECTED if the
 *  game is not recording.
 */
GG_API gg_status gg_game_save_replay(const gg_game *game, void *buffer, size_t capacity,
                                     size_t *length);

/** Checks and copies a record, and stands at its start. It plays nothing, so its time and memory
 *  are in proportion to `length`. Only the flags and the allocator of `host` are used. Free the
 *  replay with gg_replay_destroy().
 *  @return #GG_OK; #GG_ERR_FORMAT with the cause in `error`; #GG_ERR_VERSION for a newer release's;
 *  #GG_ERR_LIMIT past #GG_REPLAY_MAX_BYTES; #GG_ERR_ARGUMENT for a bad host; #GG_ERR_MEMORY.
 */
GG_API gg_status gg_replay_open(const void *data, size_t length, const gg_host *host,
                                gg_replay **replay, gg_error *error);

/** Frees a replay and its game. NULL is ignored. */
GG_API void gg_replay_destroy(gg_replay *replay);

/** How many steps there are.
 *  @return Their number; 0 for NULL.
 */
GG_API size_t gg_replay_length(const gg_replay *replay);

/** How many steps have been played, which is also the number of the next.
 *  @return From 0 to gg_replay_length(); 0 for NULL.
 */
GG_API size_t gg_replay_position(const gg_replay *replay);

/** Lists the actions of a step, counted from 0, without playing it. There is one, or as many as
 *  gg_game_apply() was given.
 *  @return #GG_OK or #GG_ERR_BUFFER, either with their number in `*count`; #GG_ERR_ARGUMENT
 *  if there is no such step.
 */
GG_API gg_status gg_replay_get_actions(const gg_replay *replay, size_t step, gg_action *actions,
                                       size_t capacity, size_t *count);

/** Lends the game, to be read but neither played nor destroyed. Its events are those of the last
 *  open, step or seek, and there are none if that failed.
 *  @return The same handle for as long as the replay lives; NULL for NULL.
 */
GG_API const gg_game *gg_replay_game(const gg_replay *replay);

/** Plays the next step, with the events that it had. On failure the replay stays where it was.
 *  @return #GG_OK; #GG_REJECTED at the end; #GG_ERR_FORMAT if the step cannot be played;
 *  #GG_ERR_LIMIT if the undo history has passed 128 MiB; #GG_ERR_MEMORY.
 */
GG_API gg_status gg_replay_step(gg_replay *replay);

/** Goes forward or back to where `step` steps have been played. The events describe the whole
 *  position. On failure the replay stays where it was.
 *  @return #GG_OK; #GG_ERR_ARGUMENT past gg_replay_length(); #GG_ERR_LIMIT if the way there is more
 *  than a second or two of work, so that it must be gone in shorter seeks or in steps; or as
 *  gg_replay_step() for a step on the way.
 */
GG_API gg_status gg_replay_seek(gg_replay *replay, size_t step);

/** Makes a live game from where the replay stands, with its undo history. The game goes on with the
 *  record from there. Its `undo_limit` is the record's, or that of `host` if it is larger. A NULL
 *  `host` is the replay's. The events describe the whole position. It plays the steps again, so it
 *  takes as long as they did.
 *  @return #GG_OK; #GG_ERR_ARGUMENT or #GG_ERR_VERSION for a bad host; #GG_ERR_MEMORY.
 */
GG_API gg_status gg_replay_resume(const gg_replay *replay, const gg_host *host, gg_game **game);

/** @} */

#ifdef __cplusplus
}
#endif

#endif
