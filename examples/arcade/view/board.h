/* Draws a scene, and the effects over it. */
#ifndef ARCADE_BOARD_H
#define ARCADE_BOARD_H

#include "effects.h"
#include "layout.h"
#include "skin.h"

void draw_board(struct canvas *canvas, const struct scene *scene, const struct effects *effects,
                struct layout layout);
void draw_effects(struct canvas *canvas, const struct effects *effects,
                  const struct layout *layout);

/* A brush over a position on the board, given in cells. */
struct brush brush_at(struct canvas *canvas, const struct scene *scene, const struct layout *layout,
                      vec2 position);

#endif
