/* Where the board's cells are on the screen. */
#ifndef TERMINAL_LAYOUT_H
#define TERMINAL_LAYOUT_H

#include "../common/basics.h"

typedef struct layout {
    bool staggered; /* Odd rows sit half a cell to the right. */

    extent pitch;   /* The size chosen. */
    point first;    /* The first cell in view. */
    extent visible; /* The cells in view. */
    point corner;   /* Their place on the screen. */
    extent size;    /* The characters that they cover. */
} layout;

/* `pitches` are the sizes that a cell can be drawn at: largest first, zero last. This picks the
 * first at which the board fits the room. If none does, it shows the part around `focus`. */
void layout_fit(layout *plan, const extent *pitches, extent board, extent room, point focus);

/* The corner of a cell on the screen, and the cell under a place on the screen. */
point layout_place(const layout *plan, point cell);
bool layout_find(const layout *plan, point at, point *cell);

#endif
