#include "options.h"

#include "../common/output.h"
#include "game.h"

#include <ctype.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { EXIT_USAGE = 2 };

/* The words as given. They are judged together, since the game may be named last. */
typedef struct options {
    const char *game, *path, *seed, *preset, *topology;
    bool no_guess;
} options;

static phrase preset_names(const game_kind *kind) {
    phrase names = {""};
    for (int i = 0; i < kind->preset_count; i++)
        phrase_add(&names, "%s%s", i ? ", " : "", kind->presets[i].name);
    return names;
}

static _Noreturn void show_usage(void) {
    puts("usage: examples/run [2048|mines|match3 [LEVEL]] [OPTION...]\n"
         "  LEVEL            a text file of rules or a board; for mines, also a .mbf file\n"
         "  --seed N         deal from this number, to get the same game again\n"
         "  --topology NAME  for mines: square, torus, hex\n"
         "  --no-guess       for mines: a board that logic alone can clear\n"
         "  --preset NAME    the rules to play by; the first is the default");
    for (int i = 0; i < GAME_COUNT; i++)
        printf("      %-12s %s\n", all_games[i]->name, preset_names(all_games[i]).text);
    puts("\nPress ? in a game for its keys. Set NO_COLOR to play without colour.\n"
         "With no terminal attached, the solver plays a short game and prints it.");
    output_flush_or_exit();
    exit(EXIT_SUCCESS);
}

static _Noreturn void refuse(const char *word, const char *fault, const char *allowed) {
    fprintf(stderr, "'%s' %s; use %s\n", word, fault, allowed);
    exit(EXIT_USAGE);
}

/* Takes "--name value" or "--name=value", and moves `*arguments` to its last word. */
static bool take_value(char ***arguments, const char *name, const char **value) {
    const char *word = **arguments;
    size_t length = strlen(name);
    if (strncmp(word, name, length) != 0 || (word[length] != '\0' && word[length] != '='))
        return false;
    *value = word[length] == '=' ? word + length + 1 : *++*arguments;
    if (!*value)
        refuse(name, "needs a value", "--help to see them");
    return true;
}

static options read_words(char **arguments) {
    options given = {0};
    for (; *arguments; arguments++) {
        const char *word = *arguments;
        if (take_value(&arguments, "--seed", &given.seed) ||
            take_value(&arguments, "--preset", &given.preset) ||
            take_value(&arguments, "--topology", &given.topology))
            continue;
        if (strcmp(word, "--help") == 0 || strcmp(word, "-h") == 0)
            show_usage();
        else if (strcmp(word, "--no-guess") == 0)
            given.no_guess = true;
        else if (word[0] == '-')
            refuse(word, "is not an option", "--seed, --preset, --topology, --no-guess or --help");
        else if (!given.game)
            given.game = word;
        else if (!given.path)
            given.path = word;
        else
            refuse(word, "is a second level", "one at a time");
    }
    return given;
}

static uint64_t parse_seed(const char *word) {
    char *end;
    errno = 0;
    uint64_t seed = strtoull(word, &end, 10);
    if (!isdigit((unsigned char)word[0]) || *end || errno)
        refuse(word, "is not a seed", "a whole number from 0 to 18446744073709551615");
    return seed;
}

static const game_kind *find_game(const char *word) {
    for (int i = 0; i < GAME_COUNT; i++)
        if (strcmp(word, all_games[i]->name) == 0)
            return all_games[i];
    refuse(word, "is not a game", "2048, mines or match3");
}

static int find_preset(const game_kind *kind, const char *word) {
    if (!kind)
        refuse("--preset", "needs a game", "2048, mines or match3");
    for (int i = 0; i < kind->preset_count; i++)
        if (strcmp(word, kind->presets[i].name) == 0)
            return i;
    refuse(word, "is not a preset of this game", preset_names(kind).text);
}

static int find_topology(const char *word) {
    for (int i = 0; i < TOPOLOGY_COUNT; i++)
        if (strcmp(word, topology_names[i]) == 0)
            return i;
    refuse(word, "is not a topology", "square, torus or hex");
}

void options_parse(char **arguments, setup *choice) {
    options given = read_words(arguments);
    choice->kind = given.game ? find_game(given.game) : NULL;
    choice->path = given.path;
    choice->no_guess = given.no_guess;
    const char *mines_option = given.topology ? "--topology" : given.no_guess ? "--no-guess" : NULL;
    if (mines_option && choice->kind != &game_mines)
        refuse(mines_option, "is for Minesweeper", "it with mines");
    if (given.path && (given.preset || mines_option))
        refuse(given.preset ? "--preset" : mines_option, "cannot change a level",
               "a key in the level's file");
    if (given.seed)
        choice->seed = parse_seed(given.seed);
    if (given.preset)
        choice->preset = find_preset(choice->kind, given.preset);
    if (given.topology)
        choice->topology = find_topology(given.topology);
}
