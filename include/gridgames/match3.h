/** @file
 *  The game of match-3.
 */
#ifndef GRIDGAMES_MATCH3_H
#define GRIDGAMES_MATCH3_H

#include "core.h"
#include "event.h"

#ifdef __cplusplus
extern "C" {
#endif

/** @defgroup game_match3 Match-3
 *  Swap neighbours to make lines of three, with specials, obstacles and goals.
 *  The @ref core "conventions" hold for every function here.
 *  @{
 */

/** A game of match-3. */
typedef struct gg_match3 gg_match3;

/** Presets for gg_match3_rules_init(). */
enum {
    GG_MATCH3_PRESET_CLASSIC, /**< 8 by 8, 6 colours, 100 points a tile. */
    GG_MATCH3_PRESET_TIMED,   /**< 7 by 7, 5 colours, 45 seconds, more points for a larger step. */
    GG_MATCH3_PRESET_SPECIALS /**< 9 by 9, 6 colours, specials, more points as a cascade goes on. */
};

/** Values of gg_match3_rules::scoring: which count of tiles picks the tier. */
enum {
    GG_MATCH3_BY_STEP, /**< The tiles cleared in the whole step. */
    GG_MATCH3_BY_GROUP /**< The tiles of each match or blast. */
};

/** Values of gg_match3_cell::terrain. */
enum {
    GG_MATCH3_OPEN, /**< Part of the board. */
    GG_MATCH3_HOLE, /**< Breaks lines; tiles fall past it. */
    GG_MATCH3_WALL  /**< Breaks lines and stops tiles. */
};

/** Values of gg_match3_cell::kind, and of gg_event::kind in a `SPAWN`, `CHANGE` or `BLAST`. */
enum {
    GG_MATCH3_EMPTY,         /**< No tile. In a `BLAST`, the strike of gg_match3_hit(). */
    GG_MATCH3_PLAIN,         /**< A coloured tile. */
    GG_MATCH3_ROW_STRIPE,    /**< Clears its row. */
    GG_MATCH3_COLUMN_STRIPE, /**< Clears its column. */
    GG_MATCH3_WRAPPED,       /**< Clears 3 by 3, and is then armed. */
    GG_MATCH3_WRAPPED_ARMED, /**< Has fired once, and fires again in the next step. */
    GG_MATCH3_COLOR_BOMB,    /**< Colourless; clears a colour. */
    GG_MATCH3_INGREDIENT /**< Colourless and indestructible; collected at the foot of a column. */
};

/** Values of gg_event::kind in a `MATCH`. The highest that fits the group applies. */
enum {
    GG_MATCH3_SHAPE_THREE, /**< A line of three. */
    GG_MATCH3_SHAPE_FOUR,  /**< A line of four. */
    GG_MATCH3_SHAPE_CROSS, /**< Lines that share a cell: L, T or +. */
    GG_MATCH3_SHAPE_FIVE   /**< A line of five or more. */
};

/** Values of gg_match3_goal::kind, in the order that a game numbers the goals it has. */
enum {
    GG_MATCH3_GOAL_SCORE,       /**< Reach a score. */
    GG_MATCH3_GOAL_JELLY,       /**< Clear every layer of jelly. */
    GG_MATCH3_GOAL_CRATES,      /**< Break every layer of crate. */
    GG_MATCH3_GOAL_INGREDIENTS, /**< Collect ingredients. */
    GG_MATCH3_GOAL_COLOR        /**< Clear tiles of one colour. */
};

/** The rules of a game. A limit or goal of 0 is not set. The game is won when every goal is met. */
typedef struct gg_match3_rules {
    uint32_t size;      /**< `sizeof(gg_match3_rules)`. */
    int32_t width;      /**< 3 to 32. */
    int32_t height;     /**< 3 to 32. */
    int32_t colors;     /**< 3 to 8. */
    int32_t specials;   /**< 1 lets matches make striped tiles, wrapped tiles and colour bombs. */
    int32_t move_limit; /**< Swaps allowed. */
    int32_t time_limit_ms; /**< Time allowed, as gg_match3_tick() reports it. */
    int32_t scoring;       /**< #GG_MATCH3_BY_STEP or #GG_MATCH3_BY_GROUP. */
    /** Points a tile, each 0 to 1,000,000, when the count is up to 3, 4, 5, 6, and 7 or more. */
    int32_t tile_points[5];
    /** Each step of a cascade after the first adds this percentage of its points, 0 to 1,000. */
    int32_t cascade_percent;
    int32_t goal_jelly;       /**< 1: clear all jelly. */
    int32_t goal_crates;      /**< 1: break all crates. */
    int32_t goal_ingredients; /**< Ingredients to collect. */
    int32_t goal_colors[8];   /**< Tiles to clear of each colour; colour 1 is at index 0. */
    uint32_t reserved;        /**< Zero. */
    int64_t goal_score;       /**< The score to reach. */
} gg_match3_rules;

/** One cell of the board. All zero is open and empty. */
typedef struct gg_match3_cell {
    uint32_t tile;   /**< The tile's id, or 0 with no tile or when headless. Ignored on input. */
    uint8_t color;   /**< From 1; 0 with no tile. On a colourless one, 0 and ignored on input. */
    uint8_t kind;    /**< #GG_MATCH3_PLAIN and so on. On input, a colour with no kind is plain. */
    uint8_t terrain; /**< #GG_MATCH3_OPEN, #GG_MATCH3_HOLE or #GG_MATCH3_WALL. */
    uint8_t jelly;   /**< Layers under the cell. */
    uint8_t lock;    /**< Layers that hold the tile in place. */
    uint8_t crate;   /**< Layers of a crate, which fills the cell in place of a tile. */
    uint8_t tag;     /**< Your own byte. It stays with the cell, and is saved. */
    uint8_t reserved[5]; /**< Zero. Ignored on input. */
} gg_match3_cell;

/** Two neighbouring cells. */
typedef struct gg_match3_pair {
    int16_t x1; /**< The first cell's column. */
    int16_t y1; /**< The first cell's row. */
    int16_t x2; /**< The second cell's column. */
    int16_t y2; /**< The second cell's row. */
} gg_match3_pair;

/** One goal of a game. */
typedef struct gg_match3_goal {
    int32_t kind;     /**< A `GG_MATCH3_GOAL_` constant. */
    int32_t color;    /**< The colour of a #GG_MATCH3_GOAL_COLOR; otherwise 0. */
    int64_t target;   /**< Points, layers, ingredients or tiles that were needed at the start. */
    int64_t left;     /**< How many are still needed; 0 is reached. */
    int64_t reserved; /**< Zero. */
} gg_match3_goal;

/** How far a game has come. */
typedef struct gg_match3_progress {
    uint32_t size;            /**< Set by the library. */
    uint32_t goal_count;      /**< Entries of `goals` in use. */
    int64_t moves_made;       /**< Swaps accepted. */
    int64_t moves_left;       /**< -1 with no limit. */
    int64_t time_left_ms;     /**< -1 with no limit. */
    gg_match3_goal goals[16]; /**< Indexed by the number that a `GOAL` event gives. */
} gg_match3_progress;

/** @name Lifecycle
 *  @{
 */

/** Fills `rules`, which is `size` bytes long, with a preset to use or adjust.
 *  @return #GG_OK, or #GG_ERR_ARGUMENT for an unknown preset or an impossible size.
 */
GG_API gg_status gg_match3_rules_init(gg_match3_rules *rules, size_t size, int32_t preset);

/** Starts a game. NULL `rules` are the first preset. Free it with gg_match3_destroy().
 *
 *  Its events describe the whole position: `RESET`, then `LAYER` and `SPAWN` for the cells, a
 *  `GOAL` for each goal, and `SCORE` and `STATE` where they are not a new game's.
 *  @return #GG_OK; #GG_ERR_ARGUMENT for bad rules or a bad host, with the cause in `error`;
 *  #GG_ERR_VERSION if either comes from a newer release; #GG_ERR_MEMORY.
 */
GG_API gg_status gg_match3_create(const gg_match3_rules *rules, uint64_t seed, const gg_host *host,
                                  gg_match3 **game, gg_error *error);

/** Makes an independent twin with no history. A NULL `host` means the source's. Free it with
 *  gg_match3_destroy(). Its events describe the whole position.
 *  @return #GG_OK; #GG_ERR_ARGUMENT or #GG_ERR_VERSION for a bad host; #GG_ERR_MEMORY.
 */
GG_API gg_status gg_match3_clone(const gg_match3 *source, const gg_host *host, gg_match3 **game);

/** Makes `target` a twin of `source`, rules included. It keeps its host and loses its history.
 *  Its events describe the whole position. A headless target never allocates.
 *  @return #GG_OK; #GG_ERR_ARGUMENT if the boards differ in size; #GG_ERR_MEMORY.
 */
GG_API gg_status gg_match3_copy(gg_match3 *target, const gg_match3 *source);

/** Frees a game and its event list. NULL is ignored. */
GG_API void gg_match3_destroy(gg_match3 *game);

/** Begins a new game with the same rules and start position; the rest is dealt anew from `seed`.
 *  The history is dropped, and the events describe the whole position.
 *  @return #GG_OK or #GG_ERR_MEMORY.
 */
GG_API gg_status gg_match3_restart(gg_match3 *game, uint64_t seed);

/** Keeps the position, and from here on draws from the built-in generator started at `seed`, even
 *  if the host gave `random_below`. A reseeded clone cannot foresee the refills. No events.
 *  @return #GG_OK, or #GG_ERR_ARGUMENT for a NULL game.
 */
GG_API gg_status gg_match3_reseed(gg_match3 *game, uint64_t seed);

/** @} */

/** @name Actions
 *  @{
 */

/** Swaps two neighbours, which costs a move and leaves the game #GG_STATE_RESOLVING.
 *
 *  Emits a `MOVE` for each tile, and `STATE`. A swap that matches nothing is refused, yet lists
 *  the moves there and back.
 *  @return #GG_OK; #GG_REJECTED if the cells are not neighbours, cannot move or match nothing, or
 *  the game is not playing; #GG_ERR_ARGUMENT off the board; #GG_ERR_MEMORY.
 */
GG_API gg_status gg_match3_swap(gg_match3 *game, int32_t x1, int32_t y1, int32_t x2, int32_t y2);

/** Runs one step of the cascade: clear, fall, refill. On a dead board the step is a shuffle.
 *
 *  Emits `MATCH` and `BLAST`, each with the `REMOVE`, `CHANGE`, `LAYER` and `SCORE` of its group;
 *  then `MOVE` and `SPAWN`; then `GOAL` and `STATE` if they change.
 *  A shuffle starts with `SHUFFLE`.
 *  @return #GG_OK; #GG_REJECTED at rest; #GG_ERR_MEMORY.
 */
GG_API gg_status gg_match3_step(gg_match3 *game);

/** Runs all remaining steps, with their events in one list.
 *  @return #GG_OK; #GG_REJECTED at rest; #GG_ERR_MEMORY.
 */
GG_API gg_status gg_match3_settle(gg_match3 *game);

/** Reports that time has passed. It is no undo step, and emits `STATE` if it ends the game.
 *  When the time runs out, the undone actions can no longer be redone.
 *  @return #GG_OK, also with no time limit; #GG_REJECTED after the end.
 */
GG_API gg_status gg_match3_tick(gg_match3 *game, uint32_t elapsed_ms);

/** Booster: strikes one cell as a blast would, at once and for no move. Falling waits for
 *  gg_match3_step(), and until then more cells can be hit. Emits `BLAST` and what it causes.
 *  @return #GG_OK; #GG_REJECTED if nothing there can be struck, in a cascade, or after the end;
 *  #GG_ERR_ARGUMENT off the board; #GG_ERR_MEMORY.
 */
GG_API gg_status gg_match3_hit(gg_match3 *game, int32_t x, int32_t y);

/** Booster: rearranges the tiles for no move. Emits `SHUFFLE`, then `MOVE` or `CHANGE`.
 *  @return #GG_OK; #GG_REJECTED if the game is not playing; #GG_ERR_MEMORY.
 */
GG_API gg_status gg_match3_shuffle(gg_match3 *game);

/** Booster: adds to the limits that the game has, and revives a game that ran out of them. Emits
 *  `STATE` if that changes.
 *  @return #GG_OK; #GG_REJECTED if the game ended for another reason; #GG_ERR_MEMORY.
 */
GG_API gg_status gg_match3_extend(gg_match3 *game, uint32_t moves, uint32_t ms);

/** Sets the start position and begins a new game from it. Empty open cells without a crate are
 *  dealt. A match, a gap or a dead board leaves it resolving.
 *  The events describe the whole position.
 *  @return #GG_OK; #GG_ERR_ARGUMENT if `count` is not width times height, a cell is impossible, or
 *  the board cannot meet the goals or has no room for a line; #GG_ERR_MEMORY.
 */
GG_API gg_status gg_match3_set_board(gg_match3 *game, const gg_match3_cell *cells, size_t count);

/** Changes one cell, for a mechanic of your own, as part of the last action's undo step. A match, a
 *  gap or a dead board leaves the game resolving.
 *
 *  Emits `REMOVE`, `LAYER`, `SPAWN` or `CHANGE`, and `GOAL` and `STATE` if they change.
 *  @return #GG_OK; #GG_REJECTED after the end; #GG_ERR_ARGUMENT off the board or for an impossible
 *  cell; #GG_ERR_MEMORY.
 */
GG_API gg_status gg_match3_set_cell(gg_match3 *game, int32_t x, int32_t y,
                                    const gg_match3_cell *cell);

/** Takes back the last action with its whole cascade, but gives no time back. Tiles `MOVE` back
 *  under their own ids; `REMOVE`, `SPAWN`, `CHANGE`, `LAYER`, `SCORE`, `GOAL` and `STATE`
 *  do the rest.
 *  @return #GG_OK; #GG_REJECTED with nothing to undo (see gg_host::undo_limit); #GG_ERR_MEMORY.
 */
GG_API gg_status gg_match3_undo(gg_match3 *game);

/** Restores the result of the last undone action, and draws nothing. The events lead there.
 *  @return #GG_OK; #GG_REJECTED with nothing to redo; #GG_ERR_MEMORY.
 */
GG_API gg_status gg_match3_redo(gg_match3 *game);

/** @} */

/** @name Queries
 *  @{
 */

/** The events of the last call on the non-const game.
 *  @return `*count` events that the game owns, valid until the next such call. A NULL or headless
 *  game has none.
 */
GG_API const gg_event *gg_match3_events(const gg_match3 *game, size_t *count);

/** Where the game stands.
 *  @return A `GG_STATE_` constant; #GG_STATE_INVALID for NULL.
 */
GG_API int32_t gg_match3_state(const gg_match3 *game);

/** Lists every swap that gg_match3_swap() would accept, each pair once, in the caller's buffer.
 *  There are fewer than two for each cell, and none unless the game is playing. They come in
 *  reading order of `(x1, y1)`, the swap with the right neighbour before the one below.
 *  @return #GG_OK or #GG_ERR_BUFFER, either with their number in `*count`.
 */
GG_API gg_status gg_match3_legal_swaps(const gg_match3 *game, gg_match3_pair *swaps,
                                       size_t capacity, size_t *count);

/** The points earned so far.
 *  @return The score, which stops at `INT64_MAX`; 0 for NULL.
 */
GG_API int64_t gg_match3_score(const gg_match3 *game);

/** Fills `progress`, which is `size` bytes long.
 *  @return #GG_OK, or #GG_ERR_ARGUMENT for an impossible size.
 */
GG_API gg_status gg_match3_get_progress(const gg_match3 *game, gg_match3_progress *progress,
                                        size_t size);

/** Copies the game's rules into `rules`, which is `size` bytes long.
 *  @return #GG_OK, or #GG_ERR_ARGUMENT for an impossible size.
 */
GG_API gg_status gg_match3_get_rules(const gg_match3 *game, gg_match3_rules *rules, size_t size);

/** Copies the board into `cells`, which has room for `count`.
 *  @return #GG_OK, or #GG_ERR_BUFFER if `count` is less than width times height.
 */
GG_API gg_status gg_match3_get_board(const gg_match3 *game, gg_match3_cell *cells, size_t count);

/** Copies one cell.
 *  @return #GG_OK, or #GG_ERR_ARGUMENT off the board.
 */
GG_API gg_status gg_match3_get_cell(const gg_match3 *game, int32_t x, int32_t y,
                                    gg_match3_cell *cell);

/** A digest of the board, score and counters, without tile ids or the generator.
 *  @return The same number on every platform and in every release; 0 for NULL.
 */
GG_API uint64_t gg_match3_hash(const gg_match3 *game);

/** How many actions can be undone.
 *  @return At most gg_host::undo_limit; 0 for NULL.
 */
GG_API uint32_t gg_match3_undo_count(const gg_match3 *game);

/** How many undone actions can be redone. A new action forgets them.
 *  @return The count; 0 for NULL.
 */
GG_API uint32_t gg_match3_redo_count(const gg_match3 *game);

/** @} */

/** @name Saves and text
 *  @{
 */

/** Writes the whole game but its host and history into the caller's buffer.
 *  @return #GG_OK or #GG_ERR_BUFFER, either with the bytes needed in `*length`.
 */
GG_API gg_status gg_match3_save(const gg_match3 *game, void *buffer, size_t capacity,
                                size_t *length);

/** Resumes a saved game. Free it with gg_match3_destroy(). Its events describe the whole position.
 *  @return #GG_OK; #GG_ERR_FORMAT for a damaged save or another game's, with the cause in `error`;
 *  #GG_ERR_VERSION for a newer release's; #GG_ERR_ARGUMENT for a bad host; #GG_ERR_MEMORY.
 */
GG_API gg_status gg_match3_load(const void *data, size_t length, const gg_host *host,
                                gg_match3 **game, gg_error *error);

/** Writes the rules and the board as NUL-terminated text into the caller's buffer. Jelly, crates
 *  and ingredients that are gone from the board are left out of the goals, so that it reads back.
 *  @return #GG_OK or #GG_ERR_BUFFER, either with the bytes needed, NUL included, in `*length`.
 */
GG_API gg_status gg_match3_to_text(const gg_match3 *game, char *buffer, size_t capacity,
                                   size_t *length);

/** Starts a game from text, which ends after `length` bytes or at a NUL. Free it with
 *  gg_match3_destroy(). Its events describe the whole position.
 *  @return #GG_OK; #GG_ERR_FORMAT with line, column and cause in `error`; #GG_ERR_LIMIT past
 *  16 MiB; #GG_ERR_ARGUMENT or #GG_ERR_VERSION for a bad host; #GG_ERR_MEMORY.
 */
GG_API gg_status gg_match3_from_text(const char *text, size_t length, uint64_t seed,
                                     const gg_host *host, gg_match3 **game, gg_error *error);

/** @} */

/** @} */

#ifdef __cplusplus
}
#endif

#endif
