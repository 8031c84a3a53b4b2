/* Small things that every part of the two players uses. */
#ifndef EXAMPLES_COMMON_BASICS_H
#define EXAMPLES_COMMON_BASICS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define COUNT(array) ((int)(sizeof(array) / sizeof((array)[0])))

#ifdef __GNUC__
#define LIKE_PRINTF __attribute__((format(printf, 2, 3)))
#else
#define LIKE_PRINTF
#endif

typedef struct point {
    int x, y;
} point;

typedef struct extent {
    int width, height;
} extent;

/* A line of text that is built in pieces, and cut short if it runs out of room. */
typedef struct phrase {
    char text[400];
} phrase;

void phrase_add(phrase *words, const char *format, ...) LIKE_PRINTF;

/* Adds an item, after a wide gap if there is something on both sides of it. */
void phrase_append(phrase *words, const char *item);

void phrase_capitalize(phrase *words);

/* If set, this runs before the program reports that memory has run out. */
extern void (*before_giving_up)(void);

/* Frees `block`, which may be NULL, and returns a zeroed array. Exits if memory has run out. */
void *renew(void *block, size_t count, size_t size);

/* As realloc for an array, but exits if memory has run out. */
void *resize(void *block, size_t count, size_t size);

int smaller(int a, int b);
int larger(int a, int b);
int clamp(int value, int low, int high);
bool same_point(point a, point b);

/* The point next to `from` in a direction: GG_UP and so on. */
point neighbor(point from, int direction);

/* The direction in which `to` mostly lies. */
int direction_towards(point from, point to);

#endif
