/* The command line of train. */
#ifndef TRAIN_OPTIONS_H
#define TRAIN_OPTIONS_H

#include <stdbool.h>
#include <stdint.h>

typedef struct options {
    const char *path;
    const char *level_path; /* NULL for the classic rules */
    uint64_t seed;
    bool wants_new; /* a seed or a level was given, which only a new network can take */
    double seconds; /* training stops at whichever of these two comes first */
    uint64_t moves;
    bool trim;
} options;

/* Exits after --help, and after a mistake. */
options read_options(int argc, char **argv);

#endif
