/* The figures and goals beside the board. */
#ifndef ARCADE_PANEL_H
#define ARCADE_PANEL_H

#include "../games/table.h"

void draw_panel(struct canvas *canvas, const struct table *table, box area);

/* The height that the panel needs in a tall window, where it lies above the board. */
float panel_height_above(const struct table *table);

#endif
