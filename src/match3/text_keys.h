/* The grids and other keys of a level's text, by their places in the tables of text.c. */
#ifndef GGI_MATCH3_TEXT_KEYS_H
#define GGI_MATCH3_TEXT_KEYS_H

#include "../core/text_document.h"

enum {
    GGI_MATCH3_BOARD_GRID,
    GGI_MATCH3_CRATE_GRID,
    GGI_MATCH3_JELLY_GRID,
    GGI_MATCH3_LOCK_GRID,
    GGI_MATCH3_TAG_GRID,
    GGI_MATCH3_PIECES_GRID,
    GGI_MATCH3_GRAVITY_GRID,
    GGI_MATCH3_SOURCES_GRID,
    GGI_MATCH3_EXITS_GRID,
    GGI_MATCH3_GRIDS
};

enum {
    GGI_MATCH3_PIECE_KEY,
    GGI_MATCH3_SOURCE_KEY,
    GGI_MATCH3_PORTAL_KEY,
    GGI_MATCH3_BELT_KEY,
    GGI_MATCH3_GOAL_PIECES_KEY,
    GGI_MATCH3_GOAL_LAYERS_KEY,
    GGI_MATCH3_GOAL_FIRED_KEY,
    GGI_MATCH3_WALLED_OFF_KEY,
    GGI_MATCH3_EXTRA_KEYS
};

/* What stands for nothing in any grid but the board. The marks of walls and holes are among them,
 * so that a grid can keep the outline of its board. */
static inline bool ggi_match3_marks_nothing(char mark) {
    return mark == '.' || mark == '0' || mark == '_' || mark == '#';
}

/* Refuses a word for a fault that describe.h or cells.h has found. With no fault it is GG_OK. */
static inline gg_status ggi_match3_blame_word(ggi_span word, const char *fault, gg_error *error) {
    return fault ? GGI_FAIL_AT(error, word, "'%.*s': %s", GGI_QUOTE(word), fault) : GG_OK;
}

#endif
