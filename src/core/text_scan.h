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

static inline bool ggi_is_digit(char letter) {
    return letter >= '0' && letter <= '9';
}

static inline bool ggi_is_letter(char letter) {
    return ggi_lower(letter) >= 'a' && ggi_lower(letter) <= 'z';
}

/* The arguments of a %.*s that quotes the span, or the start of a long one. */
#define GGI_QUOTE(span) ggi_quoted_length(span), (span).start
int ggi_quoted_length(ggi_span span);

/* Sets a GG_ERR_FORMAT that points at the span, and yields that status. */
#define GGI_FAIL_AT(error, span, ...)                                                              \
    (ggi_error_set(error, GG_ERR_FORMAT, __VA_ARGS__),                                             \
     ggi_error_blame(error, (span).line, (span).column))

/* Adds to the message the code point of the span's first character outside ASCII, if it has one.
 * Such a character may be invisible, or look like one that would do. */
void ggi_name_stray_character(gg_error *error, ggi_span span);

/* Takes the next line as it stands, though it be empty. */
bool ggi_next_raw_line(ggi_lines *lines, ggi_span *line);
ggi_span ggi_without_comment(ggi_span line);
/* Without its comment and outer separators. */
ggi_span ggi_trimmed(ggi_span line);
/* Takes the next line that holds anything, trimmed. */
bool ggi_next_line(ggi_lines *lines, ggi_span *line);

/* Quotes separate words as commas do. This refuses those of a raw line that do not enclose a field
 * as in RFC 4180. One of several fields in a row of cells cannot hold a comma, either. */
gg_status ggi_check_quotes(ggi_span line, bool is_row, gg_error *error);

/* Each of these takes something from the front of `rest`, and returns it. It may be empty. */
ggi_span ggi_take(ggi_span *rest, size_t bytes);
/* All the bytes of one UTF-8 character. */
ggi_span ggi_take_character(ggi_span *rest);
/* Spaces, no-break ones too. */
ggi_span ggi_take_spaces(ggi_span *rest);
/* Spaces, tabs, commas, semicolons and quotes. */
ggi_span ggi_take_separators(ggi_span *rest);
/* Up to the next separator. */
ggi_span ggi_take_bare_word(ggi_span *rest);
/* The same; then the separators are dropped. */
ggi_span ggi_take_word(ggi_span *rest);
/* Letters, digits and underscores. */
ggi_span ggi_take_name(ggi_span *rest);
/* Up to the first of those marks. */
ggi_span ggi_take_until(ggi_span *rest, const char *marks);

/* Takes that mark from the front, if it stands there. */
bool ggi_take_mark(ggi_span *rest, char mark);

/* How many of the span's bytes are among those. */
size_t ggi_span_count(ggi_span span, const char *letters);

static inline bool ggi_span_starts_with(ggi_span span, char letter) {
    return !ggi_span_is_empty(span) && *span.start == letter;
}

static inline bool ggi_span_starts_with_a_digit(ggi_span span) {
    return !ggi_span_is_empty(span) && ggi_is_digit(*span.start);
}

/* Whether the span is that word, whatever the case of either. */
bool ggi_span_is(ggi_span span, const char *word);

/* Reads a span that is all one decimal number, maybe negative, and fits 64 bits. */
bool ggi_span_to_number(ggi_span span, int64_t *number);

#endif
