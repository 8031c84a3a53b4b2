#include "basics.h"

#include <ctype.h>
#include <gridgames/core.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void (*before_giving_up)(void);

void phrase_add(phrase *words, const char *format, ...) {
    size_t used = strlen(words->text);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(words->text + used, sizeof words->text - used, format, arguments);
    va_end(arguments);
}

void phrase_append(phrase *words, const char *item) {
    phrase_add(words, "%s%s", words->text[0] && item[0] ? "   " : "", item);
}

void phrase_capitalize(phrase *words) {
    words->text[0] = (char)toupper((unsigned char)words->text[0]);
}

static void *or_exit(void *block) {
    if (block)
        return block;
    if (before_giving_up)
        before_giving_up();
    fputs("There is not enough memory to go on.\n", stderr);
    exit(EXIT_FAILURE);
}

void *renew(void *block, size_t count, size_t size) {
    free(block);
    return or_exit(calloc(count, size));
}

void *resize(void *block, size_t count, size_t size) {
    return or_exit(realloc(block, count * size));
}

int smaller(int a, int b) {
    return a < b ? a : b;
}

int larger(int a, int b) {
    return a > b ? a : b;
}

int clamp(int value, int low, int high) {
    return larger(low, smaller(value, high));
}

bool same_point(point a, point b) {
    return a.x == b.x && a.y == b.y;
}

point neighbor(point from, int direction) {
    return (point){from.x + (direction == GG_RIGHT) - (direction == GG_LEFT),
                   from.y + (direction == GG_DOWN) - (direction == GG_UP)};
}

int direction_towards(point from, point to) {
    if (abs(to.x - from.x) > abs(to.y - from.y))
        return to.x > from.x ? GG_RIGHT : GG_LEFT;
    return to.y > from.y ? GG_DOWN : GG_UP;
}
