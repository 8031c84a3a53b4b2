/* Filling in a gg_error. Every function here accepts a NULL error. */
#ifndef GGI_CORE_STATUS_H
#define GGI_CORE_STATUS_H

#include "compiler.h"

#include <gridgames/core.h>

/* Sets the status and the message. The format knows %s, %.*s, %c, %d, %lld and %zu. */
void ggi_error_set(gg_error *error, gg_status status, const char *format, ...) GGI_PRINTF(3);

/* Adds to the message. */
void ggi_error_append(gg_error *error, const char *format, ...) GGI_PRINTF(2);

/* Sets the error and yields the status. A macro, so that static analysis sees which. */
#define GGI_FAIL(error, status, ...) (ggi_error_set(error, status, __VA_ARGS__), (status))

/* Keeps the message, but blames the input at that line and column (0 for none) for it. */
static inline gg_status ggi_error_blame(gg_error *error, int32_t line, int32_t column) {
    if (error) {
        error->status = GG_ERR_FORMAT;
        error->line = line;
        error->column = column;
    }
    return GG_ERR_FORMAT;
}

/* Clears the error and returns GG_OK. */
gg_status ggi_succeed(gg_error *error);

#endif
