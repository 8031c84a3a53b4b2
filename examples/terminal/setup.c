#include "setup.h"

#include "../common/variants.h"

#include <string.h>

enum { MOST_PRESETS = 5, MOST_LIVES_BY_KEY = 3 };

const char *const topology_names[TOPOLOGY_COUNT] = {"square", "torus", "hex"};

const preset *presets_of(int32_t kind) {
    static const preset presets[][MOST_PRESETS + 1] = {
        [GG_GAME_2048] = {{"classic", "preset: classic"},
                          {"threes",
                           "width: 3\nheight: 3\nbase: 3\ndouble_percent: 0\ntarget: 384"},
                          {"fives",
                           "width: 5\nheight: 5\nbase: 5\ndouble_percent: 0\ntarget: 5120"},
                          {"triples", RULES_TRIPLES},
                          {"fibonacci", RULES_FIBONACCI}},
        [GG_GAME_MINES] = {{"beginner", "preset: beginner"},
                           {"intermediate", "preset: intermediate"},
                           {"expert", "preset: expert"}},
        [GG_GAME_MATCH3] = {{"specials", "preset: specials"},
                            {"classic", "preset: classic"},
                            {"timed", "preset: timed"},
                            {"seekers", RULES_SEEKERS},
                            {"taps", RULES_TAPS}}};
    return presets[kind];
}

void setup_turn_preset(setup *choice, int steps) {
    int count = 1;
    while (presets_of(choice->deal.kind)[count].name)
        count++;
    choice->preset = (choice->preset + steps + count) % count;
}

bool setup_adjust(setup *choice, int key) {
    bool is_mines = choice->deal.kind == GG_GAME_MINES;
    if (key == 'p')
        setup_turn_preset(choice, 1);
    else if (key == 't' && is_mines)
        choice->topology = (choice->topology + 1) % TOPOLOGY_COUNT;
    else if (key == 'g' && is_mines)
        choice->no_guess = !choice->no_guess;
    else if (key == 'l' && is_mines)
        choice->extra_lives = choice->extra_lives < MOST_LIVES_BY_KEY ? choice->extra_lives + 1 : 0;
    else if (key == 'j' && is_mines)
        choice->deal.is_fair = !choice->deal.is_fair;
    else
        return false;
    return true;
}

phrase setup_rules(const setup *choice) {
    phrase rules = {""};
    phrase_add(&rules, "%s\n", presets_of(choice->deal.kind)[choice->preset].rules);
    if (choice->topology)
        phrase_add(&rules, "topology: %s\n", topology_names[choice->topology]);
    if (choice->no_guess)
        phrase_add(&rules, "first_click: no_guess\n");
    if (choice->extra_lives)
        phrase_add(&rules, "extra_lives: %d\n", choice->extra_lives);
    return rules;
}

phrase setup_describe(const setup *choice) {
    phrase words = {""};
    const char *slash = choice->path ? strrchr(choice->path, '/') : NULL;
    if (choice->path)
        phrase_add(&words, "%.60s", slash ? slash + 1 : choice->path);
    else
        phrase_add(&words, "%s", presets_of(choice->deal.kind)[choice->preset].name);
    if (choice->topology)
        phrase_add(&words, ", %s", topology_names[choice->topology]);
    if (choice->no_guess)
        phrase_add(&words, ", no guessing");
    if (choice->extra_lives)
        phrase_add(&words, ", %d lives", 1 + choice->extra_lives);
    if (choice->deal.is_fair)
        phrase_add(&words, ", fair");
    return words;
}
