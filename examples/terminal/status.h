/* The lines of text above and below the board. */
#ifndef TERMINAL_STATUS_H
#define TERMINAL_STATUS_H

#include "player.h"

phrase status_title(const player *self);
phrase status_figures(const player *self);

/* The message, or how the game ended, or what lies under the cursor; or nothing. */
phrase status_remark(const player *self);

#endif
