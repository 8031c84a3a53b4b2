/* A program whose output is lost, as on a full disk, must not report success. */
#ifndef EXAMPLES_COMMON_OUTPUT_H
#define EXAMPLES_COMMON_OUTPUT_H

/* Flushes stdout. If that or an earlier write has failed, it prints the cause to stderr and exits
 * with EXIT_FAILURE. */
void output_flush_or_exit(void);

#endif
