/* The structure of a text: a title, keys with values, and grids. docs/formats.md describes it. */
#ifndef GGI_CORE_TEXT_DOCUMENT_H
#define GGI_CORE_TEXT_DOCUMENT_H

#include "text_key.h"

enum { GGI_MAX_GRIDS = 12, GGI_MAX_EXTRAS = 16 };

/* The lines on which one of the game's extra keys stands, or those of them not yet read. */
typedef struct ggi_extra {
    ggi_span value; /* what follows the first */
    ggi_lines from; /* the text from the next one on */
    size_t count;
} ggi_extra;

/* A span is on line 0 if the text does not have that key. */
typedef struct ggi_document {
    const ggi_vocabulary *vocabulary;
    ggi_grid grids[GGI_MAX_GRIDS];   /* the board, then the game's other grids; all of one size */
    ggi_span values[GGI_MAX_FIELDS]; /* what follows each field's key */
    ggi_extra extras[GGI_MAX_EXTRAS];
    ggi_span preset;
} ggi_document;

/* Finds the parts of a text. */
gg_status ggi_document_parse(ggi_document *document, const ggi_vocabulary *vocabulary,
                             ggi_lines lines, gg_error *error);

/* The preset, changed by the keys and sized by the grids. Each field is then in range. */
gg_status ggi_document_rules(const ggi_document *document, void *rules, gg_error *error);

/* Takes the next line of the extra key of that index. `left` starts as a copy of its entry. */
bool ggi_document_next_extra(const ggi_document *document, size_t index, ggi_extra *left,
                             ggi_key *key);

/* Where to point an error about a field: at its value, or else the board, or else line 1. */
ggi_span ggi_document_place(const ggi_document *document, const char *field_name);

#endif
