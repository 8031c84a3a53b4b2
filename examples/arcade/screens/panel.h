/* The figures and goals beside the board. */
#ifndef ARCADE_PANEL_H
#define ARCADE_PANEL_H

#include "../games/table.h"

void draw_panel(struct canvas *canvas, const struct table *table, box area);

#endif
