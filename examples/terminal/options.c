#include "options.h"

#include "../common/arguments.h"
#include "../common/output.h"
#include "../common/variants.h"

#include <ctype.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* The words as given. They are judged together, since the game may be named last. */
typedef struct options {
    const char *game, *path, *seed, *preset, *topology, *lives;
    bool no_guess, fair;
    file_options files;
} options;

static phrase preset_names(int32_t kind) {
    phrase names = {""};
    for (int i = 0; presets_of(kind)[i].name; i++)
        phrase_add(&names, "%s%s", i ? ", " : "", presets_of(kind)[i].name);
    return names;
}

static _Noreturn void show_usage(void) {
    puts("usage: examples/run [2048|mines|match3 [LEVEL]] [OPTION...]\n"
         "       examples/run replay FILE\n"
         "  LEVEL            a text file of rules or a board; for mines, also a .mbf file\n"
         "  --seed N         deal from this number, to get the same game again\n"
         "  --topology NAME  for mines: square, torus, hex\n"
         "  --no-guess       for mines: a board that logic alone can clear\n"
         "  --lives N        for mines: lose only at the Nth mine\n"
         "  --fair           for mines: a forced guess is safe, and a needless one is a mine\n"
         "  --network FILE   for 2048: take hints from what `examples/run train` wrote\n"
         "  --record FILE    write a replay of the last game\n"
         "  --preset NAME    the rules to play by; the first is the default");
    for (int32_t kind = GG_GAME_2048; kind <= GG_GAME_MATCH3; kind++)
        printf("      %-12s %s\n", GAME_NAMES[kind], preset_names(kind).text);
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
            take_value(&arguments, "--lives", &given.lives) ||
            take_value(&arguments, "--network", &given.files.network) ||
            take_value(&arguments, "--record", &given.files.record) ||
            take_value(&arguments, "--topology", &given.topology))
            continue;
        if (strcmp(word, "--help") == 0 || strcmp(word, "-h") == 0)
            show_usage();
        else if (strcmp(word, "--no-guess") == 0)
            given.no_guess = true;
        else if (strcmp(word, "--fair") == 0)
            given.fair = true;
        else if (word[0] == '-')
            refuse(word, "is not an option", "--help to see them");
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

static int find_preset(int32_t kind, const char *word) {
    if (!kind)
        refuse("--preset", "needs a game", "2048, mines or match3");
    for (int i = 0; presets_of(kind)[i].name; i++)
        if (strcmp(word, presets_of(kind)[i].name) == 0)
            return i;
    refuse(word, "is not a preset of this game", preset_names(kind).text);
}

static int find_topology(const char *word) {
    for (int i = 0; i < TOPOLOGY_COUNT; i++)
        if (strcmp(word, topology_names[i]) == 0)
            return i;
    refuse(word, "is not a topology", "square, torus or hex");
}

/* Refuses an option that the game, or a level, leaves no room for. */
static void check_together(const options *given, int32_t kind) {
    const char *rule = given->topology   ? "--topology"
                       : given->no_guess ? "--no-guess"
                       : given->lives    ? "--lives"
                                         : NULL;
    if (given->game && !kind)
        refuse(given->game, "is not a game", "2048, mines or match3");
    if ((rule || given->fair) && kind != GG_GAME_MINES)
        refuse(rule ? rule : "--fair", "is for Minesweeper", "it with mines");
    if (given->files.network && kind && kind != GG_GAME_2048)
        refuse("--network", "is for 2048", "it with that game");
    if (given->files.record && !kind)
        refuse("--record", "needs a game", "2048, mines or match3");
    if (given->path && (given->preset || rule))
        refuse(given->preset ? "--preset" : rule, "cannot change a level",
               "a key in the level's file");
}

file_options options_parse(char **arguments, setup *choice) {
    options given = read_words(arguments);
    if (given.game && strcmp(given.game, "replay") == 0) {
        if (!given.path || arguments[2])
            refuse("replay", "takes one file and no option", "examples/run replay FILE");
        return (file_options){.replay = given.path};
    }
    choice->deal.kind = given.game ? game_named(given.game) : 0;
    check_together(&given, choice->deal.kind);
    choice->path = given.path;
    choice->no_guess = given.no_guess;
    choice->deal.is_fair = given.fair;
    if (given.seed)
        choice->deal.seed = parse_seed(given.seed);
    if (given.preset)
        choice->preset = find_preset(choice->deal.kind, given.preset);
    if (given.topology)
        choice->topology = find_topology(given.topology);
    if (given.lives)
        choice->extra_lives =
            (int)argument_number("mines", "--lives", given.lives, 1, MOST_LIVES) - 1;
    return given.files;
}
