/* The playtest command's arguments. */
#ifndef EXAMPLES_PLAYTEST_OPTIONS_H
#define EXAMPLES_PLAYTEST_OPTIONS_H

#include <stdint.h>

typedef struct options {
    uint32_t games;
    int32_t effort;
    uint64_t seed;
    double win_percent;
    char **paths;
    int path_count;
} options;

/* Gathers the paths at the front of `argv`. Ends the program after --help or a mistake. */
options read_options(int argc, char **argv);

#endif
