/* What to play: the choices made on the command line or in the menu. */
#ifndef TERMINAL_SETUP_H
#define TERMINAL_SETUP_H

#include "util.h"

enum { GAME_COUNT = 3, TOPOLOGY_COUNT = 3 };

typedef struct game_kind game_kind;

typedef struct setup {
    const game_kind *kind; /* NULL until a game is chosen. */
    int preset;
    int topology; /* Minesweeper only, as is `no_guess`. */
    bool no_guess;
    uint64_t seed;
    const char *path; /* The level file, which replaces the three choices above; or NULL. */
    const char *level;
    size_t level_length;
} setup;

extern const game_kind *const all_games[GAME_COUNT];
extern const char *const topology_names[TOPOLOGY_COUNT];

/* Moves `steps` along the game's presets, and wraps around. */
void setup_turn_preset(setup *choice, int steps);

/* Acts on the keys p, t and g. Returns whether the key changed the choice. */
bool setup_adjust(setup *choice, int key);

/* The rules that the choices stand for, as level text. */
phrase setup_rules(const setup *choice);

/* The level's file name, or the choices in words. */
phrase setup_describe(const setup *choice);

#endif
