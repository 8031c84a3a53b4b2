#include "text_scan.h"

#include <string.h>

static bool is_separator(char letter) {
    return letter == ' ' || letter == '\t' || letter == ',' || letter == ';';
}

static bool is_digit(char letter) {
    return letter >= '0' && letter <= '9';
}

static bool is_name_letter(char letter) {
    return (ggi_lower(letter) >= 'a' && ggi_lower(letter) <= 'z') || is_digit(letter) ||
           letter == '_';
}

static bool is_word_letter(char letter) {
    return !is_separator(letter);
}

ggi_span ggi_take(ggi_span *rest, size_t length) {
    ggi_span front = *rest;
    front.end = rest->start += length;
    rest->column += (int32_t)length;
    return front;
}

static ggi_span take_while(ggi_span *rest, bool (*accepts)(char)) {
    size_t length = 0;
    while (length < ggi_span_length(*rest) && accepts(rest->start[length]))
        length++;
    return ggi_take(rest, length);
}

ggi_span ggi_take_separators(ggi_span *rest) {
    return take_while(rest, is_separator);
}

ggi_span ggi_take_word(ggi_span *rest) {
    ggi_span word = take_while(rest, is_word_letter);
    ggi_take_separators(rest);
    return word;
}

ggi_span ggi_take_name(ggi_span *rest) {
    return take_while(rest, is_name_letter);
}

/* A line ends at LF, CRLF or CR. */
static ggi_span take_raw_line(ggi_lines *lines) {
    ggi_span line = {lines->next, lines->next, ++lines->lines_read, 1};
    while (line.end < lines->end && *line.end != '\n' && *line.end != '\r')
        line.end++;
    lines->next = line.end;
    if (lines->next < lines->end && *lines->next == '\r')
        lines->next++;
    if (lines->next < lines->end && *lines->next == '\n')
        lines->next++;
    return line;
}

static ggi_span trimmed(ggi_span line) {
    for (size_t i = 1; i < ggi_span_length(line); i++)
        if (line.start[i - 1] == '/' && line.start[i] == '/')
            line.end = line.start + i - 1;
    ggi_take_separators(&line);
    while (!ggi_span_is_empty(line) && is_separator(line.end[-1]))
        line.end--;
    return line;
}

bool ggi_next_line(ggi_lines *lines, ggi_span *line) {
    while (lines->next < lines->end) {
        *line = trimmed(take_raw_line(lines));
        if (!ggi_span_is_empty(*line))
            return true;
    }
    return false;
}

bool ggi_span_is(ggi_span span, const char *word) {
    if (ggi_span_length(span) != strlen(word))
        return false;
    for (size_t i = 0; word[i]; i++)
        if (ggi_lower(span.start[i]) != word[i])
            return false;
    return true;
}

bool ggi_span_to_number(ggi_span span, int64_t *number) {
    bool negative = !ggi_span_is_empty(span) && *span.start == '-';
    ggi_take(&span, negative);
    int64_t value = 0;
    for (const char *digit = span.start; digit < span.end; digit++) {
        if (!is_digit(*digit) || value > (INT64_MAX - (*digit - '0')) / 10)
            return false;
        value = value * 10 + (*digit - '0');
    }
    *number = negative ? -value : value;
    return !ggi_span_is_empty(span);
}
