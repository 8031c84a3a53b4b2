/* From changes of a 2048 position to events. Only for games that are not headless. */
#ifndef GGI_2048_VIEW_H
#define GGI_2048_VIEW_H

#include "slide.h"
#include "state.h"

/* A copy of a position. */
typedef struct ggi_2048_picture {
    ggi_2048_position head;
    uint8_t ranks[GGI_2048_MAX_CELLS];
    uint32_t ids[GGI_2048_MAX_CELLS];
} ggi_2048_picture;

void ggi_2048_take_picture(const gg_2048 *game, const ggi_2048_position *position,
                           ggi_2048_picture *picture);

/* After a move: carries the tile ids along the trace, numbers the spawned tile, and emits it all.
 * It reads only the struct `before`, so that may be a copy without ranks or ids. */
void ggi_2048_show_move(gg_2048 *game, const ggi_2048_position *before, const ggi_2048_trace *trace,
                        size_t spawned);

/* Emits what turns a view of the picture into the game's position. */
void ggi_2048_show_edit(gg_2048 *game, const ggi_2048_picture *shown);

/* 2048's `describe` and `retrace` in its ggi_ops. */
void ggi_2048_describe(ggi_game *core);
void ggi_2048_retrace(ggi_game *core, ggi_step step, bool undoing);

#endif
