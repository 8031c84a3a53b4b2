/* Turns the mouse and keyboard into taps, marks and swipes on a board. */
#ifndef ARCADE_HAND_H
#define ARCADE_HAND_H

#include "../games/table.h"

struct hand {
    point cursor;
    bool cursor_shown, by_mouse;
    bool pressing;
    vec2 pressed_at;
};

void hand_handle(struct hand *hand, struct table *table, const SDL_Event *event, vec2 pointer);

#endif
