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

/** Values of gg_match3_rules::specials. Specials that a level places work under any of them.
 *  Since 1.1. */
enum {
    GG_MATCH3_SPECIALS_OFF, /**< Matches make no specials. */
    GG_MATCH3_SPECIALS_ON,  /**< Matches make specials, which fire when they are matched. */
    GG_MATCH3_SPECIALS_TAP  /**< Specials have no colour, and fire when swapped or tapped. */
};

/** Values of gg_match3_cell::terrain. */
enum {
    GG_MATCH3_OPEN, /**< Part of the board. */
    GG_MATCH3_HOLE, /**< Breaks lines; tiles fall past it. */
    GG_MATCH3_WALL  /**< Breaks lines and stops tiles. */
};

/** Values of gg_match3_cell::kind, and of gg_event::kind in a `SPAWN`, `CHANGE` or `BLAST`. */
enum {
    GG_MATCH3_EMPTY,         /**< No tile. In a `BLAST`, a strike that no special makes. */
    GG_MATCH3_PLAIN,         /**< A coloured tile, or a coloured piece. */
    GG_MATCH3_ROW_STRIPE,    /**< Clears its row. */
    GG_MATCH3_COLUMN_STRIPE, /**< Clears its column. */
    GG_MATCH3_WRAPPED,       /**< Clears 3 by 3, and is then armed. */
    GG_MATCH3_WRAPPED_ARMED, /**< Has fired once, and fires again in the next step. */
    GG_MATCH3_COLOR_BOMB,    /**< Colourless; clears a colour. */
    GG_MATCH3_INGREDIENT,    /**< An ingredient, or another piece with no colour. */
    GG_MATCH3_SEEKER         /**< Strikes the cell that does most for the goals. Since 1.1. */
};

/** Values of gg_event::kind in a `MATCH`. A group has the last of the first four that fits it,
 *  but one that has a square and no more than a line of three is a square. */
enum {
    GG_MATCH3_SHAPE_THREE, /**< A line of three. */
    GG_MATCH3_SHAPE_FOUR,  /**< A line of four. */
    GG_MATCH3_SHAPE_CROSS, /**< Lines that share a cell: L, T or +. */
    GG_MATCH3_SHAPE_FIVE,  /**< A line of five or more. */
    GG_MATCH3_SHAPE_SQUARE /**< 2 by 2, under gg_match3_rules::squares. Since 1.1. */
};

/** Values of gg_match3_goal::kind. A game numbers its goals in this order, but that those for
 *  pieces, all and fill go as its text lists them. The last five are since 1.1. */
enum {
    GG_MATCH3_GOAL_SCORE,       /**< Reach a score. */
    GG_MATCH3_GOAL_JELLY,       /**< Clear every layer of jelly. */
    GG_MATCH3_GOAL_CRATES,      /**< Break every layer of crate. */
    GG_MATCH3_GOAL_INGREDIENTS, /**< Collect ingredients. */
    GG_MATCH3_GOAL_COLOR,       /**< Clear tiles of one colour. */
    GG_MATCH3_GOAL_PIECES,      /**< Break a number of one piece. */
    GG_MATCH3_GOAL_ALL,         /**< Leave none of one piece. */
    GG_MATCH3_GOAL_FILL,        /**< Have one floor in every open cell. */
    GG_MATCH3_GOAL_LAYERS,      /**< Take layers from one piece. */
    GG_MATCH3_GOAL_FIRED        /**< Fire one kind of special, or swap two as a combo. */
};

/** The numbers of the built-in pieces. A level's own follow them, in the order of its text. Cells
 *  and events show a built-in piece as 0. Since 1.1. */
enum {
    GG_MATCH3_PIECE_JELLY = 1,  /**< A floor. */
    GG_MATCH3_PIECE_INGREDIENT, /**< A tile that is delivered. */
    GG_MATCH3_PIECE_CRATE,      /**< A block. */
    GG_MATCH3_PIECE_LOCK        /**< A cover. */
};

/** Values of gg_match3_piece::slot: where in its cell a piece lies. Since 1.1. */
enum {
    GG_MATCH3_SLOT_FLOOR, /**< Under the tile. */
    GG_MATCH3_SLOT_TILE,  /**< It is the tile, which falls and swaps. */
    GG_MATCH3_SLOT_BLOCK, /**< In place of a tile. It stops tiles. */
    GG_MATCH3_SLOT_COVER  /**< Over a tile or block, which it holds in place. */
};

/** Bits of gg_match3_piece::properties, each named after its word in a level. Since 1.1. */
enum {
    GG_MATCH3_HURT_BY_MATCH = 1, /**< A match on its cell hurts it. */
    GG_MATCH3_HURT_BESIDE = 2,   /**< A match orthogonally beside it hurts it. */
    GG_MATCH3_HURT_BY_BLAST = 4, /**< A blast hurts it. */
    GG_MATCH3_COLORED = 8,       /**< It has a colour, and matches as a plain tile does. */
    GG_MATCH3_DELIVERED = 16,    /**< It stops on an exit, and is broken there. */
    GG_MATCH3_STOPS_BLAST = 32,  /**< A stripe's blast goes no further. */
    GG_MATCH3_HEAVY = 64,        /**< It falls, but cannot be swapped or shuffled. */
    GG_MATCH3_SPREADS = 128      /**< It is laid under the tiles that are cleared near it. */
};

/** Values of gg_event::kind in a `TRIGGER`, each named after its word in a level. Since 1.1. */
enum {
    GG_MATCH3_TRIGGER_BROKEN,  /**< The piece is broken. */
    GG_MATCH3_TRIGGER_SWAPPED, /**< The piece is swapped. */
    GG_MATCH3_TRIGGER_TURN,    /**< A move ends. */
    GG_MATCH3_TRIGGER_UNHURT,  /**< A move ends in which no piece of its name was hurt. */
    GG_MATCH3_TRIGGER_ZERO     /**< The piece has counted down to 0. */
};

/** Values of gg_match3_finding::kind. A later release may add more. Since 1.1. */
enum {
    GG_MATCH3_FINDING_NO_SOURCE,     /**< No new tile can enter the board. */
    GG_MATCH3_FINDING_NO_EXIT,       /**< A delivered piece has no way to an exit. */
    GG_MATCH3_FINDING_UNREACHED,     /**< Play does not reach a floor that a goal needs. */
    GG_MATCH3_FINDING_UNBREAKABLE,   /**< Nothing can hurt a piece that a goal needs. */
    GG_MATCH3_FINDING_SHORT_SUPPLY,  /**< A goal asks for more than the level can give. */
    GG_MATCH3_FINDING_NO_POINTS,     /**< There is a goal for the score, and nothing scores. */
    GG_MATCH3_FINDING_CLOSED_ROUTE,  /**< A portal, belt, source or exit is on a wall or hole. */
    GG_MATCH3_FINDING_UNUSED_SOURCE, /**< A source is defined, and no cell has it. */
    GG_MATCH3_FINDING_IDLE_EVERY,    /**< A piece has `every`, and no trigger for it to pace. */
    GG_MATCH3_FINDING_IDLE_ZERO      /**< A piece has the trigger `zero`, and never counts down. */
};

/** The rules of a game. A limit or goal of 0 is not set. The game is won when every goal is met. */
typedef struct gg_match3_rules {
    uint32_t size;         /**< `sizeof(gg_match3_rules)`. */
    int32_t width;         /**< 3 to 32. */
    int32_t height;        /**< 3 to 32. */
    int32_t colors;        /**< 3 to 8. */
    int32_t specials;      /**< A `GG_MATCH3_SPECIALS_` constant: 0 is off, and 1 is on. */
    int32_t move_limit;    /**< Swaps allowed. */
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
    /** Up to three rising scores, then 0. They never decide the game. This field and those below
     *  it are since 1.1. */
    int64_t stars[3];
    /** Points for each layer taken from a built-in piece; piece 1 is at index 0. */
    int32_t layer_points[4];
    /** A bit for each colour that is dealt and refilled, with colour 1 in the lowest; at least two.
     *  0 means every colour. */
    int32_t deal_colors;
    int32_t squares; /**< 1: a square of 2 by 2 matches too, and with specials makes a seeker. */
    int32_t play_on; /**< 1: the goals are judged only when a limit runs out. It needs a limit. */
    int32_t finale;  /**< 1: on a win the specials left fire, and a stripe for each move left. */
} gg_match3_rules;

/** One cell of the board. All zero is open and empty.
 *
 *  Since 1.1, `floor`, `piece`, `cover` and `count` tell of the pieces that a level defines, and
 *  are otherwise 0. On input they are read only in such a level, and only where the cell has layers
 *  or a tile for them to name. */
typedef struct gg_match3_cell {
    uint32_t tile;   /**< The tile's id, or 0 with no tile or when headless. Ignored on input. */
    uint8_t color;   /**< From 1; 0 with no tile. On a colourless one, 0 and ignored on input. */
    uint8_t kind;    /**< #GG_MATCH3_PLAIN and so on. On input, a colour with no kind is plain. */
    uint8_t terrain; /**< #GG_MATCH3_OPEN, #GG_MATCH3_HOLE or #GG_MATCH3_WALL. */
    uint8_t jelly;   /**< Layers of the floor: jelly, or the piece `floor`. */
    uint8_t lock;    /**< Layers of the cover: a lock, or the piece `cover`. */
    uint8_t crate;   /**< Layers of the block: a crate, or the piece `piece`. */
    uint8_t tag;     /**< Your own byte. It stays with the cell, and is saved. */
    GG_EXTENSION union {
        uint8_t reserved[5]; /**< The four bytes below, and a zero that is ignored on input. */
        GG_EXTENSION struct {
            uint8_t floor; /**< The number of the floor. */
            uint8_t piece; /**< The number of the tile or block. */
            uint8_t cover; /**< The number of the cover. */
            uint8_t count; /**< The tile's count. On input, 0 is the piece's default. */
        };
    };
} gg_match3_cell;

/** Two neighbouring cells; or for a tap, one cell twice. */
typedef struct gg_match3_pair {
    int16_t x1; /**< The first cell's column. */
    int16_t y1; /**< The first cell's row. */
    int16_t x2; /**< The second cell's column. */
    int16_t y2; /**< The second cell's row. */
} gg_match3_pair;

/** One goal of a game. */
typedef struct gg_match3_goal {
    int32_t kind;   /**< A `GG_MATCH3_GOAL_` constant. */
    int32_t color;  /**< The colour of a #GG_MATCH3_GOAL_COLOR; otherwise 0. */
    int64_t target; /**< How many were needed at the start. */
    int64_t left;   /**< How many are still needed; 0 is reached. */
    GG_EXTENSION union {
        int64_t reserved; /**< The name in release 1.0 of the fields below, which are since 1.1. */
        GG_EXTENSION struct {
            int32_t piece; /**< The piece of a goal for pieces, all, fill or layers; otherwise 0. */
            /** The kind of special to fire, with #GG_MATCH3_ROW_STRIPE for either stripe; or 0. */
            int16_t special;
            int16_t partner; /**< The other special of a combo, or 0. */
        };
    };
} gg_match3_goal;

/** How far a game has come. */
typedef struct gg_match3_progress {
    uint32_t size;            /**< Set by the library. */
    uint32_t goal_count;      /**< Entries of `goals` in use. */
    int64_t moves_made;       /**< Swaps accepted, and moves spent. */
    int64_t moves_left;       /**< -1 with no limit. */
    int64_t time_left_ms;     /**< -1 with no limit. */
    gg_match3_goal goals[16]; /**< Indexed by the number that a `GOAL` event gives. */
    /** How many of gg_match3_rules::stars the score has reached. Since 1.1. */
    int32_t stars;
    /** 1 once a finale has begun: the game is won, whatever is left to play. Since 1.1. */
    int32_t in_finale;
} gg_match3_progress;

/** A kind of obstacle: one of the built-in pieces, or one that the level defines. Since 1.1. */
typedef struct gg_match3_piece {
    uint32_t size;       /**< Set by the library. */
    int32_t slot;        /**< A `GG_MATCH3_SLOT_` constant. */
    int32_t width;       /**< The cells that it covers across: 1, but for a large block. */
    int32_t height;      /**< The cells that it covers down. */
    int32_t count;       /**< Its count where none is given. */
    int32_t only_color;  /**< The one colour whose matches hurt it, or 0 for any. */
    uint32_t properties; /**< #GG_MATCH3_HURT_BY_MATCH and the other bits. */
    uint32_t triggers;   /**< The bit `1 << trigger` for each trigger that it has. */
    char name[24];       /**< As the level spells it, NUL-terminated. */
} gg_match3_piece;

/** How tiles come to one cell and leave it. A cell that does not exist is (-1, -1). Since 1.1. */
typedef struct gg_match3_route {
    int16_t next_x; /**< The column that its tile falls to, past any holes or through its portal. */
    int16_t next_y; /**< The row of that cell. There is none at the end of a flow. */
    int16_t portal_x; /**< The column that its portal leads to. */
    int16_t portal_y; /**< The row of that cell. */
    int16_t belt_x;   /**< The column of the next cell of its belt. */
    int16_t belt_y;   /**< The row of that cell. */
    uint8_t gravity;  /**< #GG_DOWN, or another direction. */
    uint8_t source;   /**< 0; `'+'` where plain tiles enter; or a source's letter, in lower case. */
    uint8_t is_exit;  /**< 1 where delivered pieces leave. */
    uint8_t reserved; /**< Zero. */
} gg_match3_route;

/** One thing that is wrong with a level. Since 1.1. */
typedef struct gg_match3_finding {
    int32_t kind;       /**< A `GG_MATCH3_FINDING_` constant. */
    int32_t unwinnable; /**< 1 if it is certain that no swaps can win the level; 0 is a warning. */
    int32_t x;          /**< The column of the cell at fault, or -1 if there is none. */
    int32_t y;          /**< The row of that cell, or -1. */
    int32_t goal;       /**< The index of the goal in gg_match3_progress::goals, or -1. */
    int32_t piece;      /**< The number of the piece concerned, or 0. */
    int64_t reserved;   /**< Zero. */
    char message[224];  /**< The cause, with the cell, in NUL-terminated ASCII. */
} gg_match3_finding;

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
 *  Emits a `MOVE` for each tile, `COUNTER` and `STATE`. A swap that matches nothing is refused, yet
 *  lists the moves there and back. Under #GG_MATCH3_SPECIALS_TAP, swapping a special's cell with
 *  itself taps it.
 *  @return #GG_OK; #GG_REJECTED if the cells are not neighbours, cannot move or match nothing, or
 *  the game is not playing; #GG_ERR_ARGUMENT off the board; #GG_ERR_MEMORY.
 */
GG_API gg_status gg_match3_swap(gg_match3 *game, int32_t x1, int32_t y1, int32_t x2, int32_t y2);

/** Runs one step of the cascade: clear, fall, refill. On a dead board the step is a shuffle.
 *  The belts and triggers that end a move, and a finale, are further steps.
 *
 *  Emits `MATCH`, `BLAST` and `TRIGGER`, each with the events of its group; then `MOVE`, `JUMP` and
 *  `SPAWN`; then `GOAL`, `COUNTER` and `STATE` if they change.
 *  A shuffle starts with `SHUFFLE`.
 *  @return #GG_OK; #GG_REJECTED at rest; #GG_ERR_MEMORY.
 */
GG_API gg_status gg_match3_step(gg_match3 *game);

/** Runs all remaining steps, with their events in one list.
 *  @return #GG_OK; #GG_REJECTED at rest; #GG_ERR_MEMORY.
 */
GG_API gg_status gg_match3_settle(gg_match3 *game);

/** Reports that time has passed. It is no undo step. Emits `COUNTER` and `STATE` if they change.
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
 *  `COUNTER` and `STATE` if they change.
 *  @return #GG_OK; #GG_REJECTED if the game is won, or ended for another reason; #GG_ERR_MEMORY.
 */
GG_API gg_status gg_match3_extend(gg_match3 *game, uint32_t moves, uint32_t ms);

/** For a mechanic of your own: makes any two tiles that could be swapped change places, whether or
 *  not they match, for no move. Emits a `MOVE` for each, and `STATE` if that changes. Since 1.1.
 *  @return #GG_OK; #GG_REJECTED if the cells are the same or cannot move, after a cascade's first
 *  step, or after the end; #GG_ERR_ARGUMENT off the board; #GG_ERR_MEMORY.
 */
GG_API gg_status gg_match3_exchange(gg_match3 *game, int32_t x1, int32_t y1, int32_t x2,
                                    int32_t y2);

/** For a mechanic of your own: counts a move, which ends as a swap's does, with belts and triggers.
 *  Call it after the mechanic's other actions, since the last move may end the game. Emits
 *  `COUNTER` and `STATE` if they change. Since 1.1.
 *  @return #GG_OK; #GG_REJECTED with no move left, after a cascade's first step, or after the end;
 *  #GG_ERR_MEMORY.
 */
GG_API gg_status gg_match3_spend(gg_match3 *game);

/** For a goal of your own: ends the game at once as #GG_STATE_WON, #GG_STATE_LOST or
 *  #GG_STATE_OVER. Under gg_match3_rules::finale, a win plays its finale first. Emits `STATE`.
 *  Since 1.1.
 *  @return #GG_OK; #GG_REJECTED after the end or in a finale; #GG_ERR_ARGUMENT for another state;
 *  #GG_ERR_MEMORY.
 */
GG_API gg_status gg_match3_end(gg_match3 *game, int32_t state);

/** Sets the start position and begins a new game from it. Empty open cells without a crate are
 *  dealt. A match, a gap or a dead board leaves it resolving.
 *  The level's pieces, routes and goals stay. The events describe the whole position.
 *  @return #GG_OK; #GG_ERR_ARGUMENT if `count` is not width times height, a cell is impossible, or
 *  the board cannot meet the goals or has no room for a line, as gg_match3_validate_board()
 *  explains; #GG_ERR_MEMORY.
 */
GG_API gg_status gg_match3_set_board(gg_match3 *game, const gg_match3_cell *cells, size_t count);

/** Changes one cell, for a mechanic of your own, as part of the last action's undo step. A match, a
 *  gap or a dead board leaves the game resolving.
 *
 *  Emits `REMOVE`, `LAYER`, `SPAWN` or `CHANGE`, and `GOAL` and `STATE` if they change.
 *  @return #GG_OK; #GG_REJECTED after the end; #GG_ERR_ARGUMENT off the board or for an impossible
 *  cell, as gg_match3_validate_cell() explains; #GG_ERR_MEMORY.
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
 *  reading order of `(x1, y1)`, the swap with the right neighbour before the one below. Under
 *  #GG_MATCH3_SPECIALS_TAP a cell's tap follows them, so there are fewer than three for each cell.
 *  @return #GG_OK or #GG_ERR_BUFFER, either with their number in `*count`.
 */
GG_API gg_status gg_match3_legal_swaps(const gg_match3 *game, gg_match3_pair *swaps,
                                       size_t capacity, size_t *count);

/** Tells which cells the first step after a swap would strike, to highlight a hint. Since 1.1.
 *
 *  `struck` has room for `count` cells. It gets 1 where a match or a blast would clear a tile, make
 *  a special or hurt a piece, and where an effect would place one; otherwise 0. The cells are as
 *  they lie after the swap. No draw is foreseen, so a seeker may fly elsewhere.
 *  @return #GG_OK; #GG_REJECTED if gg_match3_swap() would refuse; #GG_ERR_ARGUMENT off the board;
 *  #GG_ERR_BUFFER if `count` is less than width times height; #GG_ERR_MEMORY.
 */
GG_API gg_status gg_match3_preview_swap(const gg_match3 *game, int32_t x1, int32_t y1, int32_t x2,
                                        int32_t y2, uint8_t *struck, size_t count);

/** Tells whether gg_match3_set_board() would accept these cells, and changes nothing. Since 1.1.
 *  @return #GG_OK, or #GG_ERR_ARGUMENT with the cause and the cell at fault in `error`'s message.
 */
GG_API gg_status gg_match3_validate_board(const gg_match3 *game, const gg_match3_cell *cells,
                                          size_t count, gg_error *error);

/** Tells whether gg_match3_set_cell() would accept this cell, and changes nothing. Since 1.1.
 *  @return #GG_OK; #GG_REJECTED or #GG_ERR_ARGUMENT as that would, with the cause in `error`.
 */
GG_API gg_status gg_match3_validate_cell(const gg_match3 *game, int32_t x, int32_t y,
                                         const gg_match3_cell *cell, gg_error *error);

/** Lists what is wrong with the game's level in the caller's buffer, which gets as many findings as
 *  fit. It looks at the start position, whatever has been played since, and allows for every deal
 *  but for no booster or edit. A level with no finding may still be too hard to win. Since 1.1.
 *  @return #GG_OK or #GG_ERR_BUFFER, either with their number in `*count`; #GG_ERR_MEMORY.
 */
GG_API gg_status gg_match3_check(const gg_match3 *game, gg_match3_finding *findings,
                                 size_t capacity, size_t *count);

/** How many pieces the level has, the four built-in ones included. They are numbered from 1.
 *  Since 1.1.
 *  @return 4 to 32; 0 for NULL.
 */
GG_API int32_t gg_match3_piece_count(const gg_match3 *game);

/** Describes the piece of that number in `piece`, which is `size` bytes long. Since 1.1.
 *  @return #GG_OK, or #GG_ERR_ARGUMENT for an unknown number or an impossible size.
 */
GG_API gg_status gg_match3_get_piece(const gg_match3 *game, int32_t number, gg_match3_piece *piece,
                                     size_t size);

/** Looks up a piece by its NUL-terminated name, in any letter case. Since 1.1.
 *  @return Its number, or 0 if the level has none of that name.
 */
GG_API int32_t gg_match3_find_piece(const gg_match3 *game, const char *name);

/** Copies each cell's route into `routes`, which has room for `count`. Sources and exits are listed
 *  whether the level gives them or leaves them to the default. They and the next cells follow the
 *  walls and holes, so read them again after an edit of those. Since 1.1.
 *  @return #GG_OK, or #GG_ERR_BUFFER if `count` is less than width times height.
 */
GG_API gg_status gg_match3_get_routes(const gg_match3 *game, gg_match3_route *routes, size_t count);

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

/** A digest of the board, pieces, score and counters, without tile ids or the generator.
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

/** Writes the level, with its board as it stands, as NUL-terminated text into the caller's buffer.
 *  Pieces that are gone from the board are left out of the goals that need them, so it reads back.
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
