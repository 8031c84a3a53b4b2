/* The rules of Minesweeper. */
#ifndef GGI_MINES_RULES_H
#define GGI_MINES_RULES_H

#include "../core/fields.h"

#include <gridgames/mines.h>

enum { GGI_MINES_MAX_SIDE = 1024, GGI_MINES_MAX_CELLS = GGI_MINES_MAX_SIDE * GGI_MINES_MAX_SIDE };

/* Its find_conflict refuses mines that leave no room for the first click. To accept any
 * first_click, read the fields, set that one to GG_MINES_FIRST_ANY, and then look for conflicts. */
extern const ggi_schema ggi_mines_schema;

#endif
