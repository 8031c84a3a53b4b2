#include "setup.h"

#include "game.h"

#include <string.h>

const game_kind *const all_games[GAME_COUNT] = {&game_2048, &game_mines, &game_match3};
const char *const topology_names[TOPOLOGY_COUNT] = {"square", "torus", "hex"};

void setup_turn_preset(setup *choice, int steps) {
    int count = choice->kind->preset_count;
    choice->preset = (choice->preset + steps + count) % count;
}

bool setup_adjust(setup *choice, int key) {
    if (key == 'p')
        setup_turn_preset(choice, 1);
    else if (key == 't' && choice->kind == &game_mines)
        choice->topology = (choice->topology + 1) % TOPOLOGY_COUNT;
    else if (key == 'g' && choice->kind == &game_mines)
        choice->no_guess = !choice->no_guess;
    else
        return false;
    return true;
}

phrase setup_rules(const setup *choice) {
    phrase rules = {""};
    phrase_add(&rules, "%s\n", choice->kind->presets[choice->preset].rules);
    if (choice->topology)
        phrase_add(&rules, "topology: %s\n", topology_names[choice->topology]);
    if (choice->no_guess)
        phrase_add(&rules, "first_click: no_guess\n");
    return rules;
}

phrase setup_describe(const setup *choice) {
    phrase words = {""};
    if (choice->path) {
        const char *slash = strrchr(choice->path, '/');
        phrase_add(&words, "%.60s", slash ? slash + 1 : choice->path);
        return words;
    }
    phrase_add(&words, "%s", choice->kind->presets[choice->preset].name);
    if (choice->topology)
        phrase_add(&words, ", %s", topology_names[choice->topology]);
    if (choice->no_guess)
        phrase_add(&words, ", no guessing");
    return words;
}
