/* The library does no I/O, so the programs that open levels share this. */
#ifndef EXAMPLES_COMMON_LEVEL_FILE_H
#define EXAMPLES_COMMON_LEVEL_FILE_H

#include <gridgames/core.h>

typedef struct file_limit {
    size_t bytes;
    const char *complaint; /* about a longer file */
} file_limit;

/* Reads a whole file, and puts a NUL after its `*length` bytes. Returns a block to free; or NULL,
 * after printing "path: cause" to stderr. */
char *whole_file_read(const char *path, file_limit limit, size_t *length);

/* The same for a level, of up to 16 MiB, which is the most that the library takes. */
char *level_file_read(const char *path, size_t *length);

/* Prints "path:line:column: cause" to stderr, or "path: cause" if the error has no place. */
void level_file_report(const char *path, const gg_error *error);

#endif
