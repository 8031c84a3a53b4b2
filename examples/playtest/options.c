#include "options.h"

#include "../common/arguments.h"
#include "../common/output.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char usage[] =
    "usage: playtest [OPTION...] LEVEL...\n"
    "Checks each match-3 level, plays it many times, and prints how hard it is.\n"
    "It suggests a move limit and stars.\n"
    "  --games N           games a level (default 500)\n"
    "  --effort N          0 plays at random, 1 is greedy (default), 2 to 8 look ahead\n"
    "  --seed N            picks the deals (default 1)\n"
    "  --win-rate PERCENT  find the move limit that wins this often (default 50)\n";

/* 80, 80% and 0.8 are the same rate. */
static double read_percent(const char *name, const char *text) {
    char *end;
    double percent = strtod(text, &end);
    if (*end == '%')
        end++;
    else if (percent <= 1 && strchr(text, '.'))
        percent *= 100;
    if (!*end && percent > 0 && percent <= 100)
        return percent;
    fprintf(stderr, "playtest: %s takes a percentage above 0 and up to 100, not '%s'\n", name,
            text);
    exit(EXIT_USAGE);
}

static void set_option(options *chosen, const char *name, const char *value) {
    if (strcmp(name, "--games") == 0) {
        chosen->games = (uint32_t)argument_number("playtest", name, value, 1, 10000000);
    } else if (strcmp(name, "--effort") == 0) {
        chosen->effort = (int32_t)argument_number("playtest", name, value, 0, 8);
    } else if (strcmp(name, "--seed") == 0) {
        chosen->seed = argument_number("playtest", name, value, 0, UINT64_MAX);
    } else if (strcmp(name, "--win-rate") == 0) {
        chosen->win_percent = read_percent(name, value);
    } else {
        fprintf(stderr, "playtest: there is no option %s\n%s", name, usage);
        exit(EXIT_USAGE);
    }
}

options read_options(int argc, char **argv) {
    options chosen = {.games = 500, .effort = 1, .seed = 1, .win_percent = 50, .paths = argv};
    for (int i = 1; i < argc; i++) {
        char *word = argv[i];
        char *equals = strchr(word, '=');
        if (word[0] != '-') {
            chosen.paths[chosen.path_count++] = word;
        } else if (strcmp(word, "--help") == 0 || strcmp(word, "-h") == 0) {
            fputs(usage, stdout);
            output_flush_or_exit();
            exit(EXIT_SUCCESS);
        } else if (equals) {
            *equals = '\0';
            set_option(&chosen, word, equals + 1);
        } else {
            set_option(&chosen, word, ++i < argc ? argv[i] : "");
        }
    }
    if (chosen.path_count == 0) {
        fprintf(stderr, "playtest: name a level, such as examples/levels/jelly.txt\n%s", usage);
        exit(EXIT_USAGE);
    }
    return chosen;
}
