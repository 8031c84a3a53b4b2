/* A Minesweeper hint, with the cells that explain it. */
#ifndef ARCADE_HINT_MINES_H
#define ARCADE_HINT_MINES_H

#include "table.h"

gg_status hint_mines(struct table *table);

#endif
