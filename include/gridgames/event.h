/** @file
 *  The record that tells a view what to animate.
 */
#ifndef GRIDGAMES_EVENT_H
#define GRIDGAMES_EVENT_H

#include <stdint.h>

/** @defgroup event Events
 *  One record serves all three games, so one renderer can animate them all.
 *
 *  A view that applies only events equals the game's board, score, goals and state after every
 *  call. Skip types that you do not know.
 *  @{
 */

/** Values of gg_event::type, each with what the view should do. */
enum {
    /** Forget everything: the board is `x` by `y`, empty or covered, score 0, playing. */
    GG_EVENT_RESET = 1,
    /** Set the cell's layer `kind` to `value`. */
    GG_EVENT_LAYER,
    /** Add `tile` with `value` (face value or colour) and `kind`. It enters at `from`, which may be
     *  above the board. */
    GG_EVENT_SPAWN,
    /** Move `tile` in a straight line. A bent path is several moves in rising beats. */
    GG_EVENT_MOVE,
    /** Drop `other`, which has moved onto `tile`; `tile` now shows `value`. */
    GG_EVENT_MERGE,
    /** Give `tile` a new `value` and `kind`. */
    GG_EVENT_CHANGE,
    /** Drop `tile`. */
    GG_EVENT_REMOVE,
    /** Play an effect: `value` tiles matched in shape `kind`. */
    GG_EVENT_MATCH,
    /** Play an effect: `tile`, with `other` in a combo, fires as `kind` over the rectangle from
     *  `from` to `(x, y)`. */
    GG_EVENT_BLAST,
    /** Play an effect: the moves that follow are a reshuffle. */
    GG_EVENT_SHUFFLE,
    /** Open the cell as `kind` with `value` neighbouring mines. `beat` is its distance along the
     *  flood. */
    GG_EVENT_REVEAL,
    /** Show the cell covered, as `kind`: plain, flag or question. */
    GG_EVENT_MARK,
    /** Add `value` to the score, near `(x, y)`. It is negative on undo. */
    GG_EVENT_SCORE,
    /** Show goal number `other` with `value` left; 0 is reached. */
    GG_EVENT_GOAL,
    /** Show state `value`. */
    GG_EVENT_STATE
};

/** Values of gg_event::kind in a #GG_EVENT_LAYER. Every layer is 0 after a #GG_EVENT_RESET. */
enum {
    GG_LAYER_WALL,  /**< 1 on a wall. */
    GG_LAYER_HOLE,  /**< 1 on a hole. */
    GG_LAYER_CRATE, /**< Layers of crate. */
    GG_LAYER_JELLY, /**< Layers of jelly. */
    GG_LAYER_LOCK,  /**< Layers of lock. */
    GG_LAYER_TAG    /**< The caller's own byte. */
};

/** One thing to show. It is 40 bytes for ever, and fields that a type does not use are 0. */
typedef struct gg_event {
    uint16_t type;     /**< A `GG_EVENT_` constant. */
    uint16_t kind;     /**< A layer, tile kind, cell kind or shape, as the type says. */
    uint32_t beat;     /**< Events of one beat play together. Beats never decrease along a list. */
    uint32_t tile;     /**< A tile keeps its id, never 0, from spawn to removal. */
    uint32_t other;    /**< A second tile, or a goal's number. */
    int16_t x;         /**< The column where it happens, or ends. */
    int16_t y;         /**< The row where it happens, or ends. */
    int16_t from_x;    /**< The column where it starts; `x` if it stays in one cell. */
    int16_t from_y;    /**< The row where it starts; `y` if it stays in one cell. */
    int64_t value;     /**< As the type says. */
    uint32_t group;    /**< Ties a match or blast to the removals, damage and score it caused. */
    uint32_t reserved; /**< Zero. */
} gg_event;

/** @} */

#endif
