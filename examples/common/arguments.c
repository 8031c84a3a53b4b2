#include "arguments.h"

#include <ctype.h>
#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

uint64_t argument_number(const char *program, const char *option, const char *text, uint64_t low,
                         uint64_t high) {
    char *end;
    errno = 0;
    uint64_t number = strtoull(text, &end, 10);
    if (isdigit((unsigned char)*text) && !*end && !errno && number >= low && number <= high)
        return number;
    fprintf(stderr, "%s: %s takes a whole number from %" PRIu64 " to %" PRIu64 ", not '%s'\n",
            program, option, low, high, text);
    exit(EXIT_USAGE);
}
