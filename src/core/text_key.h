/* Tells the lines that are keys from those that are not. */
#ifndef GGI_CORE_TEXT_KEY_H
#define GGI_CORE_TEXT_KEY_H

#include "fields.h"
#include "text_grid.h"

/* A key that is no rule, and whose value the game reads itself. */
typedef struct ggi_extra_key {
    const char *name;
    bool may_repeat;
    bool has_label;     /* a word stands before its colon, as in "piece ice:" */
    bool lists_amounts; /* its value is names, each with a number after it */
} ggi_extra_key;

/* All that a game's text can name. */
typedef struct ggi_vocabulary {
    const ggi_schema *schema;
    const ggi_grid_format *grids; /* the board first */
    size_t grid_count;
    const ggi_extra_key *extras;
    size_t extra_count;
} ggi_vocabulary;

typedef enum ggi_key_kind {
    GGI_KEY_PRESET,
    GGI_KEY_FIELD,
    GGI_KEY_GRID,
    GGI_KEY_EXTRA,
    GGI_KEY_CALLERS, /* title, or one that starts x_ */
    GGI_KEY_UNKNOWN,
    GGI_KEY_NONE /* the line is a row or a title */
} ggi_key_kind;

typedef struct ggi_key {
    ggi_key_kind kind;
    size_t index; /* among the vocabulary's keys of that kind */
    bool has_colon;
    ggi_span name;
    ggi_span label; /* of an extra key that has one; it may be empty */
    ggi_span value;
} ggi_key;

/* The key of a trimmed line. */
ggi_key ggi_key_of(const ggi_vocabulary *vocabulary, ggi_span line);

/* Whether an unknown name is written as keys are, or is close to a key or to a word of a rule. */
bool ggi_resembles_a_key(const ggi_vocabulary *vocabulary, ggi_span name);

/* Refuses an unknown key, and names the one that was meant or lists the known ones. */
gg_status ggi_refuse_key(const ggi_vocabulary *vocabulary, ggi_span name, gg_error *error);

#endif
