/* What match-3's symbols mean. The samples are drawn by the code that draws the board, so the two
 * cannot disagree. */
#ifndef TERMINAL_LEGEND_H
#define TERMINAL_LEGEND_H

#include "../common/scene.h"

enum { LEGEND_WIDTH = 28 };

/* Draws every symbol that the level can show, in the columns from `at` to `right`, and how to deal
 * with its own pieces. Returns the row after the last. */
int legend_draw_all(const struct scene *scene, point at, int right);

/* Whether the level has pieces or routes of its own, which the brief legend lists. */
bool legend_is_needed(const struct scene *scene);

/* Draws that on at most `rows` rows of LEGEND_WIDTH columns. */
void legend_draw_brief(const struct scene *scene, point at, int rows);

#endif
