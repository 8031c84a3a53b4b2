/* What to play: the choices made on the command line or in the menu. */
#ifndef TERMINAL_SETUP_H
#define TERMINAL_SETUP_H

#include "../common/session.h"

enum { GAME_COUNT = 3, TOPOLOGY_COUNT = 3 };

typedef struct preset {
    const char *name;
    const char *rules; /* As level text. */
} preset;

typedef struct setup {
    struct deal deal; /* Its kind is 0 until a game is chosen, and its text is the level's. */
    const char *path; /* The level file, which replaces the choices below; or NULL. */
    int preset;
    int topology; /* Minesweeper only, as are those that follow. */
    bool no_guess;
    int extra_lives;
} setup;

extern const char *const topology_names[TOPOLOGY_COUNT];

/* The presets of a GG_GAME_ constant. A NULL name ends them. */
const preset *presets_of(int32_t kind);

/* Moves `steps` along the game's presets, and wraps around. */
void setup_turn_preset(setup *choice, int steps);

/* Acts on the keys p, t, g, l and j. Returns whether the key changed the choice. */
bool setup_adjust(setup *choice, int key);

/* The rules that the choices stand for, as level text. */
phrase setup_rules(const setup *choice);

/* The level's file name, or the choices in words. */
phrase setup_describe(const setup *choice);

#endif
