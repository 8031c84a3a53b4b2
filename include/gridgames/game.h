/** @file
 *  One interface for all three games, with actions as data.
 */
#ifndef GRIDGAMES_GAME_H
#define GRIDGAMES_GAME_H

#include "2048.h"
#include "match3.h"
#include "mines.h"

#ifdef __cplusplus
extern "C" {
#endif

/** @defgroup game Any game
 *  A #gg_game is a game of any kind under a second name. Typed and generic calls may be mixed
 *  freely. A static link of the generic calls may pull in all three games. Since 1.1.
 *  @{
 */

/** A game of 2048, Minesweeper or match-3. */
typedef struct gg_game gg_game;

/** Values of gg_game_kind(). */
enum {
    GG_GAME_2048 = 1, /**< A #gg_2048. */
    GG_GAME_MINES,    /**< A #gg_mines. */
    GG_GAME_MATCH3    /**< A #gg_match3. */
};

/** Values of gg_action::type, each with its function and the fields that it uses. All are below 64,
 *  now and later, so a set of them fits a `uint64_t`. */
enum {
    GG_ACTION_MOVE = 1,   /**< gg_2048_move() in the direction `value`. */
    GG_ACTION_SLIDE,      /**< gg_2048_slide() in the direction `value`. */
    GG_ACTION_REVEAL,     /**< gg_mines_reveal() at `(x, y)`. */
    GG_ACTION_FLAG,       /**< gg_mines_flag() at `(x, y)`. */
    GG_ACTION_CHORD,      /**< gg_mines_chord() at `(x, y)`. */
    GG_ACTION_SWAP,       /**< gg_match3_swap() of `(x, y)` and `(x2, y2)`. */
    GG_ACTION_STEP,       /**< gg_match3_step(). */
    GG_ACTION_SETTLE,     /**< gg_match3_settle(). */
    GG_ACTION_TICK,       /**< gg_match3_tick() of `value` ms. Other games accept and ignore it. */
    GG_ACTION_HIT,        /**< gg_match3_hit() at `(x, y)`. */
    GG_ACTION_UNDO,       /**< gg_game_undo(). */
    GG_ACTION_REDO,       /**< gg_game_redo(). */
    GG_ACTION_SHUFFLE,    /**< gg_match3_shuffle(). */
    GG_ACTION_EXTEND,     /**< gg_match3_extend() by `value` moves and `value2` ms. */
    GG_ACTION_SET_CELL,   /**< gg_2048_set_cell() or gg_match3_set_cell() of `cell` at `(x, y)`. */
    GG_ACTION_RESEED,     /**< gg_game_reseed() with the 64 bits of `value`. */
    GG_ACTION_DRAW,       /**< gg_game_draw() with the bound `value`; the number is dropped. */
    GG_ACTION_EXCHANGE,   /**< gg_match3_exchange() of `(x, y)` and `(x2, y2)`. */
    GG_ACTION_SPEND,      /**< gg_match3_spend(). */
    GG_ACTION_END,        /**< gg_match3_end() in the state `value`. */
    GG_ACTION_FLAG_CHORD, /**< gg_mines_flag_chord() at `(x, y)`. */
    /** How a replay shows gg_mines_move_mines(). It holds no layout, so it cannot be applied. */
    GG_ACTION_MOVE_MINES
};

/** The limit on a list of actions. */
enum {
    GG_GAME_MAX_ACTIONS = 4096 /**< The most that gg_game_apply() takes in one call. */
};

/** One call, as data. It is 48 bytes for ever, and fields that a type does not use must be 0. */
typedef struct gg_action {
    uint32_t type;     /**< A `GG_ACTION_` constant. */
    uint32_t reserved; /**< Zero. */
    int16_t x;         /**< The cell's column. */
    int16_t y;         /**< The cell's row. */
    int16_t x2;        /**< The second cell's column. */
    int16_t y2;        /**< The second cell's row. */
    int64_t value;     /**< A direction, milliseconds, moves, a bound, a state or a seed. */
    int64_t value2;    /**< The milliseconds of #GG_ACTION_EXTEND. */
    uint8_t cell[16];  /**< A #gg_2048_cell or #gg_match3_cell, copied in with `memcpy`. */
} gg_action;

/** Gives a game of 2048 its generic name. As with `strchr`, keep the result const if `game` is.
 *  @return The same handle, to be destroyed once by either name; NULL for NULL.
 */
GG_API gg_game *gg_2048_game(const gg_2048 *game);

/** As gg_2048_game(), for Minesweeper.
 *  @return The same handle; NULL for NULL.
 */
GG_API gg_game *gg_mines_game(const gg_mines *game);

/** As gg_2048_game(), for match-3.
 *  @return The same handle; NULL for NULL.
 */
GG_API gg_game *gg_match3_game(const gg_match3 *game);

/** Gives a game its typed name again.
 *  @return The same handle; NULL if it is NULL or another game.
 */
GG_API gg_2048 *gg_game_as_2048(const gg_game *game);

/** As gg_game_as_2048(), for Minesweeper.
 *  @return The same handle; NULL if it is NULL or another game.
 */
GG_API gg_mines *gg_game_as_mines(const gg_game *game);

/** As gg_game_as_2048(), for match-3.
 *  @return The same handle; NULL if it is NULL or another game.
 */
GG_API gg_match3 *gg_game_as_match3(const gg_game *game);

/** Tells which game it is.
 *  @return A `GG_GAME_` constant; 0 for NULL.
 */
GG_API int32_t gg_game_kind(const gg_game *game);

/** The board's width.
 *  @return Its columns; 0 for NULL.
 */
GG_API int32_t gg_game_width(const gg_game *game);

/** The board's height.
 *  @return Its rows; 0 for NULL.
 */
GG_API int32_t gg_game_height(const gg_game *game);

/** Plays `count` actions. One action is exactly its typed call, and a `count` of 0 does nothing.
 *
 *  Several run in order as one action, with one list of events, whose beats and groups run on from
 *  each member to the next. They make a new undo step if any of them would, and otherwise join the
 *  last. If one is refused or fails, all are, and there are no events. They may allocate, even in a
 *  headless game. Undo, redo, a tick and a reseed must stand alone.
 *
 *  Among several, a #GG_ACTION_HIT is skipped if it has nothing to strike, or if the hit before it
 *  has left the game unable to take more. A list that is skipped whole is refused.
 *
 *  The work of a list is limited in 2048 and match-3. Each action and each step of a cascade costs
 *  the board's count of cells, and no member may start once two million have been spent.
 *  @return What the typed call gives. #GG_ERR_ARGUMENT also for a type that the game lacks, a
 *  value that the typed call could not take, or an unused field that is not 0; #GG_ERR_LIMIT past
 *  #GG_GAME_MAX_ACTIONS or the limit on work.
 */
GG_API gg_status gg_game_apply(gg_game *game, const gg_action *actions, size_t count);

/** Lists the player's plain actions: the moves by direction, the reveals in reading order, or the
 *  swaps as gg_match3_legal_swaps() has them. While resolving there is one #GG_ACTION_STEP, and
 *  after the end there are none.
 *  @return #GG_OK or #GG_ERR_BUFFER, either with their number in `*count`.
 */
GG_API gg_status gg_game_legal_actions(const gg_game *game, gg_action *actions, size_t capacity,
                                       size_t *count);

/** Draws a number in `[0, bound)` from the game's generator, for a mechanic of your own. The draw
 *  joins the last undo step, so like an edit it forgets the undone steps. A replay keeps it.
 *  @return #GG_OK, also after the end; #GG_ERR_ARGUMENT if `bound` is 0; #GG_ERR_MEMORY.
 */
GG_API gg_status gg_game_draw(gg_game *game, uint32_t bound, uint32_t *number);

/** Opens a save of any game.
 *  @return As gg_2048_load().
 */
GG_API gg_status gg_game_load(const void *data, size_t length, const gg_host *host, gg_game **game,
                              gg_error *error);

/** Makes an independent copy, which has no history and does not record.
 *  @return As gg_2048_clone().
 */
GG_API gg_status gg_game_clone(const gg_game *source, const gg_host *host, gg_game **game);

/** Makes `target` a copy of `source`, rules included.
 *  @return As gg_2048_copy(), and #GG_ERR_ARGUMENT if they are different games.
 */
GG_API gg_status gg_game_copy(gg_game *target, const gg_game *source);

/** Frees a game. NULL is ignored. */
GG_API void gg_game_destroy(gg_game *game);

/** Begins a new game from the start position.
 *  @return As gg_2048_restart().
 */
GG_API gg_status gg_game_restart(gg_game *game, uint64_t seed);

/** Keeps the position, and draws from the built-in generator with a new seed from now on.
 *  @return As gg_2048_reseed().
 */
GG_API gg_status gg_game_reseed(gg_game *game, uint64_t seed);

/** Takes back the last undo step.
 *  @return As gg_2048_undo().
 */
GG_API gg_status gg_game_undo(gg_game *game);

/** Makes the last undone step again.
 *  @return As gg_2048_redo().
 */
GG_API gg_status gg_game_redo(gg_game *game);

/** How many steps can be undone.
 *  @return Their number; 0 for NULL.
 */
GG_API uint32_t gg_game_undo_count(const gg_game *game);

/** How many steps can be redone.
 *  @return Their number; 0 for NULL.
 */
GG_API uint32_t gg_game_redo_count(const gg_game *game);

/** The events of the last call, with their number in `*count`.
 *  @return As gg_2048_events().
 */
GG_API const gg_event *gg_game_events(const gg_game *game, size_t *count);

/** Where the game stands.
 *  @return A `GG_STATE_` constant; #GG_STATE_INVALID for NULL.
 */
GG_API int32_t gg_game_state(const gg_game *game);

/** The points earned so far.
 *  @return The score; 0 in Minesweeper, which has none, and for NULL.
 */
GG_API int64_t gg_game_score(const gg_game *game);

/** A fingerprint of the position.
 *  @return What the game's typed function gives, such as gg_2048_hash().
 */
GG_API uint64_t gg_game_hash(const gg_game *game);

/** Writes the game's save.
 *  @return As gg_2048_save().
 */
GG_API gg_status gg_game_save(const gg_game *game, void *buffer, size_t capacity, size_t *length);

/** Writes the game as text.
 *  @return As the game's typed function, such as gg_2048_to_text().
 */
GG_API gg_status gg_game_to_text(const gg_game *game, char *buffer, size_t capacity,
                                 size_t *length);

/** Values of gg_beat_kind(). A beat that fits several is the last of them. Treat one that you do
 *  not know as #GG_BEAT_CHANGE. */
enum {
    GG_BEAT_NONE,      /**< There are no events. */
    GG_BEAT_STATUS,    /**< Only the score, goals, counters or state change. It needs no time. */
    GG_BEAT_CHANGE,    /**< Tiles, layers or marks change where they are. */
    GG_BEAT_SPAWN,     /**< Tiles appear in their cells. */
    GG_BEAT_REVEAL,    /**< Cells open. */
    GG_BEAT_MERGE,     /**< Tiles merge. */
    GG_BEAT_CLEAR,     /**< Tiles match or are removed. */
    GG_BEAT_BLAST,     /**< Specials or triggers fire, or a seeker flies. */
    GG_BEAT_SLIDE,     /**< Tiles slide, or undo or redo puts them in their places. */
    GG_BEAT_SWAP,      /**< Tiles change places. */
    GG_BEAT_SWAP_BACK, /**< Tiles return from a swap that was refused. */
    GG_BEAT_FALL,      /**< Tiles fall, or enter from off the board. */
    GG_BEAT_BELT,      /**< Belts carry tiles. */
    GG_BEAT_SHUFFLE,   /**< The board is shuffled. */
    GG_BEAT_FINALE,    /**< The finale is announced. */
    GG_BEAT_RESET      /**< A whole position is shown anew. */
};

/** Tells a view what sort of beat starts at `events`, of which `count` are left to play. `*length`
 *  gets the number of events in that beat; `length` may be NULL.
 *  @return A `GG_BEAT_` constant.
 */
GG_API int32_t gg_beat_kind(const gg_event *events, size_t count, size_t *length);

/** @} */

#ifdef __cplusplus
}
#endif

#endif
