/* The symbols of match-3, which the board and its legend both draw.
 *
 * A tile or block fills the middle three of a cell's five columns. The column to its left shows a
 * cover, and the one to its right a floor. Three signs for the route lie under it; or after it, if
 * the cell has only one row. */
#ifndef TERMINAL_SYMBOLS_H
#define TERMINAL_SYMBOLS_H

#include "../common/scene.h"

enum { CELL_WIDTH = 5, ROUTE_WIDTH = 3 };

typedef enum highlight { UNLIT, STRUCK, HINTED, UNDER_CURSOR, CURSOR_ON_HINT, PICKED_UP } highlight;

/* Where a cell or tile is drawn, and the level that it belongs to. */
typedef struct site {
    const struct setting *setting;
    point at;
    int rows;
} site;

/* The shape, or without Unicode the letter, of a colour. */
const char *symbol_of_color(int color);

/* Neighbouring cells differ in `shade`, which is 0 or 1. */
void symbols_draw_cell(site place, const struct cell *cell, int shade, highlight light);
void symbols_draw_tile(site place, const struct tile *tile, bool is_bright);
void symbols_draw_burst(point at, const struct tile *tile, bool is_bright);

/* `at` is the first of the three signs. Those that say nothing are left out, or else `dotted`. */
void symbols_draw_route(point at, const struct passage *passage, bool dotted);

#endif
