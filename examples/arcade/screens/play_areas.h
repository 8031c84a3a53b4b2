/* Where the parts of the play screen go, in a wide window and in a tall one. */
#ifndef ARCADE_PLAY_AREAS_H
#define ARCADE_PLAY_AREAS_H

#include "../games/table.h"

/* The strip of text that follows the board, wherever on the stage that ends. */
#define STRIP_HEIGHT 56.0f
#define STRIP_GAP 22.0f

struct play_areas {
    box game_title, mode_title, panel;
    box stage; /* the room for the board */
    box hint, undo, redo, restart, save, back;
};

struct play_areas play_areas_of(const struct canvas *canvas, const struct table *table);

#endif
