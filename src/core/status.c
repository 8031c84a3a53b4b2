#include "status.h"

#include "bytes.h"

#include <stdarg.h>
#include <stdbool.h>
#include <string.h>

uint32_t gg_version(void) {
    return GG_VERSION_NUMBER;
}

const char *gg_status_text(gg_status status) {
    switch (status) {
    case GG_OK:
        return "ok";
    case GG_REJECTED:
        return "refused by the rules";
    case GG_ERR_ARGUMENT:
        return "invalid argument";
    case GG_ERR_MEMORY:
        return "out of memory";
    case GG_ERR_BUFFER:
        return "buffer too short";
    case GG_ERR_FORMAT:
        return "malformed input";
    case GG_ERR_VERSION:
        return "needs a newer gridgames";
    case GG_ERR_LIMIT:
        return "size or work limit reached";
    default:
        return "unknown status";
    }
}

/* Messages quote the input, which may hold anything; they stay printable ASCII. */
static void put_printable(ggi_writer *writer, const char *text, size_t length) {
    for (size_t i = 0; i < length; i++) {
        uint8_t byte = (uint8_t)text[i];
        if (byte >= ' ' && byte <= '~') {
            ggi_put_byte(writer, byte);
        } else {
            char escape[] = {'\\', 'x', "0123456789ABCDEF"[byte >> 4],
                             "0123456789ABCDEF"[byte & 15]};
            ggi_put_bytes(writer, escape, sizeof escape);
        }
    }
}

static bool skip(const char **format, const char *directive) {
    size_t length = strlen(directive);
    if (strncmp(*format, directive, length) != 0)
        return false;
    *format += length;
    return true;
}

/* The library takes nothing from stdio, so it formats its own messages. */
static void append(gg_error *error, const char *format, va_list arguments) {
    ggi_writer writer = {(uint8_t *)error->message, sizeof error->message - 1,
                         strlen(error->message)};
    while (*format) {
        if (skip(&format, "%s")) {
            ggi_put_text(&writer, va_arg(arguments, const char *));
        } else if (skip(&format, "%.*s")) {
            int length = va_arg(arguments, int);
            put_printable(&writer, va_arg(arguments, const char *), (size_t)length);
        } else if (skip(&format, "%c")) {
            char letter = (char)va_arg(arguments, int);
            put_printable(&writer, &letter, 1);
        } else if (skip(&format, "%d")) {
            int number = va_arg(arguments, int);
            ggi_put_number(&writer, number);
        } else if (skip(&format, "%lld")) {
            ggi_put_number(&writer, va_arg(arguments, long long));
        } else if (skip(&format, "%zu")) {
            ggi_put_number(&writer, (int64_t)va_arg(arguments, size_t));
        } else {
            ggi_put_byte(&writer, (uint8_t)*format++);
        }
    }
}

void ggi_error_set(gg_error *error, gg_status status, const char *format, ...) {
    if (!error)
        return;
    *error = (gg_error){.status = status};
    va_list arguments;
    va_start(arguments, format);
    append(error, format, arguments);
    va_end(arguments);
}

void ggi_error_append(gg_error *error, const char *format, ...) {
    if (!error)
        return;
    va_list arguments;
    va_start(arguments, format);
    append(error, format, arguments);
    va_end(arguments);
}

gg_status ggi_succeed(gg_error *error) {
    if (error)
        *error = (gg_error){.status = GG_OK};
    return GG_OK;
}
