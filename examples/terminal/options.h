/* The command line. */
#ifndef TERMINAL_OPTIONS_H
#define TERMINAL_OPTIONS_H

#include "setup.h"

/* The files that the command line names; NULL for those that are not given. */
typedef struct file_options {
    const char *network;
    const char *record; /* A replay to write. */
    const char *replay; /* One to watch, in place of playing. */
} file_options;

/* Fills in `choice`, but for what files hold. Exits after --help, or after naming a mistake. */
file_options options_parse(char **arguments, setup *choice);

#endif
