/** @file
 *  The record that tells a view what to animate.
 */
#ifndef GRIDGAMES_EVENT_H
#define GRIDGAMES_EVENT_H

#include <stdint.h>

/** Lets C99 and C++ accept the anonymous unions that give names to reserved fields. */
#if defined(__GNUC__) || defined(__clang__)
#define GG_EXTENSION __extension__
#else
#define GG_EXTENSION
#endif

/** @defgroup event Events
 *  One record serves all three games, so one renderer can animate them all.
 *
 *  A view that applies only events equals the game's board, score, goals, counters and state
 *  after every call. Skip types that you do not know.
 *  @{
 */

/** Values of gg_event::type, each with what the view should do. */
enum {
    /** Forget everything: the board is `x` by `y`, empty or covered, score 0, playing. */
    GG_EVENT_RESET = 1,
    /** Set the cell's layer `kind` to `value` layers of `piece`. */
    GG_EVENT_LAYER,
    /** Add `tile` with `value` (face value or colour) and `kind`. It enters at `from`, which may be
     *  off the board. If it is a `piece`, `other` is its count. */
    GG_EVENT_SPAWN,
    /** Move `tile` in a straight line, for the reason in `kind`. A bent path is several moves in
     *  rising beats. */
    GG_EVENT_MOVE,
    /** Drop `other`, which has moved onto `tile`; `tile` now shows `value`. */
    GG_EVENT_MERGE,
    /** Give `tile` a new `value`, `kind` and `piece`, and the count `other`. */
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
    /** Show goal number `other` with `value` left; 0 is reached. In match-3, `kind` and `piece` are
     *  those of its gg_match3_goal, `x` is its `color` or `special`, and `y` its `partner`. */
    GG_EVENT_GOAL,
    /** Show state `value`. */
    GG_EVENT_STATE,
    /** Show the counter `kind` at `value`. A game reports only the counters that it has.
     *  Since 1.1. */
    GG_EVENT_COUNTER,
    /** Play an effect: `tile`, or with no tile a layer of the cell, counts `value` for goal
     *  `other`. Since 1.1. */
    GG_EVENT_COLLECT,
    /** Take `tile` from `from` and put it on `(x, y)` without crossing the cells between. It has
     *  gone through a portal or round the end of a belt, as `kind` says. Since 1.1. */
    GG_EVENT_JUMP,
    /** Play an effect: a seeker flies from `from` to `(x, y)`, where the next blast lands. `kind`
     *  is the special that it carries, or 0. Since 1.1. */
    GG_EVENT_SEEK,
    /** Play an effect: the trigger `kind` of the cell's `piece` fires. Since 1.1. */
    GG_EVENT_TRIGGER,
    /** Play an effect: the game is won, and the steps that follow are its finale. Since 1.1. */
    GG_EVENT_FINALE
};

/** Values of gg_event::kind in a #GG_EVENT_MOVE or #GG_EVENT_JUMP: why the tile moves.
 *  Since 1.1. */
enum {
    GG_MOTION_SLIDE,     /**< A move of 2048, or a tile that undo or redo puts in its place. */
    GG_MOTION_SWAP,      /**< It changes places with another. */
    GG_MOTION_SWAP_BACK, /**< It returns from a swap that was refused. */
    GG_MOTION_FALL,      /**< It falls, or slides round an obstacle. */
    GG_MOTION_SHUFFLE,   /**< The board is shuffled. */
    GG_MOTION_BELT       /**< A belt carries it. */
};

/** Values of gg_event::kind in a #GG_EVENT_COUNTER. Since 1.1. */
enum {
    GG_COUNTER_MOVES_LEFT,   /**< Under a limit on moves. */
    GG_COUNTER_TIME_LEFT_MS, /**< Under a limit on time. */
    GG_COUNTER_STARS,        /**< The stars that the score has earned, in a level that has stars. */
    GG_COUNTER_LIVES_LEFT    /**< The extra lives left, in Minesweeper with extra lives. */
};

/** Values of gg_event::kind in a #GG_EVENT_LAYER. Every layer is 0 after a #GG_EVENT_RESET. */
enum {
    GG_LAYER_WALL,  /**< 1 on a wall. */
    GG_LAYER_HOLE,  /**< 1 on a hole. */
    GG_LAYER_CRATE, /**< Layers of crate, or of another block. */
    GG_LAYER_JELLY, /**< Layers of jelly, or of another floor. */
    GG_LAYER_LOCK,  /**< Layers of lock, or of another cover. */
    GG_LAYER_TAG    /**< The caller's own byte. */
};

/** One thing to show. It is 40 bytes for ever, and fields that a type does not use are 0. */
typedef struct gg_event {
    uint16_t type;  /**< A `GG_EVENT_` constant. */
    uint16_t kind;  /**< A layer, tile kind, cell kind or shape, as the type says. */
    uint32_t beat;  /**< Events of one beat play together. Beats never decrease along a list. */
    uint32_t tile;  /**< A tile keeps its id, never 0, from spawn to removal. */
    uint32_t other; /**< A second tile, a goal's number, or a tile's count. */
    int16_t x;      /**< The column where it happens, or ends. */
    int16_t y;      /**< The row where it happens, or ends. */
    int16_t from_x; /**< The column where it starts; `x` if it stays in one cell. */
    int16_t from_y; /**< The row where it starts; `y` if it stays in one cell. */
    int64_t value;  /**< As the type says. */
    uint32_t group; /**< Ties a match, blast or trigger to what it caused. */
    GG_EXTENSION union {
        uint32_t reserved; /**< The name of `piece` in release 1.0. */
        /** In match-3, the number of a piece that the level defines, or 0. Since 1.1. */
        uint32_t piece;
    };
} gg_event;

/** @} */

#endif
