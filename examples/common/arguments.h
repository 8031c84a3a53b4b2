/* Reading a command line. */
#ifndef EXAMPLES_COMMON_ARGUMENTS_H
#define EXAMPLES_COMMON_ARGUMENTS_H

#include <stdint.h>

enum { EXIT_USAGE = 2 };

/* The whole number in `text`, which is the value of the program's `option`. If there is none in
 * that range, it says so on stderr and exits with EXIT_USAGE. */
uint64_t argument_number(const char *program, const char *option, const char *text, uint64_t low,
                         uint64_t high);

#endif
