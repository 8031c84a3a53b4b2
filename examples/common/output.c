#include "output.h"

#include <stdio.h>
#include <stdlib.h>

void output_flush_or_exit(void) {
    if (fflush(stdout) == 0 && !ferror(stdout))
        return;
    perror("cannot write the output");
    exit(EXIT_FAILURE);
}
