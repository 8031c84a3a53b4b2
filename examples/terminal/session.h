/* One game in progress, and what the player has on display beside its board. */
#ifndef TERMINAL_SESSION_H
#define TERMINAL_SESSION_H

#include "layout.h"
#include "scene.h"
#include "setup.h"

#include <gridgames/gridgames.h>

enum { MARK_NONE, MARK_HINT, MARK_PROOF };

typedef struct session {
    const game_kind *kind;
    setup choice;
    gg_host host;
    scene stage;
    layout plan;
    point cursor;
    bool shows_cursor;
    bool holding;       /* The tile under the cursor is picked up for a swap. */
    uint8_t *marks;     /* For each cell, its part in the hint on display. */
    const double *odds; /* For each cell, its chance of a mine; NULL while they are hidden. */
    phrase message;
    bool has_failed; /* The message is an error from the library. */
} session;

/* Returns NULL, with the cause in `error`, if the library refuses the level. */
session *session_open(const setup *choice, gg_error *error);
void session_close(session *play);

/* Follows every action of the player's: skips what is left of the last animation, drops the hint,
 * and queues the new events. Returns whether the action was accepted. */
bool session_acted(session *play, gg_status status);

/* Follows a call that is no action of the player's, such as a step of a cascade. */
void session_follow(session *play, gg_status status);

/* Returns whether a call succeeded. If it gave an error, that becomes the message. */
bool session_check(session *play, gg_status status);

void session_say(session *play, const char *message);
void session_mark(session *play, point cell, uint8_t mark);
void session_drop_hint(session *play);
void session_move_cursor(session *play, int direction);

/* Lets time pass for the animation and the game. */
void session_update(session *play, uint32_t elapsed_ms);

bool session_has_ended(const session *play);

phrase session_title(const session *play);
phrase session_status(const session *play);

/* The message, or else how the game ended, or else nothing. */
phrase session_remark(const session *play);

#endif
