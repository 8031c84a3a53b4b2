/* A game of any kind being played: its handle, the animator that shows it, its clock and its hint.
 * The terminal player and the arcade add only their input and their drawing. */
#ifndef EXAMPLES_COMMON_SESSION_H
#define EXAMPLES_COMMON_SESSION_H

#include "animator.h"

#include <gridgames/gridgames.h>

/* What a player can do, whatever the device. */
enum verb {
    PICK,  /* Opens a cell, or picks a tile up. A second one swaps, taps or puts it down. */
    TAP,   /* As PICK, but a special that can be tapped fires at once. */
    MARK,  /* Flags a cell, or those around a number. */
    SWIPE, /* Slides the board, or swaps a tile. */
    OBEY_HINT,
    UNDO,
    REDO,
    RESTART
};

struct gesture {
    enum verb verb;
    point cell;
    int direction; /* Of a swipe. */
    uint64_t seed; /* Of a restart. */
};

/* A cell's part in a hint. */
enum role {
    ROLE_NONE,
    ROLE_TARGET, /* To open or swap. */
    ROLE_GUESS,
    ROLE_FLAG,  /* To flag. */
    ROLE_PROOF, /* A number that proves it. */
    ROLE_MINE,  /* A known mine that the proof relies on. */
    ROLE_STRUCK /* The swap would clear or hurt it. */
};

struct hint {
    bool shown;
    struct gesture gesture;
    uint8_t *roles; /* An enum role for each cell. */
};

/* What to play. */
struct deal {
    int32_t kind;
    const char *text; /* A level, or with `is_mbf` a Minesweeper board file. */
    size_t length;
    bool is_mbf;
    uint64_t seed;
    /* A session drops these two if they do not suit its game. */
    bool is_fair;                   /* See fair.h. */
    const gg_2048_network *network; /* Borrowed for hints, or NULL. */
};

/* Starts as all zero, but for the animator's witness. */
struct session {
    struct deal deal;
    gg_game *game;        /* NULL while a replay is watched. */
    const gg_game *shown; /* The game, or the replay's. */
    struct animator animator;

    gg_2048_solver *solver_2048;
    gg_mines_solver *solver_mines;
    gg_match3_solver *solver_match3;
    gg_mines_cell *view; /* The board as the Minesweeper solver last saw it. */
    struct hint hint;

    double seconds;
    bool clock_runs; /* The first move starts it. */
    int64_t wasted_clicks;
    phrase skill; /* The figures of a finished game of Minesweeper; otherwise nothing. */
    phrase message;
    bool has_failed; /* The message is an error from the library. */

    bool selected; /* The tile on `selection` is picked up. */
    point selection;
    bool has_queued; /* A swap of two cells waits for the cascade, and for these two tiles. */
    point queued[2];
    uint32_t queued_tiles[2];
};

/* For each GG_GAME_ constant, its word on a command line and its title. */
extern const char *const GAME_NAMES[], *const GAME_TITLES[];

/* The GG_GAME_ constant for that word, or 0. */
int32_t game_named(const char *name);

/* Reads a level file into the deal. Returns its text, to be freed once the deal is done with; or
 * NULL, after printing "path: cause" to stderr. */
char *deal_read(struct deal *deal, const char *path);

/* Starts a game that records itself. Returns false with the cause in `error`. Close it either way,
 * and never move it. */
bool session_open(struct session *play, const struct deal *deal, gg_error *error);

/* Shows a game that something else plays. After each call on it, call session_show. */
void session_watch(struct session *play, const gg_game *game);
void session_close(struct session *play);

/* Skips to the end of the cascade and of its animation. */
void session_finish(struct session *play);

/* Whether the picture shows the game as it stands, and the game waits for the player. */
bool session_at_rest(const struct session *play);

/* Plays one action, and hands its events to the animator. */
gg_status session_apply(struct session *play, gg_action action);

/* Hands the events of the last call to the animator, and returns that call's `status`. */
gg_status session_show(struct session *play, gg_status status);

/* Returns whether a call succeeded. If it gave an error, that becomes the message. */
bool session_check(struct session *play, gg_status status);

void session_say(struct session *play, const char *message);

/* Drops the hint and the message, and puts the tile down. */
void session_tidy(struct session *play);

#endif
