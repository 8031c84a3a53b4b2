/* Splits text into lines and words, and hides the ways that editors and spreadsheets save it. */
#ifndef GGI_CORE_TEXT_SCAN_H
#define GGI_CORE_TEXT_SCAN_H

#include "status.h"

#include <stdbool.h>

/* A stretch of one line, and where it is for an error to point at. */
typedef struct ggi_span {
    const char *start;
    const char *end;
    int32_t line;
    int32_t column;
} ggi_span;

/* The text not yet read. */
typedef struct ggi_lines {
    const char *next;
    const char *end;
    int32_t lines_read;
} ggi_lines;

static inline size_t ggi_span_length(ggi_span span) {
    return (size_t)(span.end - span.start);
}

static inline bool ggi_span_is_empty(ggi_span span) {
    return span.start == span.end;
}

static inline char ggi_lower(char letter) {
    return (char)(letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter);
}

/* The arguments of a %.*s that quotes the span, or the start of a long one. */
#define GGI_QUOTE(span) (int)(ggi_span_length(span) < 24 ? ggi_span_length(span) : 24), (span).start

/* Sets a GG_ERR_FORMAT that points at the span, and yields that status. */
#define GGI_FAIL_AT(error, span, ...)                                                              \
    (ggi_error_set(error, GG_ERR_FORMAT, __VA_ARGS__),                                             \
     ggi_error_blame(error, (span).line, (span).column))

/* Takes the next line that holds anything, without its comment and outer separators. */
bool ggi_next_line(ggi_lines *lines, ggi_span *line);

/* Each of these takes something from the front of `rest`, and returns it. It may be empty. */
ggi_span ggi_take(ggi_span *rest, size_t length);
ggi_span ggi_take_separators(ggi_span *rest);
/* Up to the next separator; then the separators are dropped. */
ggi_span ggi_take_word(ggi_span *rest);
/* Letters, digits and underscores. */
ggi_span ggi_take_name(ggi_span *rest);

/* Whether the span is that lower-case word, in any case. */
bool ggi_span_is(ggi_span span, const char *word);

/* Reads a span that is all one decimal number, maybe negative, and fits 64 bits. */
bool ggi_span_to_number(ggi_span span, int64_t *number);

#endif
