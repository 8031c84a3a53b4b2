/* The command line. */
#ifndef TERMINAL_OPTIONS_H
#define TERMINAL_OPTIONS_H

#include "setup.h"

/* Fills in `choice`, but for the level's text. Exits after --help, or after naming a mistake. */
void options_parse(char **arguments, setup *choice);

#endif
