/* What every handle is made of.
 *
 * A handle is one block: a ggi_game, the game's rules, the rest of its state, then scratch space.
 * The state runs from ggi_game.random to extent.state_end and holds no pointer, so cloning is a
 * memcpy and one journal serves every game. */
#ifndef GGI_CORE_STATE_H
#define GGI_CORE_STATE_H

#include "fields.h"
#include "history.h"
#include "random.h"

#include <gridgames/event.h>

typedef struct ggi_game ggi_game;
typedef struct ggi_recorder ggi_recorder;

/* Offsets from the start of the handle. They may depend on the board's size alone. */
typedef struct ggi_extent {
    size_t tiles;     /* a ggi_tiles inside the state, or 0 if the game has none */
    size_t state_end; /* a multiple of 8 */
    size_t block_end; /* scratch space is neither zeroed nor copied */
} ggi_extent;

/* Codecs stay out of this table, so that a static link pulls in only those that it calls. */
typedef struct ggi_ops {
    const ggi_schema *schema;
    ggi_extent (*measure)(int32_t width, int32_t height);
    /* Derives what follows from the rules, in a state that is otherwise zero: the start position
     * of a game that was given none. May be NULL. */
    void (*prepare)(ggi_game *game);
    /* Makes the position of a new game from the start position. It runs as if headless. */
    void (*deal)(ggi_game *game);
    /* Where the part of the state that this game uses ends, so that a copy can stop there. NULL
     * means extent.state_end. */
    size_t (*used_end)(const ggi_game *game);
    /* Brings state that the journal leaves out up to date, after undo, redo or a rollback. May be
     * NULL. */
    void (*restored)(ggi_game *game);
    /* Whether a cell holds a tile. NULL if the game has none. */
    bool (*holds_tile)(const ggi_game *game, size_t cell);
    /* How many events `describe` emits, so that the list is allocated once. May be NULL. */
    size_t (*count_described)(const ggi_game *game);
    /* Emits what turns a view that was just reset into the position. */
    void (*describe)(ggi_game *game);
    /* Emits what turns the view into the position that undo or redo has just restored. */
    void (*retrace)(ggi_game *game, ggi_step step, bool undoing);
} ggi_ops;

/* Whether actions are being held together as one, and if so what they amount to so far. */
typedef enum ggi_hold { GGI_NOT_HELD, GGI_HELD_TO_JOIN, GGI_HELD_AS_STEP } ggi_hold;

struct ggi_game {
    const ggi_ops *ops;
    gg_host host;
    ggi_extent extent;
    int32_t width, height;
    bool animated;      /* it lists events and numbers its tiles: not headless */
    bool journaled;     /* an action can fail or be undone, so its changes are recorded */
    bool out_of_memory; /* an event or a record of this call found no room */
    bool plays_a_list;  /* the action in hand is one of several that run as one */
    ggi_hold hold;
    /* Counts what may take long, in units of about one cell visited, so that a replay can refuse to
     * play on. Only differences matter. */
    uint64_t work;
    ggi_recorder *recorder; /* NULL unless the game records */
    ggi_buffer events;
    ggi_buffer gathered; /* the events of a list of actions, until it ends */
    ggi_history history;
    ggi_buffer workspace; /* room within one call, so its size stays 0; a deal may not use it */
    size_t backup_size;   /* of the old state, which the workspace holds while a new game begins */
    ggi_random reseeded;  /* the generator as the last reseed left it */
    _Alignas(8) ggi_random random;
};

static inline size_t ggi_cell_count(const ggi_game *game) {
    return (size_t)game->width * (size_t)game->height;
}

static inline bool ggi_on_board(const ggi_game *game, int32_t x, int32_t y) {
    return x >= 0 && x < game->width && y >= 0 && y < game->height;
}

static inline size_t ggi_cell_at(const ggi_game *game, int32_t x, int32_t y) {
    return (size_t)y * (size_t)game->width + (size_t)x;
}

/* For scores and counters, which are never negative and stop at the top. */
static inline int64_t ggi_add_saturating(int64_t total, int64_t gain) {
    return gain > INT64_MAX - total ? INT64_MAX : total + gain;
}

/* How every game's hash starts. */
static inline uint64_t ggi_hash_board_size(const ggi_game *game) {
    return ggi_hash(ggi_hash(0, (uint64_t)game->width), (uint64_t)game->height);
}

/* A number in [0, bound), from the caller's generator or the built-in one. Make one draw a
 * statement: the order of arguments differs between compilers. */
static inline uint32_t ggi_draw(ggi_game *game, uint32_t bound) {
    if (game->host.random_below)
        return ggi_host_draw(&game->host, bound);
    return ggi_random_below(&game->random, bound);
}

/* Checks the arguments of a function that fills an array with one item for each cell. */
static inline gg_status ggi_check_board_output(const ggi_game *game, const void *items,
                                               size_t count) {
    if (!game || !items)
        return GG_ERR_ARGUMENT;
    return count < ggi_cell_count(game) ? GG_ERR_BUFFER : GG_OK;
}

#endif
