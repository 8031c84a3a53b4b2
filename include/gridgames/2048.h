/** @file
 *  The game of 2048.
 */
#ifndef GRIDGAMES_2048_H
#define GRIDGAMES_2048_H

#include "core.h"
#include "event.h"

#ifdef __cplusplus
extern "C" {
#endif

/** @defgroup game_2048 2048
 *  Slide tiles, and merge those that meet.
 *  The @ref core "conventions" hold for every function here.
 *  @{
 */

/** A game of 2048. */
typedef struct gg_2048 gg_2048;

/** Presets for gg_2048_rules_init(). */
enum {
    GG_2048_PRESET_CLASSIC /**< 4 by 4, base 2, 10% doubles, 2 start tiles, target 2048. */
};

/** Values of gg_2048_rules::merge. Tiles merge into their sum, so each rule has its own ladder of
 *  values, which starts at `base`. Pairs end at `base` times 2^48, and the others at the last value
 *  that fits an `int64_t`. Since 1.1. */
enum {
    GG_2048_MERGE_PAIRS,    /**< Two equal tiles: `base` times 1, 2, 4, 8 and so on. */
    GG_2048_MERGE_TRIPLES,  /**< Three equal tiles: `base` times 1, 3, 9, 27 and so on. */
    GG_2048_MERGE_FIBONACCI /**< Neighbours among `base` times 1, 1, 2, 3, 5, 8 and so on. */
};

/** A value of gg_2048_cell::value that is no tile. */
enum {
    GG_2048_WALL = -1 /**< Never moves, and splits its row and column. */
};

/** The rules of a game. */
typedef struct gg_2048_rules {
    uint32_t size;          /**< `sizeof(gg_2048_rules)`. */
    int32_t width;          /**< 2 to 16. */
    int32_t height;         /**< 2 to 16. */
    int32_t base;           /**< The smallest tile, 1 to 255. */
    int32_t double_percent; /**< The chance, 0 to 100, that a new tile is the second smallest. */
    int32_t start_tiles;    /**< Tiles dealt at the start, from 0 to every cell. */
    int32_t stop_at_target; /**< 1 ends the game at the target; 0 plays on. */
    uint32_t reserved;      /**< Zero. */
    int64_t target;         /**< A tile of this value or more meets the goal; 0 sets no goal. */
    int64_t merge_cap;      /**< Tiles of this value or more do not merge; 0 sets no cap. */
    int32_t merge;          /**< Which tiles merge: a `GG_2048_MERGE_` constant. Since 1.1. */
    uint32_t reserved2;     /**< Zero. */
} gg_2048_rules;

/** One cell of the board. */
typedef struct gg_2048_cell {
    int64_t value;     /**< The tile's face value, 0 if empty, or #GG_2048_WALL. */
    uint32_t tile;     /**< The tile's id, or 0 with no tile or when headless. Ignored on input. */
    uint32_t reserved; /**< Zero. Ignored on input. */
} gg_2048_cell;

/** How far a game has come. */
typedef struct gg_2048_progress {
    uint32_t size;          /**< Set by the library. */
    int32_t target_reached; /**< 1 once a tile has met the target. */
    int64_t moves_made;     /**< Moves and slides that changed the board. */
    int64_t largest_tile;   /**< The highest face value on the board, or 0. */
} gg_2048_progress;

/** @name Lifecycle
 *  @{
 */

/** Fills `rules`, which is `size` bytes long, with a preset to use or adjust.
 *  @return #GG_OK, or #GG_ERR_ARGUMENT for an unknown preset or an impossible size.
 */
GG_API gg_status gg_2048_rules_init(gg_2048_rules *rules, size_t size, int32_t preset);

/** Starts a game. NULL `rules` are the first preset. Free it with gg_2048_destroy().
 *
 *  Its events describe the whole position: `RESET`, then a `LAYER` for each wall, a `SPAWN`
 *  for each tile, and `SCORE`, `GOAL` and `STATE` where they are not a new game's.
 *  @return #GG_OK; #GG_ERR_ARGUMENT for bad rules or a bad host, with the cause in `error`;
 *  #GG_ERR_VERSION if either comes from a newer release; #GG_ERR_MEMORY.
 */
GG_API gg_status gg_2048_create(const gg_2048_rules *rules, uint64_t seed, const gg_host *host,
                                gg_2048 **game, gg_error *error);

/** Makes an independent twin with no history. A NULL `host` means the source's. Free it with
 *  gg_2048_destroy(). Its events describe the whole position.
 *  @return #GG_OK; #GG_ERR_ARGUMENT or #GG_ERR_VERSION for a bad host; #GG_ERR_MEMORY.
 */
GG_API gg_status gg_2048_clone(const gg_2048 *source, const gg_host *host, gg_2048 **game);

/** Makes `target` a twin of `source`, rules included. It keeps its host and loses its history.
 *  Its events describe the whole position. A headless target never allocates.
 *  @return #GG_OK; #GG_ERR_ARGUMENT if the boards differ in size; #GG_ERR_MEMORY.
 */
GG_API gg_status gg_2048_copy(gg_2048 *target, const gg_2048 *source);

/** Frees a game and its event list. NULL is ignored. */
GG_API void gg_2048_destroy(gg_2048 *game);

/** Begins a new game with the same rules and start position; the rest is dealt anew from `seed`.
 *  The history is dropped, and the events describe the whole position.
 *  @return #GG_OK or #GG_ERR_MEMORY.
 */
GG_API gg_status gg_2048_restart(gg_2048 *game, uint64_t seed);

/** Keeps the position, and from here on draws from the built-in generator started at `seed`, even
 *  if the host gave `random_below`. A reseeded clone cannot foresee the spawns. No events.
 *  @return #GG_OK, or #GG_ERR_ARGUMENT for a NULL game.
 */
GG_API gg_status gg_2048_reseed(gg_2048 *game, uint64_t seed);

/** @} */

/** @name Actions
 *  @{
 */

/** Slides and merges every tile towards `direction`, then spawns one.
 *
 *  Emits `MOVE`; then `MERGE` and `SCORE`; then `SPAWN`, and `GOAL` and `STATE` if they change.
 *  A triple has two `MERGE`s, both with the new tile's value, and one `SCORE`.
 *  @return #GG_OK; #GG_REJECTED if nothing can move that way or the game has ended;
 *  #GG_ERR_ARGUMENT for an unknown direction; #GG_ERR_MEMORY.
 */
GG_API gg_status gg_2048_move(gg_2048 *game, int32_t direction);

/** Moves without spawning, which leaves the afterstate. Emits as gg_2048_move(), but no `SPAWN`.
 *  @return As gg_2048_move().
 */
GG_API gg_status gg_2048_slide(gg_2048 *game, int32_t direction);

/** Sets the start position and begins a new game from it. Start tiles are dealt only if it has no
 *  tile. The events describe the whole position.
 *  @return #GG_OK; #GG_ERR_ARGUMENT if `count` is not width times height, or a value is not 0, a
 *  wall or a tile of the merge rule (gg_2048_validate_board() says which); #GG_ERR_MEMORY.
 */
GG_API gg_status gg_2048_set_board(gg_2048 *game, const gg_2048_cell *cells, size_t count);

/** Changes one cell, for a mechanic of your own, as part of the last action's undo step. The state
 *  follows the new board, so freeing a cell revives a game that had no move.
 *
 *  Emits `REMOVE`, `LAYER`, `SPAWN` or `CHANGE`, and `GOAL` and `STATE` if they change.
 *  @return #GG_OK; #GG_ERR_ARGUMENT off the board or for an impossible value
 *  (gg_2048_validate_cell() says which); #GG_ERR_MEMORY.
 */
GG_API gg_status gg_2048_set_cell(gg_2048 *game, int32_t x, int32_t y, const gg_2048_cell *cell);

/** Takes back the last action. Tiles `MOVE` back under their own ids, and a merged tile
 *  `SPAWN`s from the cell it had merged into; `REMOVE`, `CHANGE`, `LAYER`, `SCORE`, `GOAL` and
 *  `STATE` do the rest.
 *  @return #GG_OK; #GG_REJECTED with nothing to undo (see gg_host::undo_limit); #GG_ERR_MEMORY.
 */
GG_API gg_status gg_2048_undo(gg_2048 *game);

/** Restores the result of the last undone action, and draws nothing. The events lead there.
 *  @return #GG_OK; #GG_REJECTED with nothing to redo; #GG_ERR_MEMORY.
 */
GG_API gg_status gg_2048_redo(gg_2048 *game);

/** @} */

/** @name Queries
 *  @{
 */

/** The events of the last call on the non-const game.
 *  @return `*count` events that the game owns, valid until the next such call. A NULL or headless
 *  game has none.
 */
GG_API const gg_event *gg_2048_events(const gg_2048 *game, size_t *count);

/** Where the game stands.
 *  @return A `GG_STATE_` constant; #GG_STATE_INVALID for NULL.
 */
GG_API int32_t gg_2048_state(const gg_2048 *game);

/** The directions that gg_2048_move() would accept.
 *  @return Bit `1 << direction` for each; 0 once the game has ended, and for NULL.
 */
GG_API uint32_t gg_2048_legal_mask(const gg_2048 *game);

/** The sum of every merged tile's value.
 *  @return The score, which stops at `INT64_MAX`; 0 for NULL.
 */
GG_API int64_t gg_2048_score(const gg_2048 *game);

/** Fills `progress`, which is `size` bytes long.
 *  @return #GG_OK, or #GG_ERR_ARGUMENT for an impossible size.
 */
GG_API gg_status gg_2048_get_progress(const gg_2048 *game, gg_2048_progress *progress, size_t size);

/** Copies the game's rules into `rules`, which is `size` bytes long.
 *  @return #GG_OK, or #GG_ERR_ARGUMENT for an impossible size.
 */
GG_API gg_status gg_2048_get_rules(const gg_2048 *game, gg_2048_rules *rules, size_t size);

/** Copies the board into `cells`, which has room for `count`.
 *  @return #GG_OK; #GG_ERR_BUFFER if `count` is less than width times height; #GG_ERR_ARGUMENT for
 *  NULL `cells`.
 */
GG_API gg_status gg_2048_get_board(const gg_2048 *game, gg_2048_cell *cells, size_t count);

/** Copies one cell.
 *  @return #GG_OK, or #GG_ERR_ARGUMENT off the board.
 */
GG_API gg_status gg_2048_get_cell(const gg_2048 *game, int32_t x, int32_t y, gg_2048_cell *cell);

/** Tells whether gg_2048_set_board() would accept these arguments, and if not, why. Since 1.1.
 *  @return #GG_OK, or #GG_ERR_ARGUMENT with the cause in `error`.
 */
GG_API gg_status gg_2048_validate_board(const gg_2048 *game, const gg_2048_cell *cells,
                                        size_t count, gg_error *error);

/** Tells whether gg_2048_set_cell() would accept these arguments, and if not, why. Since 1.1.
 *  @return #GG_OK, or #GG_ERR_ARGUMENT with the cause in `error`.
 */
GG_API gg_status gg_2048_validate_cell(const gg_2048 *game, int32_t x, int32_t y,
                                       const gg_2048_cell *cell, gg_error *error);

/** A digest of the board, score and counters, without tile ids or the generator.
 *  @return The same number on every platform and in every release; 0 for NULL.
 */
GG_API uint64_t gg_2048_hash(const gg_2048 *game);

/** How many actions can be undone.
 *  @return At most gg_host::undo_limit; 0 for NULL.
 */
GG_API uint32_t gg_2048_undo_count(const gg_2048 *game);

/** How many undone actions can be redone. A new action forgets them.
 *  @return The count; 0 for NULL.
 */
GG_API uint32_t gg_2048_redo_count(const gg_2048 *game);

/** @} */

/** @name Saves and text
 *  @{
 */

/** Writes the whole game but its host and history into the caller's buffer.
 *  @return #GG_OK or #GG_ERR_BUFFER, either with the bytes needed in `*length`.
 */
GG_API gg_status gg_2048_save(const gg_2048 *game, void *buffer, size_t capacity, size_t *length);

/** Resumes a saved game. Free it with gg_2048_destroy(). Its events describe the whole position.
 *  @return #GG_OK; #GG_ERR_FORMAT for a damaged save or another game's, with the cause in `error`;
 *  #GG_ERR_VERSION for a newer release's; #GG_ERR_ARGUMENT for a bad host; #GG_ERR_MEMORY.
 */
GG_API gg_status gg_2048_load(const void *data, size_t length, const gg_host *host, gg_2048 **game,
                              gg_error *error);

/** Writes the rules and the board as NUL-terminated text into the caller's buffer.
 *  @return #GG_OK or #GG_ERR_BUFFER, either with the bytes needed, NUL included, in `*length`.
 */
GG_API gg_status gg_2048_to_text(const gg_2048 *game, char *buffer, size_t capacity,
                                 size_t *length);

/** Starts a game from text, which ends after `length` bytes or at a NUL. Free it with
 *  gg_2048_destroy(). Its events describe the whole position.
 *  @return #GG_OK; #GG_ERR_FORMAT with line, column and cause in `error`; #GG_ERR_LIMIT past
 *  16 MiB; #GG_ERR_ARGUMENT or #GG_ERR_VERSION for a bad host; #GG_ERR_MEMORY.
 */
GG_API gg_status gg_2048_from_text(const char *text, size_t length, uint64_t seed,
                                   const gg_host *host, gg_2048 **game, gg_error *error);

/** @} */

/** @} */

#ifdef __cplusplus
}
#endif

#endif
