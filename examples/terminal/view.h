/* Draws a session: its board from the scene, and the text around it. */
#ifndef TERMINAL_VIEW_H
#define TERMINAL_VIEW_H

#include "session.h"

/* Draws a whole frame. Returns false if the window is too small, and then says only that. */
bool view_draw(session *play, extent window, bool autoplay);

void view_draw_help(const session *play, extent window);

/* Draws the board alone, where the session's layout has it. */
void view_draw_board(const session *play);

/* Which part of the board is in view, or nothing if all of it is. */
phrase view_describe_scroll(const session *play);

#endif
