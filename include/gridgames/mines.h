/** @file
 *  The game of Minesweeper.
 */
#ifndef GRIDGAMES_MINES_H
#define GRIDGAMES_MINES_H

#include "core.h"
#include "event.h"

#ifdef __cplusplus
extern "C" {
#endif

/** @defgroup game_mines Minesweeper
 *  Open every cell that hides no mine.
 *  The @ref core "conventions" hold for every function here.
 *  @{
 */

/** A game of Minesweeper. */
typedef struct gg_mines gg_mines;

/** Presets for gg_mines_rules_init(). All are square, and start with an opening. */
enum {
    GG_MINES_PRESET_BEGINNER,     /**< 9 by 9, 10 mines. */
    GG_MINES_PRESET_INTERMEDIATE, /**< 16 by 16, 40 mines. */
    GG_MINES_PRESET_EXPERT        /**< 30 by 16, 99 mines. */
};

/** Values of gg_mines_rules::topology. */
enum {
    GG_MINES_SQUARE, /**< Up to eight neighbours. */
    GG_MINES_TORUS,  /**< As square, and the edges wrap. No neighbour counts twice. */
    GG_MINES_HEX     /**< Up to six neighbours. Odd rows sit half a cell to the right. */
};

/** Values of gg_mines_rules::first_click. */
enum {
    GG_MINES_FIRST_ANY,     /**< The mines are laid at the start, so the first click can lose. */
    GG_MINES_FIRST_SAFE,    /**< The first cell opened is clear. */
    GG_MINES_FIRST_OPENING, /**< Its neighbours are clear too. */
    GG_MINES_FIRST_NO_GUESS /**< And logic alone solves the board from there. */
};

/** Values of gg_mines_cell::kind. */
enum {
    GG_MINES_COVERED,    /**< Not opened or marked. */
    GG_MINES_FLAG,       /**< Covered and flagged. */
    GG_MINES_QUESTION,   /**< Covered, with a question mark. */
    GG_MINES_OPEN,       /**< Opened, and safe. */
    GG_MINES_MINE,       /**< After a loss: a mine that had no flag. */
    GG_MINES_EXPLODED,   /**< After a loss: the mine that went off. */
    GG_MINES_WRONG_FLAG, /**< After a loss: a flag on a safe cell. */
    GG_MINES_SURVIVED    /**< A mine that cost an extra life. It counts as a flag. Since 1.1. */
};

/** The rules of a game. */
typedef struct gg_mines_rules {
    uint32_t size;          /**< `sizeof(gg_mines_rules)`. */
    int32_t width;          /**< 1 to 1024. */
    int32_t height;         /**< 1 to 1024. */
    int32_t mines;          /**< From 0 to as many as leave room for the first click. */
    int32_t topology;       /**< #GG_MINES_SQUARE, #GG_MINES_TORUS or #GG_MINES_HEX. */
    int32_t first_click;    /**< A `GG_MINES_FIRST_` constant. */
    int32_t question_marks; /**< 1 puts a question mark in the cycle of gg_mines_flag(). */
    uint32_t reserved;      /**< Zero. */
    /** Mines that may go off before the one that loses: 0 to 1,048,575. Since 1.1. */
    int32_t extra_lives;
    uint32_t reserved2; /**< Zero. */
} gg_mines_rules;

/** What the player sees of one cell. */
typedef struct gg_mines_cell {
    uint8_t kind;        /**< #GG_MINES_COVERED, #GG_MINES_OPEN and so on. */
    uint8_t adjacent;    /**< The neighbouring mines of an open cell; otherwise 0. */
    uint8_t reserved[2]; /**< Zero. Ignored on input. */
} gg_mines_cell;

/** The figures that players quote. Accepted actions count as clicks, and undo takes them back. */
typedef struct gg_mines_stats {
    uint32_t size;           /**< Set by the library. */
    int32_t bbbv;            /**< 3BV: the fewest reveals that clear the board. */
    int32_t bbbv_solved;     /**< How much of the 3BV is done. */
    int32_t openings;        /**< Connected regions of zeros. */
    int32_t openings_solved; /**< Openings that are open, with all of their border. */
    int32_t islands;         /**< Connected groups of numbers that border no opening. */
    int64_t reveal_clicks;   /**< Calls of gg_mines_reveal(). */
    int64_t flag_clicks;     /**< Calls of gg_mines_flag(). */
    int64_t chord_clicks;    /**< Calls of gg_mines_chord() and gg_mines_flag_chord(). */
} gg_mines_stats;

/** @name Lifecycle
 *  @{
 */

/** Fills `rules`, which is `size` bytes long, with a preset to use or adjust.
 *  @return #GG_OK, or #GG_ERR_ARGUMENT for an unknown preset or an impossible size.
 */
GG_API gg_status gg_mines_rules_init(gg_mines_rules *rules, size_t size, int32_t preset);

/** Starts a game. NULL `rules` are the first preset. Free it with gg_mines_destroy().
 *
 *  Its events describe the whole position: `RESET`, then a `REVEAL` or `MARK` for each cell that
 *  is not plainly covered, `COUNTER` if the rules give extra lives, and `STATE` if it has ended.
 *  @return #GG_OK; #GG_ERR_ARGUMENT for bad rules or a bad host, with the cause in `error`;
 *  #GG_ERR_VERSION if either comes from a newer release; #GG_ERR_MEMORY.
 */
GG_API gg_status gg_mines_create(const gg_mines_rules *rules, uint64_t seed, const gg_host *host,
                                 gg_mines **game, gg_error *error);

/** Makes an independent twin with no history. A NULL `host` means the source's. Free it with
 *  gg_mines_destroy(). Its events describe the whole position.
 *  @return #GG_OK; #GG_ERR_ARGUMENT or #GG_ERR_VERSION for a bad host; #GG_ERR_MEMORY.
 */
GG_API gg_status gg_mines_clone(const gg_mines *source, const gg_host *host, gg_mines **game);

/** Makes `target` a twin of `source`, rules included. It keeps its host and loses its history.
 *  Its events describe the whole position. A headless target never allocates.
 *  @return #GG_OK; #GG_ERR_ARGUMENT if the boards differ in size; #GG_ERR_MEMORY.
 */
GG_API gg_status gg_mines_copy(gg_mines *target, const gg_mines *source);

/** Frees a game and its event list. NULL is ignored. */
GG_API void gg_mines_destroy(gg_mines *game);

/** Begins a new game with the same rules and start position; the rest is dealt anew from `seed`.
 *  A layout that was given stays, with the view that a text gave it; drawn mines do not.
 *  The history is dropped, and the events describe the whole position.
 *  @return #GG_OK or #GG_ERR_MEMORY.
 */
GG_API gg_status gg_mines_restart(gg_mines *game, uint64_t seed);

/** Keeps the position, and from here on draws from the built-in generator started at `seed`, even
 *  if the host gave `random_below`. A reseeded clone cannot foresee mines not yet laid. No events.
 *  @return #GG_OK, or #GG_ERR_ARGUMENT for a NULL game.
 */
GG_API gg_status gg_mines_reseed(gg_mines *game, uint64_t seed);

/** @} */

/** @name Actions
 *  @{
 */

/** Opens a cell, and floods outwards from a 0. The first reveal lays the mines, unless
 *  they are laid already.
 *
 *  Emits a `REVEAL` for each cell, in beats by distance. At the end a win `MARK`s the mines left, a
 *  loss `REVEAL`s them and the wrong flags, and `STATE` follows. A mine that costs an extra life
 *  gets a `REVEAL` as #GG_MINES_SURVIVED, and a `COUNTER` of #GG_COUNTER_LIVES_LEFT.
 *  @return #GG_OK, also when it loses; #GG_REJECTED on an open, flagged or survived cell, or
 *  after the end; #GG_ERR_LIMIT if no board without a guess was found; #GG_ERR_ARGUMENT off the
 *  board; #GG_ERR_MEMORY.
 */
GG_API gg_status gg_mines_reveal(gg_mines *game, int32_t x, int32_t y);

/** Cycles a cell from covered to flag, to question mark if enabled, and back. Emits `MARK`.
 *  @return #GG_OK; #GG_REJECTED on an open or survived cell, or after the end; #GG_ERR_ARGUMENT
 *  off the board; #GG_ERR_MEMORY.
 */
GG_API gg_status gg_mines_flag(gg_mines *game, int32_t x, int32_t y);

/** On an open cell whose flagged neighbours equal its number, opens the other covered ones. A wrong
 *  flag sets off one mine. Emits as gg_mines_reveal().
 *  @return #GG_OK; #GG_REJECTED if the cell is not open, the flags do not add up, nothing is left
 *  to open, or the game has ended; #GG_ERR_ARGUMENT off the board; #GG_ERR_MEMORY.
 */
GG_API gg_status gg_mines_chord(gg_mines *game, int32_t x, int32_t y);

/** On a number that has exactly that many neighbours that are not open, flags those of them that
 *  have no flag yet. Emits a `MARK` for each. Since 1.1.
 *  @return #GG_OK; #GG_REJECTED if the cell is not open, its neighbours do not add up, nothing is
 *  left to flag, or the game has ended; #GG_ERR_ARGUMENT off the board; #GG_ERR_MEMORY.
 */
GG_API gg_status gg_mines_flag_chord(gg_mines *game, int32_t x, int32_t y);

/** Moves the hidden mines to wherever `is_mine` is not 0, and changes nothing that the player sees.
 *  gg_mines_solver_sample() finds such layouts. It joins the last undo step, and emits no events.
 *  Since 1.1.
 *  @return #GG_OK; #GG_REJECTED before the mines are laid, after the end, or on a given layout;
 *  #GG_ERR_ARGUMENT if `count` is not width times height, or the layout has another number of
 *  mines or contradicts an open or survived cell; #GG_ERR_MEMORY.
 */
GG_API gg_status gg_mines_move_mines(gg_mines *game, const uint8_t *is_mine, size_t count);

/** Begins a new game with a mine wherever `is_mine` is not 0. This sets the rules' `mines`, and
 *  `first_click` becomes #GG_MINES_FIRST_ANY. Every later restart keeps this layout, whatever its
 *  seed. Emits `RESET`, and `COUNTER` if the rules give extra lives.
 *  @return #GG_OK; #GG_ERR_ARGUMENT if `count` is not width times height, or no cell is safe, as
 *  gg_mines_validate_layout() explains; #GG_ERR_MEMORY.
 */
GG_API gg_status gg_mines_set_layout(gg_mines *game, const uint8_t *is_mine, size_t count);

/** Takes back the last action, a loss too. Undoing the reveal that laid the mines unlays them.
 *  Emits a `MARK` for each cell that changes, and `COUNTER` and `STATE` if they do.
 *  @return #GG_OK; #GG_REJECTED with nothing to undo (see gg_host::undo_limit); #GG_ERR_MEMORY.
 */
GG_API gg_status gg_mines_undo(gg_mines *game);

/** Restores the result of the last undone action, and draws nothing. The events lead there.
 *  @return #GG_OK; #GG_REJECTED with nothing to redo; #GG_ERR_MEMORY.
 */
GG_API gg_status gg_mines_redo(gg_mines *game);

/** @} */

/** @name Queries
 *  @{
 */

/** The events of the last call on the non-const game.
 *  @return `*count` events that the game owns, valid until the next such call. A NULL or headless
 *  game has none.
 */
GG_API const gg_event *gg_mines_events(const gg_mines *game, size_t *count);

/** Where the game stands.
 *  @return A `GG_STATE_` constant; #GG_STATE_INVALID for NULL.
 */
GG_API int32_t gg_mines_state(const gg_mines *game);

/** The number on the mine counter.
 *  @return Mines minus flags and survived mines, which may be negative; 0 for NULL.
 */
GG_API int32_t gg_mines_remaining(const gg_mines *game);

/** How many more mines may go off before the one that loses. Since 1.1.
 *  @return gg_mines_rules::extra_lives minus the survived mines; 0 for NULL.
 */
GG_API int32_t gg_mines_lives_left(const gg_mines *game);

/** Tells whether gg_mines_set_layout() would accept this layout, and changes nothing. Since 1.1.
 *  @return #GG_OK, or #GG_ERR_ARGUMENT with the cause in `error`.
 */
GG_API gg_status gg_mines_validate_layout(const gg_mines *game, const uint8_t *is_mine,
                                          size_t count, gg_error *error);

/** Lists a cell's neighbours, at most eight, as rising row-major indices in the caller's buffer.
 *  @return #GG_OK or #GG_ERR_BUFFER, either with their number in `*count`; #GG_ERR_ARGUMENT off
 *  the board.
 */
GG_API gg_status gg_mines_neighbors(const gg_mines *game, int32_t x, int32_t y, uint32_t *indices,
                                    size_t capacity, size_t *count);

/** Writes 1 for each mine and 0 for each safe cell into `is_mine`, which has room for `count`.
 *  @return #GG_OK; #GG_REJECTED before the mines are laid; #GG_ERR_BUFFER if `count` is less than
 *  width times height.
 */
GG_API gg_status gg_mines_get_layout(const gg_mines *game, uint8_t *is_mine, size_t count);

/** Fills `stats`, which is `size` bytes long. It reads the whole board, and allocates nothing.
 *  @return #GG_OK; #GG_REJECTED before the mines are laid; #GG_ERR_ARGUMENT for an impossible size.
 */
GG_API gg_status gg_mines_get_stats(const gg_mines *game, gg_mines_stats *stats, size_t size);

/** Copies the game's rules into `rules`, which is `size` bytes long.
 *  @return #GG_OK, or #GG_ERR_ARGUMENT for an impossible size.
 */
GG_API gg_status gg_mines_get_rules(const gg_mines *game, gg_mines_rules *rules, size_t size);

/** Copies the board into `cells`, which has room for `count`.
 *  @return #GG_OK; #GG_ERR_BUFFER if `count` is less than width times height; #GG_ERR_ARGUMENT if
 *  `cells` is NULL, which here does not ask for the length.
 */
GG_API gg_status gg_mines_get_board(const gg_mines *game, gg_mines_cell *cells, size_t count);

/** Copies one cell.
 *  @return #GG_OK, or #GG_ERR_ARGUMENT off the board.
 */
GG_API gg_status gg_mines_get_cell(const gg_mines *game, int32_t x, int32_t y, gg_mines_cell *cell);

/** A digest of the layout, what the player sees and the state; not of the clicks or the generator.
 *  @return The same number on every platform and in every release; 0 for NULL.
 */
GG_API uint64_t gg_mines_hash(const gg_mines *game);

/** How many actions can be undone.
 *  @return At most gg_host::undo_limit; 0 for NULL.
 */
GG_API uint32_t gg_mines_undo_count(const gg_mines *game);

/** How many undone actions can be redone. A new action forgets them.
 *  @return The count; 0 for NULL.
 */
GG_API uint32_t gg_mines_redo_count(const gg_mines *game);

/** @} */

/** @name Saves and text
 *  @{
 */

/** Writes the whole game but its host and history into the caller's buffer.
 *  @return #GG_OK or #GG_ERR_BUFFER, either with the bytes needed in `*length`.
 */
GG_API gg_status gg_mines_save(const gg_mines *game, void *buffer, size_t capacity, size_t *length);

/** Resumes a saved game. Free it with gg_mines_destroy(). Its events describe the whole position.
 *  @return #GG_OK; #GG_ERR_FORMAT for a damaged save or another game's, with the cause in `error`;
 *  #GG_ERR_VERSION for a newer release's; #GG_ERR_ARGUMENT for a bad host; #GG_ERR_MEMORY.
 */
GG_API gg_status gg_mines_load(const void *data, size_t length, const gg_host *host,
                               gg_mines **game, gg_error *error);

/** Writes the rules, the layout once it is laid, and what the player sees as NUL-terminated text
 *  into the caller's buffer.
 *  @return #GG_OK or #GG_ERR_BUFFER, either with the bytes needed, NUL included, in `*length`.
 */
GG_API gg_status gg_mines_to_text(const gg_mines *game, char *buffer, size_t capacity,
                                  size_t *length);

/** Starts a game from text, which ends after `length` bytes or at a NUL. Free it with
 *  gg_mines_destroy(). Its events describe the whole position.
 *  @return #GG_OK; #GG_ERR_FORMAT with line, column and cause in `error`; #GG_ERR_LIMIT past
 *  16 MiB; #GG_ERR_ARGUMENT or #GG_ERR_VERSION for a bad host; #GG_ERR_MEMORY.
 */
GG_API gg_status gg_mines_from_text(const char *text, size_t length, uint64_t seed,
                                    const gg_host *host, gg_mines **game, gg_error *error);

/** Reads a position that has no layout, for the solver. Its grid is a view, with or without the
 *  key `view:`. Fills `rules`, which is `size` bytes long, and the caller's buffer with the cells.
 *  It borrows memory from `malloc` during the call. Since 1.1.
 *  @return #GG_OK or #GG_ERR_BUFFER, either with the rules, and the number of cells in `*count`;
 *  #GG_ERR_FORMAT with line, column and cause in `error`; #GG_ERR_LIMIT past 16 MiB;
 *  #GG_ERR_ARGUMENT for an impossible size; #GG_ERR_MEMORY.
 */
GG_API gg_status gg_mines_view_from_text(const char *text, size_t length, gg_mines_rules *rules,
                                         size_t size, gg_mines_cell *view, size_t capacity,
                                         size_t *count, gg_error *error);

/** Writes the layout as MBF, the community's board file, into the caller's buffer.
 *  @return #GG_OK or #GG_ERR_BUFFER, either with the bytes needed in `*length`; #GG_REJECTED before
 *  the mines are laid; #GG_ERR_LIMIT if MBF cannot hold it: a side over 255, or not square.
 */
GG_API gg_status gg_mines_to_mbf(const gg_mines *game, void *buffer, size_t capacity,
                                 size_t *length);

/** Starts a game on the layout of an MBF file. Free it with gg_mines_destroy(). Emits `RESET`.
 *  @return #GG_OK; #GG_ERR_FORMAT for a file of the wrong length, a repeated mine, one off the
 *  board or no safe cell, with the cause in `error`; #GG_ERR_ARGUMENT or #GG_ERR_VERSION for a bad
 *  host; #GG_ERR_MEMORY.
 */
GG_API gg_status gg_mines_from_mbf(const void *data, size_t length, const gg_host *host,
                                   gg_mines **game, gg_error *error);

/** @} */

/** @} */

#ifdef __cplusplus
}
#endif

#endif
