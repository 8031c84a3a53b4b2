#include "text_scan.h"

#include <string.h>

static bool continues_a_character(char byte) {
    return ((uint8_t)byte & 0xC0) == 0x80;
}

/* The bytes of the space at `at`, or 0. The no-break ones are U+00A0, U+2007 and U+202F. */
static size_t space_length(const char *at, const char *end) {
    if ((uint8_t)*at < 0x80)
        return *at == ' ';
    if (end - at >= 2 && memcmp(at, "\xC2\xA0", 2) == 0)
        return 2;
    if (end - at >= 3 && (memcmp(at, "\xE2\x80\x87", 3) == 0 || memcmp(at, "\xE2\x80\xAF", 3) == 0))
        return 3;
    return 0;
}

static size_t separator_length(const char *at, const char *end) {
    return *at == '\t' || *at == ',' || *at == ';' || *at == '"' ? 1 : space_length(at, end);
}

static size_t word_byte_length(const char *at, const char *end) {
    return separator_length(at, end) == 0;
}

static size_t name_letter_length(const char *at, const char *end) {
    (void)end;
    return ggi_is_letter(*at) || ggi_is_digit(*at) || *at == '_';
}

/* Columns count characters, as editors do. */
ggi_span ggi_take(ggi_span *rest, size_t bytes) {
    ggi_span front = *rest;
    front.end = rest->start += bytes;
    for (size_t i = 0; i < bytes; i++)
        rest->column += !continues_a_character(front.start[i]);
    return front;
}

static ggi_span take_while(ggi_span *rest, size_t (*length_at)(const char *, const char *)) {
    const char *at = rest->start;
    for (size_t step = 1; step && at < rest->end; at += step)
        step = length_at(at, rest->end);
    return ggi_take(rest, (size_t)(at - rest->start));
}

ggi_span ggi_take_character(ggi_span *rest) {
    size_t length = !ggi_span_is_empty(*rest);
    while (length < ggi_span_length(*rest) && length < 4 && (uint8_t)*rest->start >= 0xC0 &&
           continues_a_character(rest->start[length]))
        length++;
    return ggi_take(rest, length);
}

ggi_span ggi_take_spaces(ggi_span *rest) {
    return take_while(rest, space_length);
}

ggi_span ggi_take_separators(ggi_span *rest) {
    return take_while(rest, separator_length);
}

ggi_span ggi_take_bare_word(ggi_span *rest) {
    return take_while(rest, word_byte_length);
}

ggi_span ggi_take_word(ggi_span *rest) {
    ggi_span word = ggi_take_bare_word(rest);
    ggi_take_separators(rest);
    return word;
}

ggi_span ggi_take_name(ggi_span *rest) {
    return take_while(rest, name_letter_length);
}

ggi_span ggi_take_until(ggi_span *rest, const char *marks) {
    const char *at = rest->start;
    while (at < rest->end && !strchr(marks, *at))
        at++;
    return ggi_take(rest, (size_t)(at - rest->start));
}

bool ggi_take_mark(ggi_span *rest, char mark) {
    return !ggi_span_is_empty(ggi_take(rest, ggi_span_starts_with(*rest, mark)));
}

size_t ggi_span_count(ggi_span span, const char *letters) {
    size_t count = 0;
    for (const char *at = span.start; at < span.end; at++)
        for (const char *letter = letters; *letter; letter++)
            count += *at == *letter;
    return count;
}

int ggi_quoted_length(ggi_span span) {
    const char *start = span.start;
    while (!ggi_span_is_empty(span) && span.start - start < 24)
        ggi_take_character(&span);
    return (int)(span.start - start);
}

void ggi_name_stray_character(gg_error *error, ggi_span span) {
    while (!ggi_span_is_empty(span) && (uint8_t)*span.start < 0x80)
        span.start++;
    ggi_span character = ggi_take_character(&span);
    size_t length = ggi_span_length(character);
    if (length < 2 || (uint8_t)*character.start >> (7 - length) != (0xFF >> (8 - length)) << 1)
        return;
    uint32_t code = (uint8_t)*character.start & (0x7Fu >> length);
    for (size_t i = 1; i < length; i++)
        code = code << 6 | ((uint8_t)character.start[i] & 0x3Fu);
    ggi_error_append(error, " (U+");
    for (int shift = 20; shift >= 0; shift -= 4)
        if (shift < 16 || code >> shift)
            ggi_error_append(error, "%c", "0123456789ABCDEF"[code >> shift & 15]);
    ggi_error_append(error, ")");
}

/* A line ends at LF, CRLF or CR. */
bool ggi_next_raw_line(ggi_lines *lines, ggi_span *line) {
    if (lines->next == lines->end)
        return false;
    *line = (ggi_span){lines->next, lines->next, ++lines->lines_read, 1};
    while (line->end < lines->end && *line->end != '\n' && *line->end != '\r')
        line->end++;
    lines->next = line->end;
    if (lines->next < lines->end && *lines->next == '\r')
        lines->next++;
    if (lines->next < lines->end && *lines->next == '\n')
        lines->next++;
    return true;
}

ggi_span ggi_without_comment(ggi_span line) {
    for (size_t i = 1; i < ggi_span_length(line); i++)
        if (line.start[i - 1] == '/' && line.start[i] == '/')
            line.end = line.start + i - 1;
    return line;
}

/* The bytes of the separator that ends the span, or 0. */
static size_t last_separator_length(ggi_span span) {
    for (size_t length = 1; length <= 3 && length <= ggi_span_length(span); length++)
        if (separator_length(span.end - length, span.end) == length)
            return length;
    return 0;
}

ggi_span ggi_trimmed(ggi_span line) {
    line = ggi_without_comment(line);
    ggi_take_separators(&line);
    for (size_t length = 1; length; line.end -= length)
        length = last_separator_length(line);
    return line;
}

bool ggi_next_line(ggi_lines *lines, ggi_span *line) {
    while (ggi_next_raw_line(lines, line)) {
        *line = ggi_trimmed(*line);
        if (!ggi_span_is_empty(*line))
            return true;
    }
    return false;
}

static bool is_inside_a_word(const char *quote, ggi_span line) {
    ggi_span before = {.start = line.start, .end = quote};
    return quote > line.start && quote + 1 < line.end && !last_separator_length(before) &&
           !separator_length(quote + 1, line.end) && !strchr(":=", quote[-1]) &&
           !strchr(":=", quote[1]);
}

gg_status ggi_check_quotes(ggi_span line, bool is_row, gg_error *error) {
    ggi_span data = ggi_without_comment(line);
    ggi_span words = ggi_trimmed(line);
    ggi_span rest = data;
    for (ggi_take_until(&rest, "\""); !ggi_span_is_empty(rest); ggi_take_until(&rest, "\"")) {
        ggi_span opening = ggi_take(&rest, 1);
        ggi_span field = ggi_take_until(&rest, "\"");
        if (ggi_span_is_empty(rest) && data.end < line.end)
            break; /* The comment hides the closing quote. */
        if (ggi_span_is_empty(rest))
            return GGI_FAIL_AT(error, opening, "this quote (\") is not closed on its line");
        ggi_span closing = ggi_take(&rest, 1);
        ggi_span stray = is_inside_a_word(opening.start, data) ? opening : closing;
        if (is_inside_a_word(stray.start, data) || ggi_span_starts_with(rest, '"'))
            return GGI_FAIL_AT(error, stray, "a cell or a value cannot hold a quote (\")");
        if (is_row && ggi_span_count(field, ",;") &&
            (field.start > words.start || field.end < words.end))
            return GGI_FAIL_AT(error, field,
                               "cannot read '%.*s'; a cell cannot hold a comma or a semicolon",
                               GGI_QUOTE(field));
    }
    return GG_OK;
}

bool ggi_span_is(ggi_span span, const char *word) {
    if (ggi_span_length(span) != strlen(word))
        return false;
    for (size_t i = 0; word[i]; i++)
        if (ggi_lower(span.start[i]) != ggi_lower(word[i]))
            return false;
    return true;
}

bool ggi_span_to_number(ggi_span span, int64_t *number) {
    bool negative = !ggi_span_is_empty(span) && *span.start == '-';
    ggi_take(&span, negative);
    int64_t value = 0;
    for (const char *digit = span.start; digit < span.end; digit++) {
        if (!ggi_is_digit(*digit) || value > (INT64_MAX - (*digit - '0')) / 10)
            return false;
        value = value * 10 + (*digit - '0');
    }
    *number = negative ? -value : value;
    return !ggi_span_is_empty(span);
}
