#include "options.h"

#include "../common/arguments.h"
#include "../common/output.h"

#include <getopt.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

static const char usage[] =
    "usage: train [OPTION...] [FILE]\n"
    "Trains a network for 2048 hints, and saves it in FILE (default 2048.network).\n"
    "If FILE exists, training goes on from there. Ctrl-C saves and stops.\n"
    "  --minutes N    stop after this much CPU time (default 3, unless --moves is given)\n"
    "  --moves N      stop after this many moves, which makes the result repeatable\n"
    "  --seed N       picks the games of a new network (default 1)\n"
    "  --rules LEVEL  a new network learns the rules of this level, not the classic ones\n"
    "  --trim         save a smaller file, for play; training it further sets it back at first\n";

static double read_minutes(const char *text) {
    char *end;
    double minutes = strtod(text, &end);
    if (end != text && !*end && minutes >= 0 && isfinite(minutes))
        return minutes;
    fprintf(stderr, "train: --minutes takes a number from 0 up, not '%s'\n", text);
    exit(EXIT_USAGE);
}

static void set_option(options *chosen, int option) {
    chosen->wants_new |= option == 's' || option == 'r';
    switch (option) {
    case 'm':
        chosen->seconds = 60 * read_minutes(optarg);
        break;
    case 'n':
        chosen->moves = argument_number("train", "--moves", optarg, 0, INT64_MAX);
        break;
    case 's':
        chosen->seed = argument_number("train", "--seed", optarg, 0, UINT64_MAX);
        break;
    case 'r':
        chosen->level_path = optarg;
        break;
    case 't':
        chosen->trim = true;
        break;
    case 'h':
        fputs(usage, stdout);
        output_flush_or_exit();
        exit(EXIT_SUCCESS);
    default:
        fputs(usage, stderr);
        exit(EXIT_USAGE);
    }
}

options read_options(int argc, char **argv) {
    static const struct option known[] = {{"minutes", required_argument, NULL, 'm'},
                                          {"moves", required_argument, NULL, 'n'},
                                          {"seed", required_argument, NULL, 's'},
                                          {"rules", required_argument, NULL, 'r'},
                                          {"trim", no_argument, NULL, 't'},
                                          {"help", no_argument, NULL, 'h'},
                                          {0}};
    options chosen = {.path = "2048.network", .seed = 1, .seconds = INFINITY, .moves = UINT64_MAX};
    for (int option; (option = getopt_long(argc, argv, "h", known, NULL)) != -1;)
        set_option(&chosen, option);
    if (optind < argc)
        chosen.path = argv[optind++];
    if (optind < argc) {
        fprintf(stderr, "train: name one file, not '%s' too\n", argv[optind]);
        exit(EXIT_USAGE);
    }
    if (isinf(chosen.seconds) && chosen.moves == UINT64_MAX)
        chosen.seconds = 3 * 60;
    return chosen;
}
