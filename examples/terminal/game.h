/* What each game supplies. The loop, the animation, undo and the menu are written once. */
#ifndef TERMINAL_GAME_H
#define TERMINAL_GAME_H

#include "session.h"

typedef struct preset {
    const char *name;
    const char *rules; /* As level text. */
} preset;

/* How a game's scene is drawn. `at` is the corner of the cell or tile on the screen. */
typedef struct look {
    void (*draw_cell)(const session *play, point cell, point at);
    void (*draw_tile)(const session *play, const sprite *tile, point at);
    /* Explains the symbols on the help page, in `width` columns, and returns the row after its
     * last. NULL if the game's lines of help do that. */
    int (*draw_legend)(point at, int width);
} look;

struct game_kind {
    const char *name, *title;
    const char *keys;        /* The main keys, for the foot of the screen. */
    const char *const *help; /* Its own lines of the help page; NULL last. */
    const preset *presets;
    int preset_count;
    bool has_cursor;
    int autoplay_pause_ms; /* Between one move's animation and the next move. */
    int autoplay_haste;    /* 0 animates at the usual speed, 1 at twice that, and so on. */
    /* With no terminal, the solver makes at most this many moves divided by the board's cells,
     * since a hint costs more on a large board. */
    int demo_work;
    const look *look;
    size_t session_size; /* Of the game's own struct, which starts with a session. */

    /* Makes the game and its solver, and sets the layout's pitches. `close` follows either way. */
    gg_status (*open)(session *play, const char *text, size_t length, gg_error *error);
    void (*close)(session *play);
    const gg_event *(*events)(const session *play, size_t *count);
    gg_status (*undo)(session *play);
    gg_status (*redo)(session *play);

    void (*press)(session *play, int key);
    void (*click)(session *play, int button, point cell);
    void (*show_hint)(session *play);
    /* Makes the solver's move, and returns whether it could. */
    bool (*play_hint)(session *play);
    /* Runs every frame and after every key. NULL if the game has no clock or cascade. */
    void (*update)(session *play, uint32_t elapsed_ms);

    void (*describe_status)(const session *play, phrase *words);
    void (*describe_end)(const session *play, phrase *words);
};

extern const game_kind game_2048, game_mines, game_match3;
extern const look look_2048, look_mines, look_match3;

/* The shape, or without Unicode the letter, of a match-3 colour. */
const char *look_match3_symbol(int color);

#endif
