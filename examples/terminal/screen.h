/* A grid of characters to draw on. Only the rows that changed are sent to the terminal. */
#ifndef TERMINAL_SCREEN_H
#define TERMINAL_SCREEN_H

#include "../common/basics.h"

/* STAND_OUT is reverse video, and applies only where there is no colour to do the job. */
enum { BOLD = 1, DIM = 2, STAND_OUT = 4 };

/* Colours are from the 256-colour palette. An `ink` of 0 is the terminal's own, and a `paper` of 0
 * keeps what is behind. */
typedef struct style {
    uint8_t ink, paper, flags;
} style;

void screen_configure(bool color, bool unicode);
bool screen_has_color(void);
bool screen_has_unicode(void);

/* Starts a blank frame. Nothing is drawn outside it, or outside a later clip. */
void screen_begin(extent size);
void screen_clip(point corner, extent size);
void screen_unclip(void);

void screen_text(point at, style pen, const char *text);
void screen_fill(point corner, extent size, style pen, const char *character);

/* Centres the text in the `width` columns that start `at`. */
void screen_centered(point at, int width, style pen, const char *text);

/* Centres the text on up to `rows` rows from `row`, breaking it at spaces. */
void screen_paragraph(int row, int rows, style pen, const char *text);

/* Breaks the text at spaces to fit the columns from `at` on. Returns the row after its last. */
int screen_wrapped(point at, style pen, const char *text);

/* Whether the text fits on one row. */
bool screen_fits(const char *text);

void screen_show(void);

/* Writes the frame to stdout as plain lines. */
void screen_print(void);

void screen_free(void);

#endif
