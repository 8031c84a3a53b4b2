/* The library does no I/O, so the programs that open levels share this. */
#ifndef EXAMPLES_COMMON_LEVEL_FILE_H
#define EXAMPLES_COMMON_LEVEL_FILE_H

#include <gridgames/core.h>

/* Reads a whole file of up to 16 MiB, the most that the library takes, and puts a NUL after its
 * `*length` bytes. Returns a block to free; or NULL, after printing "path: cause" to stderr. */
char *level_file_read(const char *path, size_t *length);

/* Prints "path:line:column: cause" to stderr, or "path: cause" if the error has no place. */
void level_file_report(const char *path, const gg_error *error);

#endif
